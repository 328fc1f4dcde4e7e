//! How far a point is from an ellipsoid's surface.

use rug::Float;

use super::distance::nearest;
use super::quadric::Quadric;
use super::vector::Vector;
use crate::reference::integers::{common_unit, exact};
use crate::shape::Ellipsoid;

/// The distance is found to about 2^-this of the largest semi-axis plus itself.
const GOOD_BITS: u32 = 100;

/// The distance from a finite `point` to the surface, from inside too. It is infinite if it could
/// not be computed.
pub fn off_surface(ellipsoid: &Ellipsoid, point: [f64; 3]) -> f64 {
    let precision = GOOD_BITS + 28;
    let axes = Quadric::new(ellipsoid, common_unit(&ellipsoid.semi_axes())).unit_axes(precision);
    let part = |axis: usize| exact(point[axis]) - exact(ellipsoid.centre()[axis]);
    let position =
        Vector([0, 1, 2].map(|axis| Float::with_val(precision, part(axis)))).through(&axes);
    let noise = (position.length() + ellipsoid.major()) >> GOOD_BITS;
    let squares =
        Vector::of(ellipsoid.semi_axes(), precision).0.map(|axis| axis.max(&noise).square());
    nearest(&squares, &position, &noise)
        .map_or(f64::INFINITY, |(_, distance)| distance.to_f64().abs())
}
