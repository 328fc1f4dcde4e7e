//! The angle of a vector. At a few words of precision this is several times as fast as MPFR's
//! `atan2`, which rounds correctly.

use std::sync::LazyLock;

use rug::float::Constant;
use rug::ops::SubFrom;
use rug::{Assign, Float};

use super::precision::exponent;

/// Above this precision MPFR's method is the faster.
const MOST_BITS: u32 = 511;
/// After this many halvings of an angle up to π / 2, its tangent is under 2^-`TANGENT_BITS`.
const MOST_HALVINGS: u32 = 6;
const TANGENT_BITS: i64 = 5;

/// The angle from +x to a vector, from 0 to 2π. At p bits it is within 64 × 2^-p, or NaN if the
/// vector is 0.
///
/// Adding a vector's length to its x halves its angle. With x at least 0 that rounds x by 3 × 2^-p,
/// which moves the whole angle by under 5 × 2^-p. The series of the arc tangent adds under 8 × 2^-p,
/// and the half turns 16 × 2^-p.
pub fn angle([mut x, mut y]: [Float; 2]) -> Float {
    let precision = x.prec();
    let is_turned = x.is_sign_negative();
    if is_turned {
        [x, y] = [-x, -y];
    }
    let angle = if precision > MOST_BITS { (y / x).atan() } else { by_halving(x, y) };
    match (is_turned, angle < 0) {
        (true, _) => angle + Float::with_val(precision, Constant::Pi),
        (false, true) => angle + (Float::with_val(precision, Constant::Pi) << 1u32),
        (false, false) => angle,
    }
}

fn by_halving(mut x: Float, y: Float) -> Float {
    let precision = x.prec();
    let y_squared = y.clone().square();
    let mut sum = Float::new(precision);
    let mut halvings = 0;
    while halvings < MOST_HALVINGS && exponent(&y) - exponent(&x) >= -TANGENT_BITS {
        sum.assign(x.square_ref());
        sum += &y_squared;
        sum.sqrt_mut();
        x += &sum;
        halvings += 1;
    }

    // atan w = w (1 - w² / 3 + w⁴ / 5 - ...), summed from the last term that counts.
    let tangent = y / &x;
    x.assign(tangent.square_ref());
    let bits_a_term = (-exponent(&x)).max(2 * TANGENT_BITS);
    let reciprocals = odd_reciprocals(precision);
    sum.assign(0);
    for reciprocal in reciprocals[..=(i64::from(precision) / bits_a_term) as usize].iter().rev() {
        sum *= &x;
        sum.sub_from(reciprocal);
    }
    (sum * tangent) << halvings
}

/// 1, 1/3, 1/5 and so on, with at least this precision. MPFR is fastest if it is the same.
fn odd_reciprocals(precision: u32) -> &'static [Float] {
    static TABLES: LazyLock<[Vec<Float>; 3]> = LazyLock::new(|| {
        [127, 255, MOST_BITS].map(|bits| {
            let terms = 0..=bits / (2 * TANGENT_BITS as u32);
            terms.map(|power| Float::with_val(bits, 2 * power + 1).recip()).collect()
        })
    });
    TABLES.iter().find(|table| table[0].prec() >= precision).unwrap_or(&TABLES[2])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_within_its_bound_all_round_the_circle() {
        let on_axes = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0], [-0.0, 1.0], [-1.0, -0.0]];
        let near_axes = [[1.0, 1e-300], [1.0, -1e-30], [-1e-9, 1e200], [-1.0, -1e-20]];
        let around = (0..500).map(|step| <[f64; 2]>::from(libm::sincos(f64::from(step))));
        for [x, y] in on_axes.into_iter().chain(near_axes).chain(around) {
            let signed = Float::with_val(2048, y + 0.0).atan2(&Float::with_val(2048, x));
            let turn = Float::with_val(2048, Constant::Pi) * 2;
            let truth: Float = if signed < 0 { signed + turn } else { signed };
            for precision in [127, 255, 511, 1023] {
                let said = angle([x, y].map(|part| Float::with_val(precision, part)));
                let error = (truth.clone() - said).abs() << precision;
                assert!(error < 64, "{error} at ({x}, {y}) and {precision} bits");
            }
        }
    }
}
