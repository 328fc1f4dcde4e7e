//! One pair that a scene lists.

use crate::shape::Relation;

/// Two shapes of a scene in `N` dimensions that collide, or that are near contact if that was asked
/// for.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Collision<const N: usize = 2> {
    /// The index of the earlier shape, or of the one from the first of
    /// [two sets](super::Scene::between).
    pub first: usize,
    /// The index of the other one. In a periodic box a shape can meet itself.
    pub second: usize,
    /// By how many sides of a periodic box the second is moved, along each axis.
    pub image: [i64; N],
    /// How the first lies to the second.
    pub relation: Relation,
    /// The gap, if it was asked for.
    pub gap: Option<f64>,
    /// The shared area of two ellipses, if it was asked for.
    pub area: Option<f64>,
    /// The intersection over union, which comes with the area.
    pub iou: Option<f64>,
    /// Whether their distance is so near the [margin](super::SceneOptions::margin) that it may be
    /// on either side of it.
    pub is_at_margin: bool,
}

impl<const N: usize> Collision<N> {
    /// A pair with nothing measured.
    #[inline(always)]
    pub(super) fn new(first: usize, second: usize, image: [i64; N], relation: Relation) -> Self {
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
