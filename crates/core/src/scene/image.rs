//! The relation, the gap and the overlap with the second ellipse moved, exactly, to a periodic
//! image.

use crate::area::stages::Overlap;
use crate::arithmetic::stages::decide;
use crate::collide::scaled_pair::{Image, ScaledPair};
use crate::gap::gap_of;
use crate::points::ordered_pair::OrderedPair;
use crate::relation::{Relate, relation};
use crate::shape::{Ellipse, Relation};

/// As [`gap`](crate::gap()).
pub fn gap_to_image(first: &Ellipse, second: &Ellipse, image: Option<Image>) -> f64 {
    gap_of(&OrderedPair::new(first, second, image))
}

/// The shared area and the IoU, as [`overlap_area`](crate::overlap_area) and [`iou`](crate::iou).
pub fn overlap_with_image(first: &Ellipse, second: &Ellipse, image: Option<Image>) -> [f64; 2] {
    Overlap::area_and_iou(&OrderedPair::new(first, second, image))
}

/// As [`relation`].
pub fn relation_to_image(first: &Ellipse, second: &Ellipse, image: Option<Image>) -> Relation {
    match image {
        Some(_) => decide(&Relate(ScaledPair::new(first, second, image))),
        None => relation(first, second),
    }
}

/// The move by exactly `steps` (under 2^53) times a finite `period`, if it is a move at all.
pub fn periodic_image(steps: [i64; 2], period: [f64; 2]) -> Option<Image> {
    (steps != [0, 0]).then(|| (steps.map(|count| count as f64), period))
}
