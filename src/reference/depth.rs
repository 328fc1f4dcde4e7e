//! Signed distances: between two ellipses, and from one to a point.

use rug::Float;

use super::conic::ConicPair;
use super::error::ReferenceError;
use super::gap::argmax_when_touching;
use super::integers::exact_offset;
use super::obstacles::obstacle_gap;
use super::precision::{round, round_nonzero, unit};
use super::sensitivity::contact_normal;
use super::separation::{Maximum, Separation, SupportMap};
use crate::shape::{Ellipse, Obstacle, Pair, Position};

/// Where a length need not keep its digits, it is found to 2^-this of the largest semi-axis.
pub const ABSOLUTE_BITS: i64 = 70;

/// The shortest move that makes two shapes in `N` dimensions touch from outside.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Depth<const N: usize = 2> {
    /// Its length: the overlap or the clearance.
    pub length: f64,
    /// The unit normal that it runs along, pointing from the first shape to the second.
    pub normal: [f64; N],
    /// The length with its sign: negative if they overlap.
    pub distance: f64,
}

impl<const N: usize> Depth<N> {
    pub(super) fn new(distance: f64, normal: [Float; N]) -> Self {
        // Adding 0 turns -0 into 0.
        Self { length: distance.abs(), normal: normal.map(|part| round(&part) + 0.0), distance }
    }
}

/// The binary exponent of the largest semi-axis, less that of the smallest.
pub fn axis_range_bits(Pair { first, second }: &Pair) -> u32 {
    libm::ilogb(first.major().max(second.major()))
        .abs_diff(libm::ilogb(first.minor().min(second.minor())))
}

/// The exponent of the error that [`ABSOLUTE_BITS`] allows.
pub fn allowed_error(Pair { first, second }: &Pair) -> i64 {
    i64::from(libm::ilogb(first.major().max(second.major()))) - ABSOLUTE_BITS
}

/// The depth of a pair that touches from outside: a length of 0, along their common normal.
pub fn at_contact(pair: &Pair, conics: &ConicPair) -> Depth {
    // The normal's two terms can cancel by an aspect squared.
    let t = Float::with_val(128 + 2 * axis_range_bits(pair), argmax_when_touching(conics));
    Depth::new(0.0, unit(contact_normal(conics, &t)))
}

/// The depth of a pair that does not touch from outside.
pub fn depth(pair: &Pair, conics: &ConicPair) -> Result<Depth, ReferenceError> {
    let Maximum { separation, normal } = separation(pair, conics).maximum()?;
    Ok(Depth::new(round_nonzero(&separation), normal))
}

/// How far the separation along `direction` falls short of the signed distance.
pub fn shortfall(
    pair: &Pair,
    conics: &ConicPair,
    direction: [f64; 2],
) -> Result<f64, ReferenceError> {
    if !direction.iter().all(|part| part.is_finite()) || direction == [0.0; 2] {
        return Ok(f64::INFINITY);
    }
    let separation = separation(pair, conics);
    let error = allowed_error(pair);
    Ok((separation.maximum_within(error)? - separation.along(direction, error)).to_f64().max(0.0))
}

fn separation(pair: &Pair, conics: &ConicPair) -> Separation {
    let offset = conics.offset.each_ref().map(|part| rug::Rational::from(part) << conics.unit);
    Separation::new(offset, vec![SupportMap::of(&pair.first), SupportMap::of(&pair.second)])
}

/// The distance from a position to an outline, negative inside.
///
/// It is within an ulp and has the exact sign: too small for f64, it is the least subnormal.
///
/// ```
/// use ellipse_lab::{Ellipse, Position, reference::point_distance};
/// let ellipse = Ellipse::new(0.0, 0.0, 5.0, 3.0)?;
/// assert_eq!(point_distance(&ellipse, &Position::new(0.0, 1.0)?)?, -2.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn point_distance(ellipse: &Ellipse, position: &Position) -> Result<f64, ReferenceError> {
    if obstacle_gap(ellipse, &Obstacle::Point(*position)) == 0.0 {
        return Ok(0.0);
    }
    let offset = exact_offset([ellipse.x(), ellipse.y()], position.coordinates());
    Ok(round_nonzero(&Separation::new(offset, vec![SupportMap::of(ellipse)]).maximum()?.separation))
}
