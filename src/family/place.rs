//! Puts two ellipses at a chosen gap.

use crate::shape::{Ellipse, Pair};

/// Moves `second` so that the pair has about this `gap`, with the contact facing along `normal`.
///
/// Rounding makes the true gap differ by about 1e-16. `None` if the centre is beyond f64.
pub fn at_gap(first: Ellipse, second: Ellipse, normal: [f64; 2], gap: f64) -> Option<Pair> {
    let near = first.support(normal);
    let far = second.support(normal);
    moved(first, second, [0, 1].map(|i| near[i] + far[i]), gap)
}

/// Moves `second` to touch `first` from inside, then out along the line of centres
/// by the share `excess`.
pub(super) fn at_inner_contact(
    first: Ellipse,
    second: Ellipse,
    normal: [f64; 2],
    excess: f64,
) -> Option<Pair> {
    let outer = first.support(normal);
    let inner = second.support(normal);
    moved(first, second, [0, 1].map(|i| outer[i] - inner[i]), excess)
}

fn moved(first: Ellipse, second: Ellipse, offset: [f64; 2], stretch: f64) -> Option<Pair> {
    let [dx, dy] = offset.map(|length| length + length * stretch);
    Some(Pair::new(first, second.with_centre(first.x() + dx, first.y() + dy).ok()?))
}
