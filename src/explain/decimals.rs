//! What a pair's numbers would mean as exact decimals, as a person who typed them intends.

use crate::shape::Relation;
use crate::solver::CertifiedLike;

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
fn as_integers(values: &[f64]) -> Option<Vec<f64>> {
    let decimals: Vec<Decimal> =
        values.iter().copied().map(Decimal::shortest).collect::<Option<_>>()?;
    let not_zero = decimals.iter().filter(|decimal| decimal.digits != 0);
    let unit = not_zero.map(|decimal| decimal.exponent).min()?;
    decimals.iter().map(|decimal| decimal.in_units(unit)).collect()
}

/// The relation of the pair's decimals, if they are short enough to tell.
/// Scaling changes no relation.
fn relation_in_decimals<P: CertifiedLike>(pair: &P) -> Option<Relation> {
    let mut lengths = as_integers(&pair.lengths())?.into_iter();
    let typed = pair.changed(|numbers| {
        let (own, turn) = numbers.split_at_mut(2 * P::DIMENSION);
        own.iter_mut().zip(&mut lengths).for_each(|(own, length)| *own = length);
        if let Some(integers) = as_integers(turn) {
            turn.copy_from_slice(&integers);
        }
    })?;
    typed.certified_like(&Relation::Separate.into()).relation
}

/// A note if the numbers, read as exact decimals, would be related otherwise.
pub fn note(pair: &impl CertifiedLike, in_binary: Relation) -> Option<String> {
    let in_decimal = relation_in_decimals(pair).filter(|&relation| relation != in_binary)?;
    Some(format!(
        "Note: read as exact decimals, your numbers would give the relation {in_decimal}. But f64 \
         cannot\nhold them all exactly. The nearest f64 values, which every program gets, give \
         {in_binary}.\n"
    ))
}
