//! How far the second ellipsoid is from touching the first from inside.
//!
//! That length is the size of the greatest r . n + h2(n) - h1(n) over unit normals n, where r is
//! the offset and h is each one's support. It grades a wrong relation, and has no part in the
//! truth. So a lower bound serves, which can only make a defect look smaller.

use std::array::from_fn;

use crate::reference::{EllipsoidAnalysis, ReferenceError};
use crate::shape::{Ellipsoid, EllipsoidPair, Relation};

/// The first is scaled by 1 + 2^k, or by its inverse, for k from this up,
const LEAST_POWER: i32 = -52;
/// and under this.
const END_POWER: i32 = 76;

/// The larger of two lower bounds on that length.
pub fn off_inner_contact(pair: &EllipsoidPair) -> Result<f64, ReferenceError> {
    Ok(by_scaling(pair)?.max(along_the_axes(pair)))
}

fn holds(pair: &EllipsoidPair) -> Result<bool, ReferenceError> {
    use Relation::{Coincident, Contains, ContainsTouching};
    Ok(matches!(EllipsoidAnalysis::of(pair)?.relation(), Contains | ContainsTouching | Coincident))
}

/// Scaling the first moves every tangent plane at least as far as it moves the ends of the shortest
/// axis. So this finds about the greatest scaling that does not change whether it holds the second.
fn by_scaling(
    pair @ EllipsoidPair { first, second }: &EllipsoidPair,
) -> Result<f64, ReferenceError> {
    let is_holding = holds(pair)?;
    let mut length = 0.0;
    let mut powers = LEAST_POWER..END_POWER;
    while !powers.is_empty() {
        let power = powers.start.midpoint(powers.end - 1);
        let growth = 1.0 + libm::scalbn(1.0, power);
        let factor = if is_holding { 1.0 / growth } else { growth };
        match first.with_semi_axes(first.semi_axes().map(|axis| axis * factor)) {
            Ok(scaled) if holds(&EllipsoidPair::new(scaled, *second))? == is_holding => {
                length = (scaled.minor() - first.minor()).abs();
                powers.start = power + 1;
            }
            _ => powers.end = power,
        }
    }
    Ok(length)
}

/// How far the second sticks out along an axis of either. That is the better bound for needles.
fn along_the_axes(EllipsoidPair { first, second }: &EllipsoidPair) -> f64 {
    let offset: [f64; 3] = from_fn(|axis| second.centre()[axis] - first.centre()[axis]);
    let sticks_out = |&normal: &[f64; 3]| {
        let along = |vector: [f64; 3]| (0..3).map(|it| vector[it] * normal[it]).sum::<f64>();
        let support = |ellipsoid: &Ellipsoid| along(ellipsoid.support(normal));
        along(offset).abs() + support(second) - support(first)
    };
    first.unit_axes().iter().chain(second.unit_axes()).map(sticks_out).fold(0.0, f64::max)
}
