//! A plain f64 as a [`Number`], so that a filter can run the formula of the later stages.

use core::cmp::Ordering;

use super::lanes::{Lanes, One};
use super::number::{Number, Uncertain};

/// An f64 with no radius, whose error is bounded in advance by the code that uses it. `FUSED` takes
/// fused multiply-add, which is fast only in code compiled for it.
#[derive(Debug, Clone, Copy)]
pub struct Unbounded<const FUSED: bool>(pub f64);

impl<const FUSED: bool> Number for Unbounded<FUSED> {
    type Uncertainty = Uncertain;

    #[inline(always)]
    fn exactly(value: f64) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        Self(self.0 - other.0)
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        Self(self.0 * other.0)
    }

    #[inline(always)]
    fn plus_product(&self, left: &Self, right: &Self) -> Self {
        Self(One::<FUSED>(self.0).plus_product(One(left.0), One(right.0)).0)
    }

    #[inline(always)]
    fn minus_product(&self, left: &Self, right: &Self) -> Self {
        self.plus_product(&Self(-left.0), right)
    }

    /// It knows nothing of its error, so it never tells.
    fn sign(&self) -> Result<Ordering, Uncertain> {
        Err(Uncertain)
    }
}
