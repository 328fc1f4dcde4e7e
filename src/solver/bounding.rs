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
    /// The centre and the radius.
    type Shape = [f64; 3];

    #[inline]
    fn prepare(ellipse: &Ellipse) -> [f64; 3] {
        [ellipse.x(), ellipse.y(), ellipse.major()]
    }

    #[inline]
    fn collide_prepared(_: &Pair, &[[x1, y1, r1], [x2, y2, r2]]: &[[f64; 3]; 2]) -> Option<bool> {
        let dx = x2 - x1;
        let dy = y2 - y1;
        let reach = r1 + r2;
        at_most(dx * dx + dy * dy, reach * reach)
    }
}

pub(super) struct Boxes;

impl Test for Boxes {
    /// The centre, and half the width and the height.
    type Shape = [f64; 4];

    #[inline]
    fn prepare(ellipse: &Ellipse) -> [f64; 4] {
        let [width, height] = match ellipse.matrix() {
            matrix if matrix.condition.is_finite() => [matrix.xx.sqrt(), matrix.yy.sqrt()],
            _ => ellipse.half_extents(),
        };
        [ellipse.x(), ellipse.y(), width, height]
    }

    #[inline]
    fn collide_prepared(_: &Pair, boxes: &[[f64; 4]; 2]) -> Option<bool> {
        let [[x1, y1, w1, h1], [x2, y2, w2, h2]] = *boxes;
        Some(at_most((x2 - x1).abs(), w1 + w2)? & at_most((y2 - y1).abs(), h1 + h2)?)
    }
}
