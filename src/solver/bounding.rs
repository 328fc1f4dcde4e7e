//! Bounding circles and bounding boxes.

use super::closure::{Test, YesOrNo, at_most};
use crate::shape::{Ellipse, Pair};

pub(super) const CIRCLES: YesOrNo<Circles> = YesOrNo {
    name: "bounding-circles",
    about: "tests the circles on the major semi-axes",
    test: Circles,
};

pub(super) const BOXES: YesOrNo<Boxes> =
    YesOrNo { name: "bounding-boxes", about: "tests the tight axis-aligned boxes", test: Boxes };

pub(super) struct Circles;

impl Test for Circles {
    #[inline]
    fn collide(&self, Pair { first, second }: &Pair) -> Option<bool> {
        let dx = second.x() - first.x();
        let dy = second.y() - first.y();
        let reach = first.major() + second.major();
        at_most(dx * dx + dy * dy, reach * reach)
    }
}

pub(super) struct Boxes;

impl Test for Boxes {
    #[inline]
    fn collide(&self, Pair { first, second }: &Pair) -> Option<bool> {
        let extents = |ellipse: &Ellipse| match ellipse.matrix() {
            matrix if matrix.condition.is_finite() => [matrix.xx.sqrt(), matrix.yy.sqrt()],
            _ => ellipse.half_extents(),
        };
        let [w1, h1] = extents(first);
        let [w2, h2] = extents(second);
        Some(
            at_most((second.x() - first.x()).abs(), w1 + w2)?
                & at_most((second.y() - first.y()).abs(), h1 + h2)?,
        )
    }
}
