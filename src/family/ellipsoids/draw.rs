//! Random ellipsoids, and how two are put at a chosen gap.

use std::array::from_fn;

use super::rotation::rotation;
use crate::family::Draw;
use crate::shape::{Ellipsoid, EllipsoidPair};

/// An ellipsoid at the origin whose other semi-axes are `major` over each of the `aspects`. They
/// come in any order.
pub fn with_aspects(draw: &mut Draw, major: f64, aspects: [f64; 2]) -> Option<Ellipsoid> {
    let mut axes = [major, major / aspects[0], major / aspects[1]];
    axes.swap(2, draw.pick([1, 2]));
    axes.rotate_left(draw.pick([0, 1, 2]));
    let [w, x, y, z] = rotation(draw);
    Ellipsoid::new([0.0; 3], axes).ok()?.with_quaternion(w, x, y, z).ok()
}

/// An ellipsoid at the origin of about unit size, with an aspect up to 5.
pub fn plain(draw: &mut Draw) -> Option<Ellipsoid> {
    let major = draw.log_uniform(0.3, 3.0);
    let aspects = [(); 2].map(|()| draw.log_uniform(1.0, 5.0));
    with_aspects(draw, major, aspects)
}

/// The normal at a point that is uniform on the ball which the ellipsoid is stretched from. It
/// mostly points out of a flat side, where a uniform normal would nearly always find a tip or a
/// rim.
pub fn flank_normal(draw: &mut Draw, ellipsoid: &Ellipsoid) -> [f64; 3] {
    let on_ball = draw.unit_vector_in_space();
    in_world(ellipsoid, from_fn(|it| on_ball[it] * (ellipsoid.minor() / ellipsoid.semi_axes()[it])))
}

/// The vector with these parts along the ellipsoid's own axes.
pub fn in_world(ellipsoid: &Ellipsoid, own: [f64; 3]) -> [f64; 3] {
    from_fn(|world| (0..3).map(|axis| own[axis] * ellipsoid.unit_axes()[axis][world]).sum())
}

/// Moves `second` so that the pair has about this `gap`, with the contact facing along `normal`.
///
/// Rounding makes the true gap differ by about 1e-16. `None` if the centre is beyond f64.
pub fn ellipsoids_at_gap(
    first: Ellipsoid,
    second: Ellipsoid,
    normal: [f64; 3],
    gap: f64,
) -> Option<EllipsoidPair> {
    moved(first, second, normal, 1.0, gap)
}

/// Moves `second` to touch `first` from outside (`side` 1) or from inside (`side` -1), and then out
/// along the line of centres by the share `stretch`.
pub fn moved(
    first: Ellipsoid,
    second: Ellipsoid,
    normal: [f64; 3],
    side: f64,
    stretch: f64,
) -> Option<EllipsoidPair> {
    let [near, far] = [first.support(normal), second.support(normal)];
    let centre = from_fn(|axis| {
        let length = near[axis] + side * far[axis];
        first.centre()[axis] + (length + length * stretch)
    });
    Some(EllipsoidPair::new(first, second.with_centre(centre).ok()?))
}
