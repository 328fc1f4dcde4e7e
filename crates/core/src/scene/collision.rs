//! One pair that a scene lists.

use crate::shape::Relation;

/// Two ellipses of a scene that collide, or that are near contact if that was asked for.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The index of the earlier ellipse, or of the one from the first of
    /// [two sets](super::Scene::between).
    pub first: usize,
    /// The index of the other one. In a periodic box an ellipse can meet itself.
    pub second: usize,
    /// By how many widths and heights of a periodic box the second is moved.
    pub image: [i64; 2],
    /// How the first lies to the second.
    pub relation: Relation,
    /// The gap, if it was asked for.
    pub gap: Option<f64>,
    /// The shared area, if it was asked for.
    pub area: Option<f64>,
    /// The intersection over union, which comes with the area.
    pub iou: Option<f64>,
    /// Whether their distance is so near the [margin](super::SceneOptions::margin) that it may be
    /// on either side of it.
    pub is_at_margin: bool,
}

impl Collision {
    /// A pair with nothing measured.
    #[inline(always)]
    pub(super) fn new(first: usize, second: usize, image: [i64; 2], relation: Relation) -> Self {
        Self {
            first,
            second,
            image,
            relation,
            gap: None,
            area: None,
            iou: None,
            is_at_margin: false,
        }
    }
}
