//! Points and vectors with 128 bits.

use rug::Float;

pub const BITS: u32 = 128;

/// A point or a vector, measured from the first centre in the pair's own unit.
pub type PreciseVector = [Float; 2];

/// The vector from `origin` to `point`, divided by 2^`exponent`.
pub fn relative(point: [f64; 2], origin: [f64; 2], exponent: i32) -> PreciseVector {
    [0, 1].map(|i| (Float::with_val(BITS, point[i]) - origin[i]) >> exponent)
}

pub fn precise(point: [f64; 2]) -> PreciseVector {
    point.map(|coordinate| Float::with_val(BITS, coordinate))
}
