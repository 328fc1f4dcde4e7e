//! A guess at where the contact function's slope is 0. Nothing is proven here.

use crate::arithmetic::ScaledF64;

/// From at most 64 times the root, each step takes off a sixth of what is too much, or more.
const MAX_GUESSES: usize = 40;

/// The positive root, to about 50 bits, of a polynomial whose `coefficients` are first positive and
/// then negative, from the constant up. `evaluate` gives such a polynomial's value and derivative.
///
/// The exponents alone give a power of two above the root. The polynomial is concave from the root
/// up, so Newton's steps then fall to it.
#[inline(always)]
pub fn guess_root<const N: usize>(
    coefficients: [ScaledF64; N],
    evaluate: impl Fn(&[f64; N], f64) -> (f64, f64),
) -> ScaledF64 {
    let exponents =
        coefficients.map(|number| number.exponent + i64::from(libm::ilogb(number.fraction.value)));
    // The two lowest coefficients are never negative, and the two highest never positive.
    let is_negative = |power: usize| coefficients[power].fraction.value < 0.0;
    let first_negative = (2..N - 2).find(|&power| is_negative(power)).unwrap_or(N - 2);
    // 2 to this power is more than the number of positive terms.
    let margin = i64::from((N - 2).ilog2() + 1);
    let mut unit = i64::MAX;
    for high in (first_negative..N).filter(|&power| power == N - 1 || is_negative(power)) {
        // From this exponent up, term `high` is over the sum of the positive terms.
        let overtakes = |low: usize| {
            (exponents[low] - exponents[high] + margin).div_euclid((high - low) as i64) + 1
        };
        unit = unit.min((0..first_negative).map(overtakes).max().unwrap_or(0));
    }
    let largest = (0..N).map(|power| exponents[power] + power as i64 * unit).max().unwrap_or(0);
    let scaled =
        core::array::from_fn(|power| coefficients[power].value_over(largest - power as i64 * unit));
    let mut t = 1.0;
    for _ in 0..MAX_GUESSES {
        let (value, derivative) = evaluate(&scaled, t);
        let step = value / derivative;
        t -= step;
        // The next step would be about the square of this one.
        if step < 1e-9 * t {
            break;
        }
    }
    ScaledF64::exactly(if t.is_finite() { t } else { 1.0 }, unit)
}
