//! The gap, from the maximum of the contact function of Perram and Wertheim, "Statistical mechanics
//! of hard ellipsoids. I", 1985.
//!
//! That function is f(t) = t N(t) / ((1 + t) D(t)), and its maximum over t > 0 is (1 + gap)². In
//! the plane N is p1 + p2 t, and D is d1 + m t + d2 t². In space each has one more term.

use rug::{Float, Integer, Rational};

use super::conic::ConicPair;
use super::error::ReferenceError;
use super::integers::{bits, mul, roomy};
use super::precision::{PROVEN_BITS, exponent, first_proven};

/// Newton steps allowed at one precision. Each doubles the correct bits, so two are the rule.
const MAX_STEPS: usize = 8;

/// Where the contact function is greatest, and the gap that its value there gives.
pub struct Maximum {
    pub t: Float,
    pub gap: Float,
}

/// Finds the maximum for two ellipses that are neither concentric nor touching from outside.
pub fn maximum(pair: &ConicPair) -> Result<Maximum, ReferenceError> {
    let [p1, p2, d1, m, d2] = coefficients(pair);
    let middle = roomy(&d1 + &m) * &p2 - roomy(&d2 + &m) * &p1;
    let slope = [mul(&p1, &d1), mul(&p2, &d1) * 2, middle, mul(&p1, &d2) * -2, -mul(&p2, &d2)];
    maximum_of(&[p1, p2], &[d1, m, d2], &slope)
}

/// The same from the coefficients of N, of D, and of the `slope` H = (1 + t)² D² f', each from the
/// constant up.
///
/// H is rising - falling, where every power of t in `rising` is lower than every power in
/// `falling`. So ln(rising / falling) falls with slope at least 1 against ln t, and its size ρ
/// bounds the distance to the maximum in ln t. The denominator of f has at most four linear
/// factors, and each bends ln f down by at most 1/4 against ln t. So ln f is within ρ² / 2 of its
/// maximum.
pub fn maximum_of<const TERMS: usize>(
    numerator: &[Integer],
    denominator: &[Integer],
    slope: &[Integer; TERMS],
) -> Result<Maximum, ReferenceError> {
    let mut t = estimate_root(slope);
    first_proven("the gap", |precision| {
        t.set_prec(precision);
        let slope = slope.each_ref().map(|coefficient| Float::with_val(precision, coefficient));
        for _ in 0..MAX_STEPS {
            let (value, size, derivative) = evaluate(&slope, &t);
            // ρ <= 4 |H| / (rising + falling) while that is small, and evaluating H
            // rounds at most 14 times.
            let rho = (exponent(&value) - exponent(&size) + 3).max(6 - i64::from(precision)) + 1;
            if rho < -32 {
                // MPFR is faster on numbers of one precision than on integers.
                let at_t = |coefficients: &[Integer]| {
                    let floats = coefficients.iter().rev().map(|it| Float::with_val(precision, it));
                    floats.reduce(|value, coefficient| value * &t + coefficient)
                };
                let above = at_t(numerator)? * &t;
                let factor = at_t(denominator)?;
                let below = factor.clone() * &t + factor;
                let mu = (above / below).sqrt();
                // All terms are positive, so the roundings stay relative. They move mu by under
                // 16 units.
                let rounding = 4 - i64::from(precision);
                let error = exponent(&mu) + (2 * rho).max(rounding) + 1;
                let gap = mu - 1u8;
                if error < exponent(&gap) - PROVEN_BITS {
                    return Some(Maximum { t: t.clone(), gap });
                }
                if 2 * rho <= rounding {
                    return None;
                }
            }
            t -= value / derivative;
        }
        None
    })
}

/// The exact t of the maximum, for a pair that touches from outside.
///
/// There f = 1, so t is the double root of f's denominator less its numerator, d2
/// t³ + b t² + c t + d1. The third root is negative, so the divisor here, the
/// squared distance between them times 2 d2², is not 0.
pub fn argmax_when_touching(pair: &ConicPair) -> Rational {
    let [p1, p2, d1, m, d2] = coefficients(pair);
    let b = d2.clone() + &m - p2;
    let c = d1.clone() + m - p1;
    Rational::from((mul(&d1, &d2) * 9 - mul(&b, &c), (mul(&b, &b) - mul(&d2, &c) * 3) * 2))
}

/// The t of the maximum to about `precision` bits, with no proof, from the coefficients of H.
pub fn argmax<const TERMS: usize>(slope: &[Integer; TERMS], precision: u32) -> Float {
    let mut t = Float::with_val(precision, estimate_root(slope));
    let slope = slope.each_ref().map(|coefficient| Float::with_val(precision, coefficient));
    for _ in 0..(precision / 16).ilog2() {
        let (value, _, derivative) = evaluate(&slope, &t);
        t -= value / derivative;
    }
    t
}

/// `[p1, p2, d1, m, d2]`, each times both conics' norms.
pub fn coefficients(ConicPair { first, second, offset, .. }: &ConicPair) -> [Integer; 5] {
    [
        first.form(offset) * &second.norm,
        second.form(offset) * &first.norm,
        mul(&first.level, &second.norm),
        mul(&first.xx, &second.yy) + &first.yy * &second.xx - mul(&first.xy, &second.xy) * 2,
        mul(&second.level, &first.norm),
    ]
}

/// A polynomial's value, the sum of its terms' sizes, and its derivative.
fn evaluate<const TERMS: usize>(coefficients: &[Float; TERMS], t: &Float) -> (Float, Float, Float) {
    let (lower, [second, leading]) =
        (&coefficients[..TERMS - 2], [&coefficients[TERMS - 2], &coefficients[TERMS - 1]]);
    let mut derivative = leading.clone();
    let mut value = leading.clone() * t + second;
    let mut size = leading.clone().abs() * t + &*second.as_abs();
    for coefficient in lower.iter().rev() {
        derivative = derivative * t + &value;
        value = value * t + coefficient;
        size = size * t + &*coefficient.as_abs();
    }
    (value, size, derivative)
}

/// The one positive root of H to about 50 bits.
/// Newton's method descends on it from above, where H is concave.
fn estimate_root<const TERMS: usize>(slope: &[Integer; TERMS]) -> Float {
    let terms = || slope.iter().zip(0i64..).filter(|(coefficient, _)| !coefficient.is_zero());
    // At t = 2^shift, one negative term outweighs all the positive ones together.
    let margin = i64::from((TERMS - 2).ilog2()) + 2;
    let outweighs_all = |(negative, high): (&Integer, i64)| {
        let positives = terms().filter(|(coefficient, _)| coefficient.is_positive());
        positives
            .map(|(positive, low)| {
                (bits(positive) - bits(negative) + margin).div_euclid(high - low) + 1
            })
            .max()
    };
    let shift = terms()
        .filter(|(coefficient, _)| coefficient.is_negative())
        .filter_map(outweighs_all)
        .min()
        .unwrap_or(0);
    let largest =
        terms().map(|(coefficient, power)| bits(coefficient) + power * shift).max().unwrap_or(0);
    let scaled: [f64; TERMS] = std::array::from_fn(|power| {
        let (fraction, exponent) = slope[power].to_f64_exp();
        libm::scalbn(fraction, (i64::from(exponent) + power as i64 * shift - largest) as i32)
    });
    let mut t = 1.0;
    for _ in 0..100 {
        let (value, derivative) =
            scaled.iter().rev().fold((0.0, 0.0), |(v, d), c| (v * t + c, d * t + v));
        let next = t - value / derivative;
        if !(0.0..t).contains(&next) {
            break;
        }
        t = next;
    }
    Float::with_val(53, t) << shift as i32
}
