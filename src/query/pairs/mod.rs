//! Ellipse against ellipse.

mod answer;
mod errors;
pub(super) mod rounding;
pub(super) mod truth;

pub use answer::{Answer, AnswerOf, EllipsoidAnswer};
pub use rounding::verdict_grade;
pub use truth::PairTruth;

use super::{Facts, Judgement, Leeway, Query, ShapeTruth};
use crate::reference::ReferenceError;
use crate::shape::Pair;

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
        Facts { collide: truth.relation().collides(), gap: truth.gap }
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
        truth.words_like(answer)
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

    fn says_the_same(answer: &Answer, swapped: &Answer) -> bool {
        answer.says_the_same_as(swapped)
    }

    fn ulps(truth: &PairTruth) -> Result<Option<f64>, ReferenceError> {
        truth.ulps().map(Some)
    }
}
