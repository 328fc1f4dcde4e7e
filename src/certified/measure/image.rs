//! The gap and the overlap with the second ellipse moved, exactly, to a periodic image.

use super::gap::gap_of;
use super::ordered::Ordered;
use super::overlap::Shared;
use super::stages::measure;
use crate::certified::placed::Image;
use crate::shape::Ellipse;

/// As [`gap`](super::gap()).
pub fn gap_to_image(first: &Ellipse, second: &Ellipse, image: Option<Image>) -> f64 {
    gap_of(&Ordered::new(first, second, image))
}

/// The shared area and the IoU, as [`overlap_area`](super::overlap_area) and [`iou`](super::iou).
pub fn overlap_with_image(first: &Ellipse, second: &Ellipse, image: Option<Image>) -> [f64; 2] {
    let pair = Ordered::new(first, second, image);
    measure(&pair).map_or([f64::NAN; 2], |shared: Shared| [shared.area(&pair), shared.iou(&pair)])
}
