//! Whether an answer is the one that a model predicts.
//!
//! The limits here are loose on purpose. They compare a solver with a guess at its code, and have
//! no part in its verdict.

use crate::query::{Answer, smaller_major};
use crate::shape::{Ellipse, Pair, Point, Points};

/// A model is also asked with the axes changed by this share, so that near a contact it predicts
/// either answer. That is more than the rounding of f32.
pub const NUDGE: f64 = 1e-5;

/// The relative difference up to which two numbers are taken for the same.
const SAME_NUMBER: f64 = 1e-4;

/// The same for two points, as a share of the smaller major semi-axis.
const SAME_POINT: f64 = 1e-3;

/// Whether `said` is what `model` gives for `pair`, or for the pair with its axes nudged.
pub fn resembles(pair: &Pair, said: &Answer, model: impl Fn(&Pair) -> Option<Answer>) -> bool {
    let size = smaller_major(pair);
    let mut predictions = Vec::from_iter(model(pair));
    if is_among(said, &predictions, size) {
        return true;
    }
    // The two grow by different shares, which moves an inner contact too.
    let nudged = |step: f64| {
        Some(Pair::new(scaled(&pair.first, 1.0 + step)?, scaled(&pair.second, 1.0 + 3.0 * step)?))
    };
    predictions.extend([-NUDGE, NUDGE].into_iter().filter_map(|step| model(&nudged(step)?)));
    is_among(said, &predictions, size)
}

/// The ellipse with both axes times `factor`. It keeps its given angle.
pub fn scaled(ellipse: &Ellipse, factor: f64) -> Option<Ellipse> {
    with_axes(ellipse, [ellipse.a() * factor, ellipse.b() * factor])
}

pub fn with_axes(ellipse: &Ellipse, [a, b]: [f64; 2]) -> Option<Ellipse> {
    let [x, y, _, _, ux, uy] = ellipse.numbers();
    let changed = Ellipse::from_numbers([x, y, a, b, ux, uy]).ok()?;
    ellipse.given_angle().map_or(Some(changed), |angle| changed.with_angle(angle).ok())
}

/// Whether each part of `said` is that of some prediction, or for a number lies between two.
pub fn is_among(said: &Answer, predictions: &[Answer], size: f64) -> bool {
    let any = |is_same: &dyn Fn(&Answer) -> bool| predictions.iter().any(is_same);
    let has_number = |number: fn(&Answer) -> Option<f64>| {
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
