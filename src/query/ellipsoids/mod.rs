//! Ellipsoid against ellipsoid.

mod inner_contact;
mod truth;

pub use self::truth::EllipsoidTruth;
use super::pairs::rounding::judge_in_any_dimension;
use super::{Conditioned, EllipsoidAnswer, Facts, Judgement, Leeway, Query, ShapeTruth};
use crate::reference::ReferenceError;
use crate::shape::EllipsoidPair;

/// The question how two ellipsoids lie to each other, and how far apart they are.
///
/// ```
/// use ellipse_lab::query::{Ellipsoids, Outcome};
/// use ellipse_lab::{EllipsoidPair, methods, solver, study::Verify};
/// let mine = solver::from_outcome_fn::<Ellipsoids>("mine", |pair: &EllipsoidPair| {
///     let said = methods::ellipsoid::radius_sum(&pair.first, &pair.second);
///     Outcome::or_failed(said.ok().map(Into::into), "a NaN")
/// });
/// let record = Verify::for_query(mine).pairs(50).record("my test")?;
/// assert!(record.diagnosis(0)[0].contains("radius sum"));
/// # Ok::<(), ellipse_lab::study::StudyError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ellipsoids;

impl Query for Ellipsoids {
    type Input = EllipsoidPair;
    type Answer = EllipsoidAnswer;
    type Truth = EllipsoidTruth;

    fn truth(pair: &EllipsoidPair) -> Result<EllipsoidTruth, ReferenceError> {
        EllipsoidTruth::of(pair)
    }

    fn facts(truth: &EllipsoidTruth) -> Facts {
        Facts::of_gap(truth.gap())
    }

    fn verdict(answer: &EllipsoidAnswer) -> Option<bool> {
        answer.collide
    }

    fn grade(
        _: &EllipsoidPair,
        truth: &EllipsoidTruth,
        answer: &EllipsoidAnswer,
        leeway: &Leeway,
    ) -> Result<Judgement, ReferenceError> {
        let mut judgement = Judgement::default();
        judge_in_any_dimension(&mut judgement, truth, answer, leeway)?;
        Ok(judgement)
    }

    fn words(answer: &EllipsoidAnswer) -> String {
        answer.words()
    }

    fn true_words(truth: &EllipsoidTruth, answer: Option<&EllipsoidAnswer>) -> String {
        truth.words_like(answer)
    }

    fn numbers(pair: &EllipsoidPair) -> Vec<f64> {
        pair.numbers().concat()
    }

    fn is_aligned(pair: &EllipsoidPair) -> bool {
        pair.is_axis_aligned()
    }

    fn swapped(pair: &EllipsoidPair) -> Option<EllipsoidPair> {
        Some(pair.swapped())
    }

    fn says_the_same(answer: &EllipsoidAnswer, swapped: &EllipsoidAnswer) -> bool {
        answer.says_the_same_as(swapped)
    }

    fn ulps(truth: &EllipsoidTruth) -> Result<Option<f64>, ReferenceError> {
        truth.ulps().map(Some)
    }
}

/// An answer about ellipsoids has no points.
impl Conditioned for Ellipsoids {
    fn backward_ulps(
        _: &EllipsoidPair,
        _: &EllipsoidTruth,
        _: &EllipsoidAnswer,
        _: &Leeway,
    ) -> Option<f64> {
        None
    }

    fn condition_numbers(
        _: &EllipsoidPair,
        _: &EllipsoidTruth,
    ) -> Result<Vec<Option<f64>>, ReferenceError> {
        Ok(Vec::new())
    }
}
