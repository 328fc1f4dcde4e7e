//! The gaps and areas of a scene's pairs.

use super::body::Body;
use super::collision::Collision;
use super::error::SceneError;
use super::image::periodic_image;
use super::options::{SceneOptions, Wanted};

/// The pairs in one piece of work. They are few, since one measure can take milliseconds.
const CHUNK: usize = 32;

/// Whether the true gap's size may be on the other side of `limit` than that of the certified
/// [`gap`](crate::gap). Round numbers often put a gap exactly at a limit.
pub fn is_too_near_to_compare(gap: f64, limit: f64) -> bool {
    // This is twice the promised error, and two steps among the subnormals.
    // The gap's sign is exact, so it can always be compared with 0.
    limit > 0.0 && (gap.abs() - limit).abs() <= 2e-13 * limit + f64::from_bits(2)
}

/// Adds what the options ask for, and leaves out the pairs that are not as near
/// contact as they ask.
pub(super) fn measure<S: Body<N>, const N: usize>(
    mut collisions: Vec<Collision<N>>,
    sets: [&[S]; 2],
    options: &SceneOptions,
) -> Vec<Result<Collision<N>, SceneError>> {
    let period = options.period_in();
    if options.gaps {
        options
            .threads
            .for_each_chunk(&mut collisions, CHUNK, |chunk| add_gaps(chunk, sets, period));
    }
    if let Wanted::Within(limit) = options.wanted {
        let is_beyond = |gap: f64| gap.abs() > limit && !is_too_near_to_compare(gap, limit);
        collisions.retain(|collision| !collision.gap.is_some_and(is_beyond));
    }
    if options.areas {
        options
            .threads
            .for_each_chunk(&mut collisions, CHUNK, |chunk| S::add_areas(chunk, sets, period));
    }
    let checked = |collision: Collision<N>| {
        let has_failed = [collision.gap, collision.area].into_iter().flatten().any(f64::is_nan);
        let Collision { first, second, .. } = collision;
        if has_failed { Err(SceneError::NotMeasured(first, second)) } else { Ok(collision) }
    };
    collisions.into_iter().map(checked).collect()
}

fn add_gaps<S: Body<N>, const N: usize>(
    collisions: &mut [Collision<N>],
    [firsts, seconds]: [&[S]; 2],
    period: [f64; N],
) {
    for pair in collisions {
        let image = periodic_image(pair.image, period);
        pair.gap = Some(S::gap_to(&firsts[pair.first], &seconds[pair.second], image));
    }
}
