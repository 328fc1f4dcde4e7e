//! parry3d-f64's intersection test and contact, on the ellipsoids' support maps.

use ellipse_lab::{Ellipsoid, EllipsoidPair};
use parry3d_f64::math::{Pose, Vector};
use parry3d_f64::query::details::{
    contact_support_map_support_map, intersection_test_support_map_support_map,
};
use parry3d_f64::shape::SupportMap;

/// An ellipsoid's three semi-axes as vectors. They are already rotated, which saves parry time.
struct Axes([Vector; 3]);

impl SupportMap for Axes {
    fn local_support_point(&self, direction: Vector) -> Vector {
        let [a, b, c] = self.0;
        let shares = Vector::new(a.dot(direction), b.dot(direction), c.dot(direction));
        (a * shares.x + b * shares.y + c * shares.z) / shares.length()
    }
}

/// A pair as parry takes it. Building one is no part of the time that is measured.
pub struct Shapes {
    axes: [Axes; 2],
    place: Pose,
    /// What every length was multiplied by.
    scale: f64,
}

impl Shapes {
    /// With a `size`, the largest semi-axis is made about 2 to that power.
    pub fn new(EllipsoidPair { first, second }: &EllipsoidPair, size: Option<i32>) -> Self {
        let own_size = libm::ilogb(first.major().max(second.major()));
        let scale = size.map_or(1.0, |size| libm::scalbn(1.0, size - own_size));
        let axes = |it: &Ellipsoid| {
            Axes([0, 1, 2].map(|i| Vector::from(it.unit_axes()[i]) * (it.semi_axes()[i] * scale)))
        };
        let offset = Vector::from(second.centre()) - Vector::from(first.centre());
        Self {
            axes: [axes(first), axes(second)],
            place: Pose::from_translation(offset * scale),
            scale,
        }
    }

    pub fn collide(&self) -> bool {
        intersection_test_support_map_support_map(&self.place, &self.axes[0], &self.axes[1])
    }

    /// The signed distance, at any range. So `None` is a failure, and never means "far apart".
    pub fn distance(&self) -> Option<f64> {
        let [first, second] = &self.axes;
        let contact = contact_support_map_support_map(&self.place, first, second, f64::MAX)?;
        Some(contact.dist / self.scale).filter(|distance| distance.is_finite())
    }
}
