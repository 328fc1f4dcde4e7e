//! The radius-sum shortcut.

use super::closure::{Test, YesOrNo, at_most};
use crate::shape::{Ellipse, Pair};

pub(super) const RADIUS_SUM: YesOrNo<RadiusSum> = YesOrNo {
    name: "radius-sum",
    about: "adds the two radii along the line of centres",
    test: RadiusSum,
};

pub(super) struct RadiusSum;

impl Test for RadiusSum {
    #[inline]
    fn collide(&self, Pair { first, second }: &Pair) -> Option<bool> {
        let dx = second.x() - first.x();
        let dy = second.y() - first.y();
        if dx == 0.0 && dy == 0.0 {
            return Some(true);
        }
        // ab / sqrt((b cos t)² + (a sin t)²) over the distance, in a form that holds at any scale.
        let share = |ellipse: &Ellipse| {
            let [cos, sin] = ellipse.unit_direction();
            let along = (dx * cos + dy * sin) / ellipse.a();
            let across = (dy * cos - dx * sin) / ellipse.b();
            1.0 / (along * along + across * across).sqrt()
        };
        at_most(1.0, share(first) + share(second))
    }
}
