//! How far a polynomial's coefficients must move for a number to be its root.

use rug::Float;

use super::sensitivity::ulp;

const BITS: u32 = 128;

/// The *backward error* of `x` as a root of `[c4, c3, c2, c1, c0]`, or of that polynomial's
/// derivative of the given `order`: the least k for which it is one, to first order in `x`, once
/// each coefficient and `x` itself have moved by k ulps. A coefficient of 0 stays 0.
/// It has the sign of the value at `x`.
pub fn signed_backward_ulps(coefficients: [f64; 5], order: u8, x: f64) -> f64 {
    let zero = || Float::new(BITS);
    let (mut value, mut slope, mut per_ulp) = (zero(), zero(), zero());
    for (coefficient, power) in coefficients.into_iter().zip((order..=4).rev()) {
        let factor: u8 = (0..order).map(|lower| power - lower).product();
        let coefficient = Float::with_val(BITS, coefficient);
        slope = slope * x + &value;
        per_ulp *= x.abs();
        if !coefficient.is_zero() {
            per_ulp += ulp(&coefficient) * factor;
        }
        value = value * x + coefficient * factor;
    }
    if value.is_zero() {
        return 0.0;
    }
    per_ulp += slope.abs() * ulp(&Float::with_val(BITS, x));
    // An x that is not finite gives NaN.
    (value / per_ulp).to_f64().min(f64::INFINITY)
}

#[cfg(test)]
mod tests {
    use super::signed_backward_ulps;

    #[test]
    fn a_double_root_may_move_by_the_square_root_of_an_ulp() {
        // (x - 1)², whose coefficients' ulps add up to 4 epsilon.
        let square = [0.0, 0.0, 1.0, -2.0, 1.0];
        let step = f64::EPSILON.sqrt();
        assert_eq!(signed_backward_ulps(square, 0, 1.0), 0.0);
        assert!((signed_backward_ulps(square, 0, 1.0 + 20.0 * step) - 100.0).abs() < 1e-3);
        assert_eq!(signed_backward_ulps(square, 1, 1.0), 0.0);
        assert!(signed_backward_ulps(square, 1, 1.0 + step) > 1e7);
        assert_eq!(signed_backward_ulps(square, 0, f64::NAN), f64::INFINITY);
    }
}
