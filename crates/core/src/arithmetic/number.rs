//! The arithmetic that a predicate needs: sums, products, and a sign that is never wrong.

use core::cmp::Ordering;

use super::rounding::RADIUS_MARGIN;

/// The radius is too wide to tell the sign.
#[derive(Debug, Clone, Copy)]
pub struct Uncertain;

/// Ring arithmetic on finite f64s.
pub trait Number: Clone {
    /// What `sign` gives when it cannot tell. Exact numbers use a type with no values.
    type Uncertainty;

    fn exactly(value: f64) -> Self;
    fn plus(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// The sign of the exact result.
    fn sign(&self) -> Result<Ordering, Self::Uncertainty>;

    #[inline(always)]
    fn product(left: f64, right: f64) -> Self {
        Self::exactly(left).by(right)
    }

    #[inline(always)]
    fn difference(left: f64, right: f64) -> Self {
        Self::exactly(left).minus(&Self::exactly(right))
    }

    /// The cross product of two given vectors.
    #[inline(always)]
    fn cross([ux, uy]: [f64; 2], [vx, vy]: [f64; 2]) -> Self {
        Self::product(ux, vy).minus(&Self::product(uy, vx))
    }

    #[inline(always)]
    fn by(&self, factor: f64) -> Self {
        self.times(&Self::exactly(factor))
    }

    #[inline(always)]
    fn plus_product(&self, left: &Self, right: &Self) -> Self {
        self.plus(&left.times(right))
    }

    #[inline(always)]
    fn minus_product(&self, left: &Self, right: &Self) -> Self {
        self.minus(&left.times(right))
    }

    #[inline(always)]
    fn squared(&self) -> Self {
        self.times(self)
    }

    #[inline(always)]
    fn compare(&self, other: &Self) -> Result<Ordering, Self::Uncertainty> {
        self.minus(other).sign()
    }
}

/// The sign of anything within `radius` of `value`.
/// Overflow leaves an infinity or a NaN in one of them.
#[inline(always)]
pub(super) fn sign_within(value: f64, radius: f64) -> Result<Ordering, Uncertain> {
    if value.abs() > radius * RADIUS_MARGIN && value.abs() < f64::INFINITY {
        Ok(if value < 0.0 { Ordering::Less } else { Ordering::Greater })
    } else {
        Err(Uncertain)
    }
}
