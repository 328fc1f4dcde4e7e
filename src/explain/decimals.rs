//! What a pair's numbers would mean as exact decimals, as a person who typed them intends.

use crate::shape::{Pair, Relation};
use ellipse_lab_core::relation;

/// `digits` times 10 to the power `exponent`.
struct Decimal {
    digits: i64,
    exponent: i32,
}

impl Decimal {
    /// The shortest decimal that reads back as `value`.
    fn shortest(value: f64) -> Option<Self> {
        let text = format!("{value:e}");
        let (mantissa, exponent) = text.split_once('e')?;
        let places = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
        Some(Self {
            digits: mantissa.replace('.', "").parse().ok()?,
            exponent: exponent.parse::<i32>().ok()? - places,
        })
    }

    /// How many times it holds 10 to the power `unit`; `None` if f64 cannot hold that number.
    fn in_units(&self, unit: i32) -> Option<f64> {
        if self.digits == 0 {
            return Some(0.0);
        }
        let integer = self.digits.checked_mul(10i64.checked_pow((self.exponent - unit) as u32)?)?;
        (integer.abs() <= 1 << 53).then_some(integer as f64)
    }
}

/// The decimals of `values`, all times the one power of ten that makes them integers.
fn as_integers<const N: usize>(values: [f64; N]) -> Option<[f64; N]> {
    let decimals: Vec<Decimal> =
        values.into_iter().map(Decimal::shortest).collect::<Option<_>>()?;
    let not_zero = decimals.iter().filter(|decimal| decimal.digits != 0);
    let unit = not_zero.map(|decimal| decimal.exponent).min()?;
    let integers: Vec<f64> =
        decimals.iter().map(|decimal| decimal.in_units(unit)).collect::<Option<_>>()?;
    integers.try_into().ok()
}

/// The relation of the pair's decimals, if they are short enough to tell.
/// Scaling changes no relation.
fn relation_in_decimals(pair: &Pair) -> Option<Relation> {
    let [[x1, y1, a1, b1, ..], [x2, y2, a2, b2, ..]] = pair.numbers();
    let [x1, y1, a1, b1, x2, y2, a2, b2] = as_integers([x1, y1, a1, b1, x2, y2, a2, b2])?;
    let [[ux1, uy1], [ux2, uy2]] = [pair.first, pair.second]
        .map(|ellipse| as_integers(ellipse.direction()).unwrap_or(ellipse.direction()));
    let typed =
        Pair::from_numbers([[x1, y1, a1, b1, ux1, uy1], [x2, y2, a2, b2, ux2, uy2]]).ok()?;
    Some(relation(&typed.first, &typed.second))
}

/// A note if the numbers, read as exact decimals, would be related otherwise.
pub fn note(pair: &Pair, in_binary: Relation) -> Option<String> {
    let in_decimal = relation_in_decimals(pair).filter(|&relation| relation != in_binary)?;
    Some(format!(
        "Note: read as exact decimals, your numbers would give the relation {in_decimal}. But f64 \
         cannot\nhold them all exactly. The nearest f64 values, which every program gets, give \
         {in_binary}.\n"
    ))
}
