//! parry2d-f64's GJK on an ellipse's support map.

use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::details::intersection_test_support_map_support_map;
use parry2d_f64::shape::SupportMap;

use super::closure::{Test, YesOrNo};
use crate::shape::{Ellipse, Pair};

pub(super) const GJK: YesOrNo<Gjk> =
    YesOrNo { name: "gjk", about: "parry2d-f64's GJK on the ellipses' support maps", test: Gjk };

pub(super) struct Gjk;

/// An ellipse's two semi-axes as vectors.
struct Axes(Vector, Vector);

impl SupportMap for Axes {
    fn local_support_point(&self, direction: Vector) -> Vector {
        let along = self.0.dot(direction);
        let across = self.1.dot(direction);
        (self.0 * along + self.1 * across) / (along * along + across * across).sqrt()
    }
}

impl Test for Gjk {
    /// The unit direction.
    type Shape = [f64; 2];

    fn prepare(ellipse: &Ellipse) -> [f64; 2] {
        ellipse.unit_direction()
    }

    fn collide_prepared(Pair { first, second }: &Pair, units: &[[f64; 2]; 2]) -> Option<bool> {
        // parry's tolerances are absolute, so it gets the pair at about unit size.
        let scale = libm::scalbn(1.0, -libm::ilogb(first.major().max(second.major())).max(-1000));
        let axes = |ellipse: &Ellipse, [cos, sin]: [f64; 2]| {
            Axes(
                Vector::new(cos, sin) * (ellipse.a() * scale),
                Vector::new(-sin, cos) * (ellipse.b() * scale),
            )
        };
        let offset = Vector::new(second.x() - first.x(), second.y() - first.y()) * scale;
        // Beyond these its squared lengths overflow or vanish, and it asserts.
        let in_range =
            offset.length_squared() < 1e300 && first.minor().min(second.minor()) * scale > 1e-150;
        in_range.then(|| {
            intersection_test_support_map_support_map(
                &Pose::from_translation(offset),
                &axes(first, units[0]),
                &axes(second, units[1]),
            )
        })
    }
}
