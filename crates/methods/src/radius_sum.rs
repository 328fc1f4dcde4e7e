//! The radius-sum shortcut.

use ellipse_lab_core::{Ellipse, Pair};

use crate::answer::NoAnswer;
use crate::collision_test::{CollisionTest, at_most, run};

/// Whether the two radii along the line of centres add up to the distance between the centres.
///
/// That is right for circles. Other ellipses can meet away from that line, and it misses those.
#[inline]
pub fn radius_sum(first: &Ellipse, second: &Ellipse) -> Result<bool, NoAnswer> {
    run::<RadiusSum>(first, second)
}

/// The two radii that [`radius_sum`] adds, each as a share of the distance between the centres.
/// They are infinite if the centres are the same.
pub fn radius_shares(Pair { first, second }: &Pair) -> [f64; 2] {
    let offset = [second.x() - first.x(), second.y() - first.y()];
    [first, second].map(|ellipse| RadiusSum::prepare(ellipse).share_of(offset))
}

/// [`radius_sum`](crate::radius_sum), as a [`CollisionTest`].
pub struct RadiusSum;

pub struct Shape {
    centre: [f64; 2],
    axes: [f64; 2],
    unit_direction: [f64; 2],
}

impl Shape {
    /// ab / sqrt((b cos t)² + (a sin t)²) over the distance, in a form that holds at any scale.
    #[inline]
    fn share_of(&self, [dx, dy]: [f64; 2]) -> f64 {
        let &Self { axes: [a, b], unit_direction: [cos, sin], .. } = self;
        let along = (dx * cos + dy * sin) / a;
        let across = (dy * cos - dx * sin) / b;
        1.0 / (along * along + across * across).sqrt()
    }
}

impl CollisionTest for RadiusSum {
    type Shape = Shape;

    #[inline]
    fn prepare(ellipse: &Ellipse) -> Shape {
        Shape {
            centre: [ellipse.x(), ellipse.y()],
            axes: [ellipse.a(), ellipse.b()],
            unit_direction: ellipse.unit_direction(),
        }
    }

    #[inline]
    fn collide_prepared(_: &Pair, [first, second]: &[Shape; 2]) -> Option<bool> {
        let dx = second.centre[0] - first.centre[0];
        let dy = second.centre[1] - first.centre[1];
        if dx == 0.0 && dy == 0.0 {
            return Some(true);
        }
        at_most(1.0, first.share_of([dx, dy]) + second.share_of([dx, dy]))
    }
}
