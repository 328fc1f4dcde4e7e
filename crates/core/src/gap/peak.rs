//! The maximum of the contact function, enclosed from one point near it. It is the same in the
//! plane and in space.

use core::cmp::Ordering::Greater;

use crate::arithmetic::{Enclosure, Precision, Uncertain};

/// The relative radius at which a gap is accepted.
const TOLERANCE: f64 = 9e-14;
/// The bound on the maximum holds up to this imbalance.
const MAX_IMBALANCE: f64 = 0.01;

/// The contact function f at some t > 0, as `above` / `below`.
pub struct Height<C> {
    pub above: C,
    pub below: C,
    /// `below` less `above`, which is the characteristic polynomial at t. Only this cancels, so
    /// only this needs a finer arithmetic.
    pub shortage: C,
}

/// Enclosures of the maximum of f.
pub struct Peak<C> {
    /// The maximum, which is (1 + gap)².
    maximum: C,
    /// The maximum less 1. It has the gap's sign.
    pub excess: C,
}

impl<C: Enclosure> Peak<C> {
    /// f at t is a lower bound on the maximum, and f (1 + ρ²) is an upper one, where the
    /// `imbalance` ρ bounds the distance from t to the maximum in ln t, to first order.
    #[inline(always)]
    pub fn near(height: Height<C>, imbalance: &C, precision: Precision) -> Result<Self, Uncertain> {
        let imbalance = imbalance.symmetric_hull();
        if C::exactly(MAX_IMBALANCE).compare(&imbalance)? != Greater {
            return Err(Uncertain);
        }
        let inverse = height.below.reciprocal(precision)?;
        let value = height.above.times(&inverse);
        let shortfall = value.times(&imbalance.squared());
        Ok(Self {
            maximum: value.plus(&shortfall),
            excess: shortfall.minus(&height.shortage.times(&inverse)),
        })
    }

    /// The gap, if it is known well enough.
    #[inline(always)]
    pub fn gap(&self, precision: Precision) -> Result<f64, Uncertain> {
        let divisor = self.maximum.sqrt(precision)?.plus(&C::exactly(1.0));
        let gap = self.excess.times(&divisor.reciprocal(precision)?).to_scaled();
        let size = gap.rounded().abs().max(f64::from_bits(1));
        // The greatest f64 may be at one end of the enclosure, and the truth at the other.
        let tolerance = if size == f64::MAX { TOLERANCE / 2.0 } else { TOLERANCE };
        if !gap.is_within(tolerance) {
            return Err(Uncertain);
        }
        Ok(size.copysign(gap.fraction.value).max(-1.0))
    }
}
