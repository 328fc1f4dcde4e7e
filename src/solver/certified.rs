//! This crate's own collision test, as a contestant.

use super::Solver;
use crate::certified::{collide, relation};
use crate::query::{Answer, Outcome, Verdict};
use crate::shape::Pair;

pub(super) struct Certified;

impl Solver for Certified {
    fn name(&self) -> &str {
        "certified"
    }

    fn about(&self) -> &str {
        "this crate's collide and relation: an f64 filter, then double-double, then exact integers"
    }

    /// The verdict and the relation come from their own functions,
    /// so that both are put to the test.
    fn solve(&self, Pair { first, second }: &Pair) -> Outcome<Answer> {
        Outcome::Answered(Answer {
            relation: Some(relation(first, second)),
            ..collide(first, second).into()
        })
    }

    #[inline]
    fn verdict(&self, pair: &Pair) -> Verdict {
        collide(&pair.first, &pair.second).into()
    }
}
