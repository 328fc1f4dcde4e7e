//! Working at rising precision, and the last rounding to f64.

use rug::Float;

use super::error::{MAX_BITS, ReferenceError};

/// The precision of the first attempt.
pub const FIRST_BITS: u32 = 127;

/// A value is rounded once its relative error is proven to be under 2^-`PROVEN_BITS`.
pub const PROVEN_BITS: i64 = 72;

/// An error under 2^`NEGLIGIBLE` is far below the least subnormal.
pub const NEGLIGIBLE: i64 = -1090;

/// The first answer of `attempt` at 127, 255, 511, ... bits. MPFR has faster code for a precision
/// that does not quite fill two words.
pub fn first_proven<T>(
    what: &'static str,
    attempt: impl FnMut(u32) -> Option<T>,
) -> Result<T, ReferenceError> {
    ((FIRST_BITS + 1).ilog2()..=MAX_BITS.ilog2())
        .map(|power| (1 << power) - 1)
        .find_map(attempt)
        .ok_or(ReferenceError::PrecisionLimit(what))
}

/// The e with 2^(e-1) <= |value| < 2^e, and far below any other for zero.
pub fn exponent(value: &Float) -> i64 {
    value.get_exp().map_or(i64::from(i32::MIN), i64::from)
}

/// Rounds a proven value. The stop at fewer bits than were proven puts a value that is exactly
/// halfway between two f64s back on that spot, so that it rounds the same from either side.
pub fn round(value: &Float) -> f64 {
    Float::with_val(PROVEN_BITS as u32 - 2, value).to_f64()
}

/// Rounds a proven value that is known not to be zero, and keeps it so.
pub fn round_nonzero(value: &Float) -> f64 {
    let rounded = round(value);
    if rounded == 0.0 { f64::from_bits(1).copysign(rounded) } else { rounded }
}

/// A vector that is not zero, at length 1.
pub fn unit([x, y]: [Float; 2]) -> [Float; 2] {
    let length = Float::with_val(x.prec(), &x * &x + &y * &y).sqrt();
    [x / &length, y / &length]
}
