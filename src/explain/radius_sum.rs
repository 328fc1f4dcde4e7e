//! Why the radius sum misses a collision.

use crate::report::words::number;
use crate::shape::{Pair, Points};
use ellipse_lab_methods::radius_shares;

/// The reason for a miss that is beyond rounding. `points` are the true ones.
pub fn why_it_misses(pair: &Pair, points: &Points) -> String {
    let distance = libm::hypot(pair.second.x() - pair.first.x(), pair.second.y() - pair.first.y());
    let shares = radius_shares(pair);
    let [first, second] = shares.map(|share| number(share * distance));
    let short = number((1.0 - shares[0] - shares[1]) * distance);
    let place = points
        .listed()
        .first()
        .map(|it| format!(", for example at ({}, {})", number(it.x), number(it.y)));
    format!(
        "radius-sum misses the collision because it looks only along the line of centres.\n\
         The two radii there are {first} and {second}, which together fall {short} short of the \
         {}\nbetween the centres. The ellipses meet away from that line{}.",
        number(distance),
        place.unwrap_or_default()
    )
}
