//! The shared area in the stages whose numbers carry a radius.

use core::f64::consts::PI;

use super::lens::{lens, quadrilateral};
use crate::arithmetic::{Enclosure, Number, ROUNDOFF, RunningF64, ScaledF64, Uncertain, scaled};
use crate::collide::cubic::Outline;
use crate::points::circle_frame::CircleFrame;
use crate::points::circle_intersection::CircleIntersection;
use crate::points::line::Tangent;
use crate::points::ordered_pair::OrderedPair;
use crate::points::stages::{Measure, measure};
use crate::shape::Relation;

/// The relative radius at which an area is accepted. The IoU's error is at most twice that, and
/// 16 u more, which is under 1e-13.
const TOLERANCE: f64 = 4.8e-14;

/// What two ellipses share.
#[derive(Clone, Copy)]
pub enum Overlap {
    /// No area.
    Nothing,
    /// All of the smaller ellipse.
    Smaller,
    /// This area, in the pair's scaled units.
    Part(ScaledF64),
}

impl Overlap {
    /// The shared area and the IoU, by the first of these stages that can. Both are NaN at the
    /// limit of precision.
    pub fn area_and_iou(pair: &OrderedPair) -> [f64; 2] {
        measure(pair).map_or([f64::NAN; 2], |shared: Self| [shared.area(pair), shared.iou(pair)])
    }

    #[inline(always)]
    pub fn area(&self, pair: &OrderedPair) -> f64 {
        let area = match self {
            Self::Nothing => return 0.0,
            Self::Smaller => {
                let (product, exponent) = axes_product(pair.scaled.outlines[0]);
                let value = PI * product;
                ScaledF64 {
                    fraction: RunningF64 { value, radius: 3.0 * ROUNDOFF * value },
                    exponent,
                }
            }
            Self::Part(area) => *area,
        };
        ScaledF64 { exponent: area.exponent + 2 * pair.scaled.unit, ..area }.rounded()
    }

    /// The exponents are kept apart until the last step, so that nothing overflows.
    #[inline(always)]
    pub fn iou(&self, pair: &OrderedPair) -> f64 {
        let [(smaller, smaller_exponent), (larger, larger_exponent)] =
            pair.scaled.outlines.map(axes_product);
        let ratio = match self {
            Self::Nothing => 0.0,
            Self::Smaller => scaled(smaller / larger, smaller_exponent - larger_exponent),
            Self::Part(area) => {
                let unit = smaller_exponent.max(larger_exponent);
                let both = scaled(smaller, smaller_exponent - unit)
                    + scaled(larger, larger_exponent - unit);
                let union = PI * both - area.value_over(unit);
                let (fraction, exponent) = libm::frexp(area.fraction.value);
                scaled(fraction / union, area.exponent + i64::from(exponent) - unit)
            }
        };
        ratio.min(1.0)
    }
}

/// a b, as a fraction from 1/4 to 1 and an exponent.
#[inline(always)]
fn axes_product([a, b, ..]: Outline) -> (f64, i64) {
    let (a, a_exponent) = libm::frexp(a);
    let (b, b_exponent) = libm::frexp(b);
    (a * b, i64::from(a_exponent + b_exponent))
}

impl Measure for Overlap {
    #[inline(always)]
    fn from_relation(relation: Relation) -> Option<Self> {
        match relation {
            Relation::Separate | Relation::Touching => Some(Self::Nothing),
            Relation::Crossing => None,
            _ => Some(Self::Smaller),
        }
    }

    #[inline(always)]
    fn from_intersection<R: Enclosure>(
        frame: &CircleFrame<R>,
        intersection: &CircleIntersection<R>,
    ) -> Result<Self, Uncertain> {
        let doubled = match intersection {
            CircleIntersection::Separate => return Ok(Self::Nothing),
            CircleIntersection::Inside => return Ok(Self::Smaller),
            // The relation that proves such a contact has answered already.
            CircleIntersection::Touch(..) | CircleIntersection::TwoTouches(_) => {
                return Err(Uncertain);
            }
            CircleIntersection::Four(chords) => quadrilateral(frame, chords)?,
            CircleIntersection::Two(chord, other)
            | CircleIntersection::TwoAndDouble(chord, Tangent { line: other, .. })
            | CircleIntersection::Triple(chord, Tangent { line: other, .. }) => {
                lens(frame, chord, other)?
            }
        };
        let area = doubled.by(0.5).to_scaled();
        if area.is_within(TOLERANCE) { Ok(Self::Part(area)) } else { Err(Uncertain) }
    }
}
