//! The radius-sum shortcut for ellipsoids.

use ellipse_lab_core::{Ellipsoid, EllipsoidPair};

use super::{dot, offset};
use crate::collision_test::{CollisionTest, at_most};

/// The two radii along the line of centres, each as a share of the distance between the centres.
/// They are infinite if the centres are the same.
#[inline]
pub fn radius_shares(EllipsoidPair { first, second }: &EllipsoidPair) -> [f64; 2] {
    let r = offset(first, second);
    [first, second].map(|it| {
        let own = [0, 1, 2].map(|axis| dot(it.unit_axes()[axis], r) / it.semi_axes()[axis]);
        1.0 / dot(own, own).sqrt()
    })
}

/// [`radius_sum`](super::radius_sum()), as a [`CollisionTest`].
pub struct RadiusSum;

impl CollisionTest<EllipsoidPair> for RadiusSum {
    /// An ellipsoid has its unit axes already.
    type Shape = ();

    #[inline]
    fn prepare(_: &Ellipsoid) {}

    #[inline]
    fn collide_prepared(pair: &EllipsoidPair, _: &[(); 2]) -> Option<bool> {
        let [first, second] = radius_shares(pair);
        at_most(1.0, first + second)
    }
}
