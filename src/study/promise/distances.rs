//! The promises of the contact, the nearest point, a segment's points and the time of contact.

use super::points::points_error;
use super::{LEAST_SUBNORMAL, RELATIVE, difference};
use crate::query::{NearestPoints, Query, ulp};
use crate::reference::{Analysis, Nearness, ReferenceError, segment_points};
use crate::shape::{Contact, Ellipse, Intersections, NearestPoint, Pair, Point, Position, Segment};

/// How early a time of first contact may be.
const EARLY: f64 = 1e-12;

/// The reference's distance for a pair.
pub struct ContactPromise {
    pair: Pair,
    analysis: Analysis,
    /// The true signed distance.
    pub distance: f64,
}

impl ContactPromise {
    /// Asks the reference.
    pub fn of(pair: &Pair) -> Result<Self, ReferenceError> {
        let analysis = Analysis::of(pair)?;
        Ok(Self { pair: *pair, distance: analysis.depth()?.distance, analysis })
    }

    /// The worst of the distance, the normal, each point, and the way between the points.
    pub fn error(&self, said: &Contact) -> Result<f64, ReferenceError> {
        let Pair { first, second } = &self.pair;
        let allowed = allowed(RELATIVE, first.major().max(second.major()), self.distance);
        let [from, to] = said.points;
        let errors = [
            distance_error(said.distance, self.distance, allowed),
            unit_error(said.normal),
            self.analysis.shortfall(said.normal)? / allowed,
            outline_error(first, from, allowed),
            outline_error(second, to, allowed),
            joining_error([from, to], said.distance, said.normal, allowed),
        ];
        Ok(worst(errors))
    }
}

/// The worst of the distance, the point, and the way from it to the position.
pub fn nearest_error(
    &(ellipse, position): &(Ellipse, Position),
    said: &NearestPoint,
) -> Result<f64, ReferenceError> {
    let distance = NearestPoints::truth(&(ellipse, position))?.distance();
    let allowed = allowed(RELATIVE, ellipse.major(), distance);
    Ok(worst([
        distance_error(said.distance, distance, allowed),
        unit_error(said.normal),
        outline_error(&ellipse, said.point, allowed),
        joining_error([said.point, position.coordinates()], said.distance, said.normal, allowed),
    ]))
}

/// The count and the multiplicities are exact.
pub fn crossings_error((ellipse, segment): &(Ellipse, Segment), said: &Intersections) -> f64 {
    points_error(said, &segment_points(ellipse, segment), ellipse.major())
}

/// `truth` is the greatest f64 that is not late, so the contact is before the next one.
pub fn time_error(said: Option<f64>, truth: Option<f64>) -> f64 {
    match (said, truth) {
        (None, None) => 0.0,
        (Some(said), Some(truth)) if (0.0..=truth).contains(&said) => {
            (truth.next_up() - said) / EARLY
        }
        _ => f64::INFINITY,
    }
}

/// A NaN is the worst of all.
pub(super) fn worst<const N: usize>(errors: [f64; N]) -> f64 {
    errors.into_iter().map(|error| error.min(f64::INFINITY)).fold(0.0, f64::max)
}

pub(super) fn allowed(share: f64, major: f64, distance: f64) -> f64 {
    share * major + share * distance.abs().min(f64::MAX) + LEAST_SUBNORMAL
}

/// The sign is exact, and only what is beyond f64 is infinite.
pub(super) fn distance_error(said: f64, truth: f64, allowed: f64) -> f64 {
    let is_sound = said.partial_cmp(&0.0) == truth.partial_cmp(&0.0)
        && (said.is_finite() || truth.is_infinite());
    if is_sound { difference(said, truth) / allowed } else { f64::INFINITY }
}

fn length(vector: &[f64]) -> f64 {
    vector.iter().copied().fold(0.0, libm::hypot)
}

pub(super) fn unit_error<const N: usize>(normal: [f64; N]) -> f64 {
    if (length(&normal) - 1.0).abs() <= N as f64 * f64::EPSILON { 0.0 } else { f64::INFINITY }
}

fn two_ulps<const N: usize>(point: [f64; N]) -> f64 {
    2.0 * ulp(point.iter().fold(0.0, |largest, it| it.abs().max(largest)))
}

fn outline_error(ellipse: &Ellipse, point @ [x, y]: [f64; 2], allowed: f64) -> f64 {
    let off = || Nearness::of_one(ellipse).off_outlines(&Point::new(x, y));
    surface_error([[ellipse.x(), ellipse.y()], ellipse.half_extents()], point, off, allowed)
}

/// The error of a `point` that is `off` the surface of a shape with this centre and these half
/// extents. A coordinate may be infinite only where the shape reaches the end of f64.
pub(super) fn surface_error<const N: usize>(
    [centre, extents]: [[f64; N]; 2],
    point: [f64; N],
    off: impl FnOnce() -> f64,
    allowed: f64,
) -> f64 {
    if point.iter().all(|coordinate| coordinate.is_finite()) {
        return off() / (allowed + two_ulps(point));
    }
    let is_sound = |axis: usize| {
        let extent = extents[axis].next_up().copysign(point[axis]);
        point[axis].is_finite() || centre[axis] + extent == point[axis]
    };
    if (0..N).all(is_sound) { 0.0 } else { f64::INFINITY }
}

/// The second point is `distance` along `normal` from the first. What is beyond f64 cannot show it.
pub(super) fn joining_error<const N: usize>(
    [from, to]: [[f64; N]; 2],
    distance: f64,
    normal: [f64; N],
    allowed: f64,
) -> f64 {
    let misfit: [f64; N] = std::array::from_fn(|i| to[i] - from[i] - distance * normal[i]);
    let is_in_range = misfit.iter().all(|part| part.is_finite());
    if is_in_range { length(&misfit) / (allowed + two_ulps(from) + two_ulps(to)) } else { 0.0 }
}
