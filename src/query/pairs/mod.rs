//! Ellipse against ellipse.

mod answer;
mod errors;
mod rounding;
mod truth;

pub use answer::Answer;
pub use rounding::verdict_grade;
pub use truth::PairTruth;

use super::{Facts, Judgement, Leeway, Query};
use crate::reference::ReferenceError;
use crate::shape::{Pair, Relation};

/// The smaller of the two major semi-axes, which point errors and allowances are measured in.
pub(crate) fn smaller_major(pair: &Pair) -> f64 {
    pair.first.major().min(pair.second.major())
}

/// The question whether, and where, two ellipses meet.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pairs;

impl Query for Pairs {
    type Input = Pair;
    type Answer = Answer;
    type Truth = PairTruth;

    fn truth(pair: &Pair) -> Result<PairTruth, ReferenceError> {
        PairTruth::of(pair)
    }

    fn facts(truth: &PairTruth) -> Facts {
        Facts { collide: truth.analysis().relation().collides(), gap: truth.gap }
    }

    fn verdict(answer: &Answer) -> Option<bool> {
        answer.collide
    }

    fn grade(
        _: &Pair,
        truth: &PairTruth,
        answer: &Answer,
        leeway: &Leeway,
    ) -> Result<Judgement, ReferenceError> {
        rounding::judge(truth, answer, leeway)
    }

    fn words(answer: &Answer) -> String {
        answer.words()
    }

    fn true_words(truth: &PairTruth, answer: Option<&Answer>) -> String {
        let relation = Answer::from(truth.analysis().relation());
        let right = truth.answer_like(answer.unwrap_or(&relation));
        right.map_or_else(|error| error.to_string(), |right| right.words())
    }

    fn numbers(pair: &Pair) -> Vec<f64> {
        pair.numbers().concat()
    }

    fn given_angles(pair: &Pair) -> [Option<f64>; 2] {
        pair.given_angles()
    }

    fn is_aligned(pair: &Pair) -> bool {
        pair.is_axis_aligned()
    }

    fn swapped(pair: &Pair) -> Option<Pair> {
        Some(pair.swapped())
    }

    /// Only the verdict and the relation are exact, so only they are sure to agree in both orders.
    fn says_the_same(answer: &Answer, swapped: &Answer) -> bool {
        let &Answer { collide, relation, .. } = answer;
        let exact_parts = Answer { collide, relation, ..Answer::default() };
        *answer == exact_parts
            && *swapped == Answer { relation: relation.map(Relation::swapped), ..exact_parts }
    }

    fn ulps(truth: &PairTruth) -> Result<Option<f64>, ReferenceError> {
        truth.ulps().map(Some)
    }
}
