//! Exact counts and multiplicities of the real roots of a polynomial of degree at most 4.

use std::cmp::Ordering;

use rug::Integer;

use super::integers::{bits, mul, roomy};
use super::polynomial::Polynomial;

/// A square-free factor that has real roots.
#[derive(Debug, Clone)]
pub struct Factor {
    pub polynomial: Polynomial,
    pub real_roots: usize,
    /// How often each of its roots is a root of the polynomial that was factored.
    pub multiplicity: u8,
}

/// The square-free factors of a non-zero polynomial that have real roots.
pub fn real_factors(polynomial: Polynomial) -> Vec<Factor> {
    let mut factors = match count_real_roots(&polynomial) {
        Some(real_roots) => vec![Factor { polynomial, real_roots, multiplicity: 1 }],
        None => square_free_factors(polynomial.primitive()),
    };
    factors.retain(|factor| factor.real_roots > 0);
    factors
}

/// Musser's algorithm: `distinct` holds, once each, the roots of at least the current multiplicity.
fn square_free_factors(polynomial: Polynomial) -> Vec<Factor> {
    let mut repeated = polynomial.gcd(&polynomial.derivative());
    let mut distinct = polynomial.divide(&repeated).0;
    let factors = (1..=4).filter_map(|multiplicity| {
        let higher = distinct.gcd(&repeated);
        let polynomial = distinct.divide(&higher).0;
        repeated = repeated.divide(&higher).0;
        distinct = higher;
        Some(Factor { real_roots: count_real_roots(&polynomial)?, polynomial, multiplicity })
    });
    factors.collect()
}

/// The number of real roots, or `None` if some root is repeated.
fn count_real_roots(polynomial: &Polynomial) -> Option<usize> {
    let degree = polynomial.degree();
    let discriminant = match polynomial.coefficients() {
        [c, b, a] => (mul(b, b) - mul(a, c) * 4u8).cmp0(),
        [_, _, _, _] | [_, _, _, _, _] => discriminant_sign(polynomial),
        _ => return Some(degree),
    };
    match discriminant {
        Ordering::Equal => None,
        Ordering::Less => Some(degree - 2),
        Ordering::Greater if degree == 4 && !all_roots_real(polynomial) => Some(0),
        Ordering::Greater => Some(degree),
    }
}

fn descending(polynomial: &Polynomial) -> [&Integer; 5] {
    [4, 3, 2, 1, 0].map(|power| polynomial.coefficient(power))
}

/// The sign of 4 I³ - J², 27 times a quartic's discriminant. With a = 0 it has the cubic's sign.
fn discriminant_sign(polynomial: &Polynomial) -> Ordering {
    let [a, b, c, d, e] = descending(polynomial);
    let ae = mul(a, e);
    let bd = mul(b, d);
    let cc = mul(c, c);
    let i = roomy(&ae * 12u8) - &bd * 3u8 + &cc;
    let j = (ae * 72u8 + bd * 9u8 - cc * 2u8) * c - (mul(d, d) * a + mul(b, b) * e) * 27u8;
    by_leading_bits(&i, &j).unwrap_or_else(|| (mul(&i, &i) * i * 4u8).cmp(&j.square()))
}

/// How 4 I³ compares with J², if their leading 40 bits prove it. That saves the longest products.
fn by_leading_bits(i: &Integer, j: &Integer) -> Option<Ordering> {
    // I lies in [low, low + 1) times 4^unit, and |J| in such a range times 8^unit.
    let unit = u32::try_from((bits(i) - 39) / 2).ok()?;
    let low_i = Integer::from(i >> (2 * unit)).to_u64()?;
    let low_j = Integer::from(&*j.as_abs() >> (3 * unit)).to_u64()?;
    let [least, most] = [low_i, low_i + 1].map(|bound| 4 * u128::from(bound).pow(3));
    if most <= u128::from(low_j).pow(2) {
        Some(Ordering::Less)
    } else {
        (least >= (u128::from(low_j) + 1).saturating_pow(2)).then_some(Ordering::Greater)
    }
}

/// For a quartic of positive discriminant: four real roots, rather than none (Rees, 1922).
fn all_roots_real(quartic: &Polynomial) -> bool {
    let [a, b, c, d, e] = descending(quartic);
    let p = mul(a, c) * 8u8 - mul(b, b) * 3u8;
    // Rees's second quantity is (16 a² I - p²) / 3.
    p.is_negative()
        && (mul(a, e) * 12u8 - mul(b, d) * 3u8 + mul(c, c)) * mul(a, a) * 16u8 < p.square()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 4 I³ = J² at I = k² and J = 2 k³, so these are ever nearer to a tie.
    #[test]
    fn the_leading_bits_never_contradict_the_whole_numbers() {
        let mut decided = 0;
        for length in 15..120 {
            let k: Integer = (Integer::from(0x9e37_79b9_u32) << length) / 0x1234_5677;
            let i = mul(&k, &k);
            for (bit, way) in (0..3 * length + 12).flat_map(|bit| [(bit, -1), (bit, 0), (bit, 1)]) {
                let j = mul(&i, &k) * 2u8 + (Integer::from(way) << bit);
                let truth = (mul(&i, &i) * &i * 4u8).cmp(&mul(&j, &j));
                let said = by_leading_bits(&i, &-j);
                assert!(said.is_none_or(|said| said == truth), "{k} at bit {bit}");
                decided += usize::from(said.is_some());
            }
        }
        assert!(decided > 1000, "{decided}");
    }
}
