//! A bounding box whose sides lie along the axes.

use std::array::from_fn;

use crate::arithmetic::space::{minus, plus};

/// Edges are clamped to this, which keeps every overlap and lets them be added.
const LIMIT: f64 = 1e300;

/// No edge is NaN. Each is rounded to the nearest f64, which keeps the order of any two.
#[derive(Debug, Clone, Copy)]
pub struct AlignedBox<const N: usize> {
    pub low: [f64; N],
    pub high: [f64; N],
}

impl<const N: usize> AlignedBox<N> {
    /// The box that holds nothing and meets nothing.
    pub const EMPTY: Self = Self { low: [f64::INFINITY; N], high: [f64::NEG_INFINITY; N] };

    #[inline(always)]
    pub fn around(centre: [f64; N], halves: [f64; N]) -> Self {
        let clamped = |edges: [f64; N]| from_fn(|axis| edges[axis].clamp(-LIMIT, LIMIT));
        Self { low: clamped(minus(centre, halves)), high: clamped(plus(centre, halves)) }
    }

    /// It has no branch.
    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        let is_under = |low: &[f64; N], high: &[f64; N]| {
            (0..N).fold(true, |all, axis| all & (low[axis] <= high[axis]))
        };
        is_under(&self.low, &other.high) & is_under(&other.low, &self.high)
    }

    #[inline(always)]
    pub fn union(self, other: &Self) -> Self {
        Self {
            low: from_fn(|axis| lesser(self.low[axis], other.low[axis])),
            high: from_fn(|axis| greater(self.high[axis], other.high[axis])),
        }
    }

    /// The box that holds this one, moved by any vector within `moves`.
    #[inline(always)]
    pub fn moved(&self, moves: &Self) -> Self {
        Self { low: plus(self.low, moves.low), high: plus(self.high, moves.high) }
    }

    #[inline(always)]
    pub fn doubled_centre(&self) -> [f64; N] {
        plus(self.low, self.high)
    }

    #[inline(always)]
    pub fn sides(&self) -> [f64; N] {
        minus(self.high, self.low)
    }
}

/// Whether a box with the `inner` sides has under 1 / `times` the area or the volume of one with
/// the `outer` sides. No product of two sides is taken, since that could overflow.
#[inline(always)]
pub fn is_smaller<const N: usize>(inner: [f64; N], outer: [f64; N], times: f64) -> bool {
    let scaled = (0..N - 1).fold(times * inner[N - 1], |it, axis| it * (inner[axis] / outer[axis]));
    scaled < outer[N - 1]
}

/// `f64::min` would also look for a NaN, which takes several instructions.
#[inline(always)]
pub fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

#[inline(always)]
pub fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}
