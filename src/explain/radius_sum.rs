//! Why the radius sum misses a collision.

use crate::report::words::number;
use crate::shape::{Point, ShapePair};

/// The reason for a miss that is beyond rounding. `shares` are the two radii over the distance
/// between the centres, and `points` are the true ones.
pub fn why_it_misses<P: ShapePair>(pair: &P, shares: [f64; 2], points: &[Point]) -> String {
    let distance = pair.offset().fold(0.0, libm::hypot);
    let [first, second] = shares.map(|share| number(share * distance));
    let short = number((1.0 - shares[0] - shares[1]) * distance);
    let place =
        points.first().map(|it| format!(", for example at ({}, {})", number(it.x), number(it.y)));
    format!(
        "radius-sum misses the collision because it looks only along the line of centres.\n\
         The two radii there are {first} and {second}, which together fall {short} short of the \
         {}\nbetween the centres. The {}s meet away from that line{}.",
        number(distance),
        P::NOUN,
        place.unwrap_or_default()
    )
}
