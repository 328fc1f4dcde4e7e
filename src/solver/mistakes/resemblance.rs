//! Whether an answer is the one that a model predicts.
//!
//! The limits here are loose on purpose. They compare a solver with a guess at its code, and have
//! no part in its verdict.

use std::cmp::Ordering;

use crate::query::{AnswerOf, Normal};
use crate::shape::{Components, Point, Points, Relation, ShapePair};
use crate::solver::CertifiedLike;

/// A model is also asked with the axes changed by this share, so that near a contact it predicts
/// either answer. That is more than the rounding of f32.
pub const NUDGE: f64 = 1e-5;

/// The relative difference up to which two numbers are taken for the same.
const SAME_NUMBER: f64 = 1e-4;

/// The same for two points, as a share of the smaller major semi-axis.
const SAME_POINT: f64 = 1e-3;

/// An answer about a pair `P`.
type Said<P> = AnswerOf<Normal<P>>;

/// Whether `said` is what `model` gives for `pair`, or for the pair with its axes nudged.
pub fn resembles<P: ShapePair>(
    pair: &P,
    said: &Said<P>,
    model: impl Fn(&P) -> Option<Said<P>>,
) -> bool {
    let size = pair.smaller_major();
    let mut predictions = Vec::from_iter(model(pair));
    if is_among(said, &predictions, size) {
        return true;
    }
    // The two grow by different shares, which moves an inner contact too.
    let nudged = |step: f64| scaled(pair, [1.0 + step, 1.0 + 3.0 * step]);
    predictions.extend([-NUDGE, NUDGE].into_iter().filter_map(|step| model(&nudged(step)?)));
    is_among(said, &predictions, size)
}

/// Whether `said` is the yes or no of `test`.
pub fn says<P: ShapePair>(pair: &P, said: &Said<P>, test: impl Fn(&P) -> Option<bool>) -> bool {
    resembles(pair, said, |pair| test(pair).map(AnswerOf::from))
}

/// Whether `said` is the right answer about the pair as `read` changes it.
pub fn misreads<P: CertifiedLike>(
    pair: &P,
    said: &Said<P>,
    read: impl Fn(&P) -> Option<P>,
) -> bool {
    resembles(pair, said, |pair| Some(read(pair)?.certified_like(said)))
}

/// Whether sloppy arithmetic alone could give this answer.
pub fn is_nearly_right<P: CertifiedLike>(pair: &P, said: &Said<P>) -> bool {
    misreads(pair, said, |pair| Some(*pair))
}

/// The pair with each shape's semi-axes times its factor.
pub fn scaled<P: ShapePair>(pair: &P, factors: [f64; 2]) -> Option<P> {
    let mut factors = factors.into_iter();
    with_axes(pair, |axes| {
        let factor = factors.next().unwrap_or(1.0);
        axes.iter_mut().for_each(|axis| *axis *= factor);
    })
}

/// The pair with `change` applied to each shape's semi-axes.
pub fn with_axes<P: ShapePair>(pair: &P, mut change: impl FnMut(&mut [f64])) -> Option<P> {
    pair.changed(|numbers| change(&mut numbers[P::DIMENSION..2 * P::DIMENSION]))
}

/// Whether a model can speak for the pair. At the ends of f64, real code overflows before its
/// mistake shows.
pub fn is_ordinary<P: ShapePair>(pair: &P) -> bool {
    1e-12 <= pair.smallest_axis() && pair.largest_axis() < 1e12
}

/// Whether it is what a solver says that never finds anything in common.
pub fn finds_nothing<V: Components>(said: &AnswerOf<V>) -> bool {
    let nothing = AnswerOf::from(Relation::Separate).with_points(Points::Finite(Vec::new()));
    is_among(said, &[nothing.with_area(0.0).with_iou(0.0)], 0.0)
}

/// Whether it says that they collide, and nothing that a model would have to work out.
pub fn only_collides<V: Components>(said: &AnswerOf<V>) -> bool {
    is_among(said, &[AnswerOf::from(Relation::Crossing)], 0.0)
}

/// On which side of the truth `said` is, and to which side the truth moves once the pair is
/// `rounded`.
pub fn sides_of_truth<P: CertifiedLike>(
    pair: &P,
    rounded: &P,
    said: &Said<P>,
) -> Option<[Ordering; 2]> {
    let [exact, of_rounded] = [pair, rounded].map(|it| in_numbers(&it.certified_like(said)));
    Some([in_numbers(said).partial_cmp(&exact)?, of_rounded.partial_cmp(&exact)?])
}

/// An answer as numbers that give answers some order.
fn in_numbers<V>(answer: &AnswerOf<V>) -> Vec<f64> {
    let points = answer.points.as_ref().map(|points| points.listed());
    let parts = [
        answer.gap.or(answer.area).or(answer.iou).or(answer.distance),
        points.map(|points| points.len() as f64),
        points.map(|points| points.iter().map(|point| point.x + point.y).sum()),
        answer.collide.map(f64::from),
        answer.relation.map(|relation| f64::from(relation == Relation::Crossing)),
    ];
    parts.into_iter().flatten().collect()
}

/// Whether each part of `said` is that of some prediction, or for a number lies between two.
fn is_among<V>(said: &AnswerOf<V>, predictions: &[AnswerOf<V>], size: f64) -> bool {
    let any = |is_same: &dyn Fn(&AnswerOf<V>) -> bool| predictions.iter().any(is_same);
    let has_number = |number: fn(&AnswerOf<V>) -> Option<f64>| {
        number(said).is_none_or(|said| {
            let slack = SAME_NUMBER * said.abs();
            any(&|it| number(it).is_some_and(|low| low <= said + slack))
                && any(&|it| number(it).is_some_and(|high| said - slack <= high))
        })
    };
    let has_points = |said: &Points| {
        any(&|it| it.points.as_ref().is_some_and(|points| are_alike(said, points, size)))
    };
    (said.collide.is_none() || any(&|it| it.collide == said.collide))
        && (said.relation.is_none() || any(&|it| it.relation == said.relation))
        && said.points.as_ref().is_none_or(has_points)
        && has_number(|it| it.gap)
        && has_number(|it| it.area)
        && has_number(|it| it.iou)
        && has_number(|it| it.distance)
}

fn are_alike(said: &Points, predicted: &Points, size: f64) -> bool {
    let is_predicted = |point: &Point| {
        let distance = |other: &Point| libm::hypot(point.x - other.x, point.y - other.y);
        predicted.listed().iter().any(|other| distance(other) <= SAME_POINT * size)
    };
    said.count() == predicted.count() && said.listed().iter().all(is_predicted)
}
