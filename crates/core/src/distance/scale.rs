//! The unit in which a distance is worked out, and the way back from it with an exact sign.

use crate::arithmetic::space::{max_norm, minus};
use crate::arithmetic::vector_f64::VectorF64;
use crate::arithmetic::{ROUNDOFF, RunningF64, ScaledF64, scaled};

/// A share of a length that is far under its rounding error: 2^-60.
pub const NEGLIGIBLE: f64 = 1.0 / (1u64 << 60) as f64;
/// A distance is within this share of the size. docs/derivations/distance.md adds it up.
const ERROR_IN_PLANE: f64 = 600.0 * ROUNDOFF;
/// A distance under this share of the size is looked at again, by way of the gap.
const NEAR_CONTACT: f64 = 1e-9;
/// That second look may move a distance by this share of the size.
const MAX_CORRECTION: f64 = 16.0 * ROUNDOFF;
/// Sizes at which no square overflows, and none that matters underflows.
const SAFE_RANGE: core::ops::Range<f64> = 1e-100..1e100;

/// Lengths divided by a power of two, if they must be.
pub struct Scale {
    /// The larger of the major semi-axis and half the offset's largest part. It is at most that
    /// semi-axis plus the size of the distance, and every error is a multiple of it.
    pub size: f64,
    /// A length of 1 here is 2^`unit` in the given numbers.
    unit: i64,
    /// A distance is within this share of the size.
    error: f64,
}

impl Scale {
    /// The scale of a pair whose distance will err by at most `error` times the size, and the
    /// vector between its centres.
    #[inline(always)]
    pub fn with_offset<const N: usize>(
        [from, to]: [[f64; N]; 2],
        major: f64,
        error: f64,
    ) -> (Self, [f64; N]) {
        let offset = minus(to, from);
        let size = major.max(0.5 * max_norm(offset));
        if SAFE_RANGE.contains(&size) {
            return (Self { size, unit: 0, error }, offset);
        }
        let unit = i64::from(libm::ilogb(size.min(f64::MAX)));
        let offset = core::array::from_fn(|axis| match offset[axis] {
            difference if difference.is_finite() => scaled(difference, -unit),
            _ => scaled(to[axis], -unit) - scaled(from[axis], -unit),
        });
        (Self { size: scaled(major, -unit).max(0.5 * max_norm(offset)), unit, error }, offset)
    }

    /// The same in the plane.
    #[inline(always)]
    pub fn in_plane(centres: [[f64; 2]; 2], major: f64) -> (Self, VectorF64) {
        let (scale, offset) = Self::with_offset(centres, major, ERROR_IN_PLANE);
        (scale, offset.into())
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
        let fraction = RunningF64 { value: distance, radius: self.error * self.size };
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
