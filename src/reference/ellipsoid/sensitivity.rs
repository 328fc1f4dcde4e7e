//! How far one ulp in the input moves the gap of two ellipsoids.

use rug::Float;

use super::quadric::QuadricPair;
use super::vector::Vector;
use crate::reference::sensitivity::ulp_exponent;
use crate::shape::{Ellipsoid, EllipsoidPair};

/// The first-order change in `gap` when the semi-axes, the quaternions and the offset each move by
/// an ulp. `normal` is the unit normal of contact.
///
/// With r the offset and h1 and h2 the supports, 1 + gap is the maximum of
/// (r . n) / (h1(n) + h2(n)). Since it is a maximum over n, n may be held still while
/// differentiating.
pub fn gap_per_ulp(
    pair: &EllipsoidPair,
    quadrics: &QuadricPair,
    normal: &Vector,
    gap: &Float,
) -> Float {
    let precision = normal.0[0].prec();
    let mut width = Float::new(precision);
    let mut change = Float::new(precision);
    for (ellipsoid, quadric) in [&pair.first, &pair.second].into_iter().zip(&quadrics.each) {
        let axes = quadric.unit_axes(precision);
        let semi_axes = Vector::of(ellipsoid.semi_axes(), precision);
        let own = normal.through(&axes);
        let stretched =
            |vector: &Vector| Vector([0, 1, 2].map(|it| vector.0[it].clone() * &semi_axes.0[it]));
        let parts = stretched(&own);
        let support = parts.length();
        for ((part, along), axis) in parts.0.iter().zip(&own.0).zip(&semi_axes.0) {
            change += (part.clone() * along / &support) << ulp_exponent(axis);
        }
        let point = stretched(&parts).back_through(&axes).times(&support.clone().recip());
        change += change_by_turning(ellipsoid, &point.cross(normal));
        width += support;
    }
    change *= Float::with_val(precision, gap + 1u8);
    for (part, offset) in normal.0.iter().zip(&quadrics.offset(53).0) {
        change += part.clone().abs() << ulp_exponent(offset);
    }
    change / width
}

/// The change in the support when each part of the quaternion moves by an ulp.
///
/// A turn by the small vector ω changes the support by ω . `torque`, and a change dq in the
/// quaternion q turns it by twice the vector part of dq / q.
fn change_by_turning(ellipsoid: &Ellipsoid, torque: &Vector) -> Float {
    let precision = torque.0[0].prec();
    let [w, x, y, z] = ellipsoid.quaternion();
    let (w, v) = (Float::with_val(precision, w), Vector::of([x, y, z], precision));
    let by_vector = torque.cross(&v).plus_multiple(torque, &w);
    let mut change = v.dot(torque).abs() << ulp_exponent(&w);
    for (rate, part) in by_vector.0.into_iter().zip(&v.0) {
        change += rate.abs() << ulp_exponent(part);
    }
    change * 2u8 / (v.dot(&v) + w.square())
}
