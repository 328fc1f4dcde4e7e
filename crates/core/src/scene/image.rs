//! A periodic image: a copy of a shape that is moved by exactly some periods along each axis.

use crate::arithmetic::{Enclosure, Multiprecision, Number};
use crate::collide::scaled_pair::Image;

/// The move by exactly `steps` (under 2^53) times a finite `period`, if it is a move at all.
pub fn periodic_image<const N: usize>(steps: [i64; N], period: [f64; N]) -> Option<Image<N>> {
    (steps != [0; N]).then(|| (steps.map(|count| count as f64), period))
}

/// The vector from the first centre to the image of the second. Each part is computed exactly, and
/// then rounded once.
pub fn offset_to_image<const N: usize>(
    [from, to]: [[f64; N]; 2],
    (steps, period): Image<N>,
) -> [f64; N] {
    std::array::from_fn(|axis| match steps[axis] {
        0.0 => to[axis] - from[axis],
        count => Multiprecision::difference(to[axis], from[axis])
            .plus(&Multiprecision::product(count, period[axis]))
            .to_scaled()
            .rounded(),
    })
}
