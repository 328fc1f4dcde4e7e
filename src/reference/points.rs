//! Coordinates of the common points, with proven errors.

use std::borrow::Cow;
use std::sync::OnceLock;

use rug::{Float, Integer};

use super::conic::ConicPair;
use super::eliminate::Elimination;
use super::error::ReferenceError;
use super::integers::{bits, mul};
use super::isolate::isolate;
use super::polynomial::Polynomial;
use super::precision::{FIRST_BITS, NEGLIGIBLE, PROVEN_BITS, exponent, first_proven, round};
use crate::shape::{Point, Points};

/// A value that is within 2^`error` of the truth.
#[derive(Clone)]
pub struct Enclosure {
    pub value: Float,
    pub error: i64,
}

impl Enclosure {
    fn rounded(&self) -> Option<f64> {
        (self.error < exponent(&self.value) - PROVEN_BITS || self.error < NEGLIGIBLE)
            .then(|| round(&self.value))
    }
}

/// A common point's x and y, and its multiplicity.
pub type EnclosedPoint = ([Enclosure; 2], u8);

/// The common points of a pair. The points and the area share their enclosures.
pub struct CommonPoints {
    pub elimination: Elimination,
    /// At the first two precisions, which serve nearly every pair.
    kept: [OnceLock<Option<Vec<EnclosedPoint>>>; 2],
}

impl CommonPoints {
    pub fn new(elimination: Elimination) -> Self {
        Self { elimination, kept: Default::default() }
    }

    /// Encloses every one, or gives `None` if `precision` is too low to.
    pub fn enclosed(&self, pair: &ConicPair, precision: u32) -> Option<Cow<'_, [EnclosedPoint]>> {
        let enclose = || enclose_points(pair, &self.elimination, precision);
        match self.kept.get((precision / FIRST_BITS).ilog2() as usize) {
            Some(kept) => kept.get_or_init(enclose).as_deref().map(Cow::Borrowed),
            None => enclose().map(Cow::Owned),
        }
    }
}

/// The common points, each coordinate within an ulp.
pub fn points(pair: &ConicPair, common: &CommonPoints) -> Result<Points, ReferenceError> {
    if common.elimination.factors.is_empty() {
        return Ok(Points::Finite(Vec::new()));
    }
    let round_point = |([x, y], multiplicity): &EnclosedPoint| {
        Some(Point { x: x.rounded()?, y: y.rounded()?, multiplicity: Some(*multiplicity) })
    };
    first_proven("the common points", |precision| {
        common.enclosed(pair, precision)?.iter().map(round_point).collect::<Option<Vec<_>>>()
    })
    .map(Points::sorted)
}

fn enclose_points(
    pair: &ConicPair,
    elimination: &Elimination,
    precision: u32,
) -> Option<Vec<EnclosedPoint>> {
    let Elimination { factors, shear, slope, rest } = elimination;
    // Over the denominator `slope`: x = x1 + s + shear y, and y = y1 - rest / slope.
    let moved = Polynomial::new(vec![pair.origin[0].clone(), Integer::from(1)]);
    let numerators = [
        (&moved * slope).less_multiple(rest, &Integer::from(*shear)),
        slope.times(&pair.origin[1]) - rest.clone(),
    ];
    let mut points = Vec::new();
    for factor in factors {
        let brackets = isolate(factor, precision)?;
        let [x, y, denominator] =
            [&numerators[0], &numerators[1], slope].map(|p| p.on_grid(brackets.step, 2));
        for centre in &brackets.centres {
            let below = range(&denominator, centre);
            let coordinate =
                |numerator| quotient(&range(numerator, centre), &below, pair.unit, precision);
            points.push(([coordinate(&x)?, coordinate(&y)?], factor.multiplicity));
        }
    }
    Some(points)
}

/// A quadratic's value at `centre`, and an r such that it moves by less than 2^r within 1 of it.
fn range(quadratic: &Polynomial, centre: &Integer) -> (Integer, i64) {
    let [constant, linear, square] = [0, 1, 2].map(|power| quadratic.coefficient(power));
    // It moves by at most |2 square centre| + |linear| + |square|,
    // three terms under the largest's bound.
    let radius = (bits(square) + bits(centre) + 1).max(bits(linear)) + 2;
    ((mul(square, centre) + linear) * centre + constant, radius)
}

/// Encloses 2^`unit` N / D. If D moves by under half of itself, the quotient moves by at most
/// (radius of N + |N / D| radius of D) / (|D| / 2).
fn quotient(
    above: &(Integer, i64),
    below: &(Integer, i64),
    unit: i32,
    precision: u32,
) -> Option<Enclosure> {
    let (numerator, numerator_radius) = above;
    let (denominator, denominator_radius) = below;
    let least_denominator = bits(denominator) - 2;
    if *denominator_radius > least_denominator {
        return None;
    }
    let size = bits(numerator) - bits(denominator) + 1;
    let moved = (*numerator_radius).max(size + denominator_radius) + 1 - least_denominator;
    // Three roundings make the quotient.
    let rounding = size + 2 - i64::from(precision);
    let value =
        (Float::with_val(precision, numerator) / Float::with_val(precision, denominator)) << unit;
    Some(Enclosure { value, error: moved.max(rounding) + 1 + i64::from(unit) })
}
