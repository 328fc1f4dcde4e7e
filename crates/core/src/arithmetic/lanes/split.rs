//! Double-double in lanes, for a short formula whose error is bounded in advance.
//!
//! There is no radius, and the low part is never folded into the high part. So after a sum has
//! cancelled, the low part may be the larger. It stays a few u of the terms that were summed.

use super::{FloatLanes, LaneVector};
use crate::arithmetic::double_double::two_sum;

/// The number `high + low`.
#[derive(Clone, Copy)]
pub struct Split<L> {
    pub high: L,
    pub low: L,
}

impl<L: FloatLanes> Split<L> {
    #[inline(always)]
    pub fn product(left: L, right: L) -> Self {
        let (high, low) = left.two_product(right);
        Self { high, low }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        let (high, error) = two_sum(self.high, other.high);
        Self { high, low: error + (self.low + other.low) }
    }

    #[inline(always)]
    pub fn by(self, factor: L) -> Self {
        let (high, error) = self.high.two_product(factor);
        Self { high, low: error.plus_product(self.low, factor) }
    }

    /// It leaves out the product of the low parts.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        let Self { high, low } = self.by(other.high);
        Self { high, low: low.plus_product(self.high, other.low) }
    }

    /// The difference, rounded to f64.
    #[inline(always)]
    pub fn less(self, other: Self) -> L {
        (self.high - other.high) + (self.low - other.low)
    }
}

/// The vector `high + low`.
#[derive(Clone, Copy)]
pub struct SplitVector<L> {
    pub high: LaneVector<L>,
    pub low: LaneVector<L>,
}

impl<L: FloatLanes> SplitVector<L> {
    #[inline(always)]
    fn of_parts(x: Split<L>, y: Split<L>) -> Self {
        Self { high: LaneVector { x: x.high, y: y.high }, low: LaneVector { x: x.low, y: y.low } }
    }

    #[inline(always)]
    pub fn x(self) -> Split<L> {
        Split { high: self.high.x, low: self.low.x }
    }

    #[inline(always)]
    pub fn y(self) -> Split<L> {
        Split { high: self.high.y, low: self.low.y }
    }

    /// The exact sum of two vectors.
    #[inline(always)]
    pub fn sum(left: LaneVector<L>, right: LaneVector<L>) -> Self {
        let (high, low) = two_sum(left, right);
        Self { high, low }
    }

    /// The parts of `vector` along and across `direction`, each times its length.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn resolved(vector: LaneVector<L>, direction: LaneVector<L>) -> Self {
        Self::of_parts(
            Split::product(vector.x, direction.x).plus(Split::product(vector.y, direction.y)),
            Split::product(vector.y, direction.x).plus(Split::product(-vector.x, direction.y)),
        )
    }

    /// The same for a vector that is split itself.
    #[inline(always)]
    pub fn in_axes_of(self, direction: LaneVector<L>) -> Self {
        let Self { high, low } = Self::resolved(self.high, direction);
        Self { high, low: low + self.low.in_axes_of(direction) }
    }

    #[inline(always)]
    pub fn rounded(self) -> LaneVector<L> {
        self.high + self.low
    }

    /// The difference, rounded to f64.
    #[inline(always)]
    pub fn less(self, other: Self) -> LaneVector<L> {
        (self.high - other.high) + (self.low - other.low)
    }
}
