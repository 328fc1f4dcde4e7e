//! Rounding is told from defects, for every kind of answer.

mod moved;
mod planted;
mod thresholds;

use std::sync::Arc;

use ellipse_lab::Pair;
use ellipse_lab::query::{Answer, Outcome};
use ellipse_lab::reference::Analysis;
use ellipse_lab::solver::{AnySolver, Solver};

struct Subject<F>(F);

impl<F: Fn(&Pair) -> Answer + Send + Sync> Solver for Subject<F> {
    fn name(&self) -> &str {
        "subject"
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        Outcome::Answered(self.0(pair))
    }
}

fn subject(answer: impl Fn(&Pair) -> Answer + Send + Sync + 'static) -> AnySolver {
    Arc::new(Subject(answer))
}

fn exact(pair: &Pair) -> Analysis {
    Analysis::of(pair).unwrap()
}
