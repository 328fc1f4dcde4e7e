//! The gaps and areas of a scene's pairs.

use super::collision::Collision;
use super::error::SceneError;
use super::image::{gap_to_image, overlap_with_image, periodic_image};
use super::options::SceneOptions;
use super::threads::flat_map_chunks;
use crate::shape::Ellipse;

/// Whether the true gap's size may be on the other side of `limit` than that of the certified
/// [`gap`](crate::gap). Round numbers often put a gap exactly at a limit.
pub fn is_too_near_to_compare(gap: f64, limit: f64) -> bool {
    // This is twice the promised error, and two steps among the subnormals.
    // The gap's sign is exact, so it can always be compared with 0.
    limit > 0.0 && (gap.abs() - limit).abs() <= 2e-13 * limit + f64::from_bits(2)
}

/// Adds what the options ask for, and leaves out the pairs that are not as near
/// contact as they ask.
pub(super) fn measure(
    collisions: Vec<Collision>,
    sets: [&[Ellipse]; 2],
    options: &SceneOptions,
) -> Vec<Result<Collision, SceneError>> {
    if !options.gaps && !options.areas {
        return collisions.into_iter().map(Ok).collect();
    }
    // One measure can take milliseconds, so each is a piece of work of its own.
    flat_map_chunks(&collisions, 1, |one| measured(one[0], sets, options).transpose())
}

fn measured(
    mut collision: Collision,
    [firsts, seconds]: [&[Ellipse]; 2],
    options: &SceneOptions,
) -> Result<Option<Collision>, SceneError> {
    let first = &firsts[collision.first];
    let second = &seconds[collision.second];
    let image = periodic_image(collision.image, options.period.unwrap_or_default());
    if options.gaps {
        let gap = gap_to_image(first, second, image);
        let is_beyond = |limit| gap.abs() > limit && !is_too_near_to_compare(gap, limit);
        if options.within.is_some_and(is_beyond) {
            return Ok(None);
        }
        collision.gap = Some(gap);
    }
    if options.areas {
        let [area, iou] = overlap_with_image(first, second, image);
        collision.area = Some(area);
        collision.iou = Some(iou);
    }
    if [collision.gap, collision.area].into_iter().flatten().any(f64::is_nan) {
        return Err(SceneError::NotMeasured(collision.first, collision.second));
    }
    Ok(Some(collision))
}
