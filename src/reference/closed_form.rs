//! Guesses at real roots, by the closed forms in MPFR.
//! Nothing here is trusted: `isolate` proves it.

use rug::{Assign, Float};

use super::factor::Factor;
use super::precision::exponent;

/// The factor's real roots at `bits` of precision.
/// Too little precision can give any number of any values.
pub fn guess_roots(factor: &Factor, bits: u32) -> Vec<Float> {
    let polynomial = &factor.polynomial;
    let leading = Float::with_val(bits, polynomial.coefficient(polynomial.degree()));
    let lower = &polynomial.coefficients()[..polynomial.degree()];
    let monic: Vec<Float> =
        lower.iter().map(|coefficient| Float::with_val(bits, coefficient) / &leading).collect();
    match monic.as_slice() {
        [c] => vec![-c.clone()],
        [c, b] => quadratic(b, c),
        [d, c, b] => cubic(b, c, d),
        [e, d, c, b] => quartic(b, c, d, e),
        _ => Vec::new(),
    }
}

/// The smaller root comes first.
fn quadratic(b: &Float, c: &Float) -> Vec<Float> {
    let middle = -b.clone() >> 1u32;
    let discriminant = middle.clone().square() - c;
    if discriminant.is_sign_negative() {
        return Vec::new();
    }
    let spread = discriminant.sqrt();
    vec![middle.clone() - &spread, middle + spread]
}

/// The real roots of x³ + b x² + c x + d, in any order.
fn cubic(b: &Float, c: &Float, d: &Float) -> Vec<Float> {
    let (shift, p, isolated) = depressed(b, c, d);
    let mut roots = quadratic(&isolated, &(isolated.clone().square() + p));
    roots.push(isolated);
    roots.into_iter().map(|y| y - &shift).collect()
}

/// The largest of them. The depressed cubic's roots add up to 0, so a positive isolated one is it.
fn largest_root(b: &Float, c: &Float, d: &Float) -> Float {
    let (shift, p, isolated) = depressed(b, c, d);
    let others = match isolated.is_sign_negative() {
        true => quadratic(&isolated, &(isolated.clone().square() + p)),
        false => Vec::new(),
    };
    others.into_iter().next_back().unwrap_or(isolated) - shift
}

/// With x = y - shift, that cubic is y³ + p y + q. This gives the shift, p and the isolated root.
fn depressed(b: &Float, c: &Float, d: &Float) -> (Float, Float, Float) {
    let shift = b.clone() / 3u32;
    let square = shift.clone().square();
    let doubled = square.clone() << 1u32;
    let p = -(square + &doubled - c);
    let q = (doubled - c) * &shift + d;
    let isolated = isolated_root(&p, &q);
    (shift, p, isolated)
}

/// The root of y³ + p y + q whose sign is opposite to q's. It is the farthest from the other two,
/// so each of Newton's steps doubles its correct bits. That is faster than the closed form's cube
/// root or cosine.
fn isolated_root(p: &Float, q: &Float) -> Float {
    let unit = (exponent(p) / 2).max(exponent(q) / 3).max(i64::from(i32::MIN) / 4) as i32;
    let in_unit = |value: &Float, degree: i32| {
        let (fraction, exponent) = value.to_f64_exp();
        libm::scalbn(fraction, exponent.saturating_sub(degree * unit))
    };
    let [rough_p, size] = [in_unit(p, 2), in_unit(q, 3).abs()];
    // From above the positive root of y³ + p y - size, the steps fall until they reach it.
    let mut rough = libm::cbrt(size) + (-rough_p).max(0.0).sqrt();
    for _ in 0..100 {
        let next = (2.0 * rough * rough * rough + size) / (3.0 * rough * rough + rough_p);
        if !(0.0..rough).contains(&next) {
            break;
        }
        rough = next;
    }
    let signed = if q.is_sign_negative() { rough } else { -rough };
    let mut y = Float::with_val(p.prec(), signed) << unit;
    let [mut square, mut slope] = [(); 2].map(|()| Float::new(p.prec()));
    // y - (y³ + p y + q) / (3 y² + p) is (2 y³ - q) / (3 y² + p).
    for _ in 0..=(p.prec() / 48).ilog2() {
        square.assign(y.square_ref());
        slope.assign(&square + p);
        square <<= 1u32;
        slope += &square;
        y = (y * &square - q) / &slope;
    }
    y
}

/// Splits z⁴ + p z² + q z + r into (z² + s z + u)(z² - s z + v),
/// where s² is a root of the resolvent.
fn quartic(b: &Float, c: &Float, d: &Float, e: &Float) -> Vec<Float> {
    let shift = b.clone() >> 2u32;
    let square = shift.clone().square();
    let p = c.clone() - square.clone() * 6u32;
    let q = ((square.clone() << 3u32) - (c.clone() << 1u32)) * &shift + d;
    let r = ((c.clone() - square * 3u32) * &shift - d) * &shift + e;
    let four_r = r << 2u32;
    let s_squared =
        largest_root(&(p.clone() << 1u32), &(p.clone().square() - &four_r), &-q.clone().square());
    let sum = p + &s_squared;
    let difference_squared = sum.clone().square() - four_r;
    // s (v - u) = q: take the root of the larger of the two, and divide for the other.
    let (s, difference) = if s_squared.clone().square() >= difference_squared {
        let s = s_squared.sqrt();
        (s.clone(), q / s)
    } else {
        let difference = difference_squared.sqrt();
        (q / &difference, difference)
    };
    let mut roots = quadratic(&s, &((sum.clone() - &difference) >> 1u32));
    roots.extend(quadratic(&-s, &((sum + difference) >> 1u32)));
    roots.into_iter().map(|z| z - &shift).collect()
}
