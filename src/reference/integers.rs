//! Finite f64s as exact integers in a common unit.

use rug::{Assign, Integer, Rational};

/// An odd (or zero) integer and the power of two that together make `value`.
fn split(value: f64) -> (i64, i32) {
    let (fraction, exponent) = libm::frexp(value);
    let mantissa = (fraction * (1u64 << 53) as f64) as i64;
    if mantissa == 0 {
        return (0, i32::MAX);
    }
    let zeros = mantissa.trailing_zeros();
    (mantissa >> zeros, exponent - 53 + zeros as i32)
}

/// The largest e such that every value is a multiple of 2^e.
pub fn common_unit(values: &[f64]) -> i32 {
    values.iter().map(|&value| split(value).1).min().filter(|&unit| unit != i32::MAX).unwrap_or(0)
}

/// `value` / 2^`unit`, for a unit that divides it.
pub fn in_unit(value: f64, unit: i32) -> Integer {
    match split(value) {
        (0, _) => Integer::new(),
        (mantissa, exponent) => roomy(mantissa) << (exponent - unit),
    }
}

/// The values as integers in their common unit, and that unit's exponent.
pub fn integers<const N: usize>(values: [f64; N]) -> ([Integer; N], i32) {
    let unit = common_unit(&values);
    (values.map(|value| in_unit(value, unit)), unit)
}

/// The e with |value| < 2^e <= 2 |value|; 0 for zero.
pub fn bits(value: &Integer) -> i64 {
    i64::from(value.significant_bits())
}

/// A new integer with room to grow, since moving one takes longer than most sums and products do.
pub fn roomy<T>(value: T) -> Integer
where
    Integer: Assign<T>,
{
    let mut integer = Integer::with_capacity(2048);
    integer.assign(value);
    integer
}

/// The product as a new integer.
pub fn mul(left: &Integer, right: &Integer) -> Integer {
    roomy(left * right)
}

/// A finite f64 as the rational that it is.
pub fn exact(value: f64) -> Rational {
    Rational::from_f64(value).unwrap_or_default()
}

/// The vector between two finite points.
pub fn exact_offset(from: [f64; 2], to: [f64; 2]) -> [Rational; 2] {
    [0, 1].map(|i| exact(to[i]) - exact(from[i]))
}
