//! The unit in which a distance is worked out, and the way back from it with an exact sign.

use crate::arithmetic::vector_f64::VectorF64;
use crate::arithmetic::{ROUNDOFF, RunningF64, ScaledF64, scaled};

/// A share of a length that is far under its rounding error: 2^-60.
pub const NEGLIGIBLE: f64 = 1.0 / (1u64 << 60) as f64;
/// A distance is within this share of the size. docs/derivations/distance.md adds it up.
const ERROR: f64 = 600.0 * ROUNDOFF;
/// A distance under this share of the size is looked at again, by way of the gap.
const NEAR_CONTACT: f64 = 1e-9;
/// That second look may move a distance by this share of the size.
const MAX_CORRECTION: f64 = 16.0 * ROUNDOFF;
/// Sizes at which no square overflows, and none that matters underflows.
const SAFE_RANGE: core::ops::Range<f64> = 1e-100..1e100;

/// Lengths divided by a power of two, if they must be.
pub struct Scale {
    /// From the first centre to the second.
    pub offset: VectorF64,
    /// The larger of the major semi-axis and half the offset's larger part. It is at most that
    /// semi-axis plus the size of the distance, and every error is a multiple of it.
    pub size: f64,
    /// A length of 1 here is 2^`unit` in the given numbers.
    unit: i64,
}

impl Scale {
    #[inline(always)]
    pub fn new(from: VectorF64, to: VectorF64, major: f64) -> Self {
        let offset = to - from;
        let size = major.max(0.5 * offset.max_norm());
        if SAFE_RANGE.contains(&size) {
            return Self { offset, size, unit: 0 };
        }
        let unit = i64::from(libm::ilogb(size.min(f64::MAX)));
        let part = |from: f64, to: f64| match to - from {
            difference if difference.is_finite() => scaled(difference, -unit),
            _ => scaled(to, -unit) - scaled(from, -unit),
        };
        let offset = VectorF64 { x: part(from.x, to.x), y: part(from.y, to.y) };
        Self { offset, size: scaled(major, -unit).max(0.5 * offset.max_norm()), unit }
    }

    /// A given length in this unit.
    #[inline(always)]
    pub fn length(&self, given: f64) -> f64 {
        scaled(given, -self.unit)
    }

    /// Whether rounding may have changed the sign of `distance`, or most of its digits.
    #[inline(always)]
    pub fn is_near_contact(&self, distance: f64) -> bool {
        distance.abs() <= NEAR_CONTACT * self.size
    }

    /// A distance that is not 0 in the given units, where it stays so.
    #[inline(always)]
    pub fn given(&self, distance: f64) -> f64 {
        let fraction = RunningF64 { value: distance, radius: ERROR * self.size };
        let rounded = ScaledF64 { fraction, exponent: self.unit }.rounded();
        rounded.abs().max(f64::from_bits(1)).copysign(distance)
    }

    /// The same with the sign of `gap`, which is exact.
    ///
    /// Near contact the distance is about the gap times the `support` along the normal, and that
    /// product keeps its digits however small it is. Where it is not borne out, as on a needle, a
    /// distance of the wrong sign is moved to 0, which is nearer to the truth.
    #[cold]
    pub fn given_with_sign(&self, distance: f64, gap: f64, support: f64) -> f64 {
        if gap == 0.0 {
            return 0.0;
        }
        let estimate = if gap.is_subnormal() { 0.0 } else { gap * support };
        let size = if (estimate - distance).abs() <= MAX_CORRECTION * self.size {
            estimate.abs()
        } else {
            (distance * gap.signum()).max(0.0)
        };
        self.given(size.copysign(gap))
    }
}
