//! A double-double with a running bound on its error.
//!
//! The exact sums and products are those of Knuth, Veltkamp and Dekker, as given in Shewchuk,
//! "Adaptive Precision Floating-Point Arithmetic and Fast Robust Predicates for Computational
//! Geometry".

use core::cmp::Ordering;
use core::ops::{Add, Sub};

use super::enclosure::{Enclosure, HIGHER_ORDER, Precision, check_clear_of_zero};
use super::lanes::Lanes;
use super::number::{Number, Uncertain, sign_within};
use super::rounding::{ROUNDOFF, UNDERFLOW, sqrt};
use super::running::RunningF64;
use super::scaled_f64::ScaledF64;

/// In a sum, adding the low parts loses u² (|x| + |y|), and adding the high parts'
/// error 2 u² (|x| + |y|).
const SUM_ERROR: f64 = 4.0 * ROUNDOFF * ROUNDOFF;
/// In a product, in units of u² |x y|: each cross term loses 1, their sum 2, adding the high parts'
/// error 3, and leaving out the product of the low parts 1. That makes 8.
const PRODUCT_ERROR: f64 = 9.0 * ROUNDOFF * ROUNDOFF;
/// In a reciprocal, in units of u² / |x|, where the rounded 1 / high leaves a residual under 2u:
/// the residual's three roundings lose 1, 1 and 2, its product 2, and its square, left out, 4.
const RECIPROCAL_ERROR: f64 = 11.0 * ROUNDOFF * ROUNDOFF;
/// In a root, in units of u² √x, where the rounded root of high leaves a residual under 3u x: the
/// residual's two roundings lose 1 and 1.5, its quotient 1.5, and its square, left out, 9/8.
const ROOT_ERROR: f64 = 6.0 * ROUNDOFF * ROUNDOFF;

/// The exact result is within `radius` of `high + low`, and |`low`| <= u |`high`|.
///
/// `FUSED` takes exact products by fused multiply-add, which is fast only in code compiled for it.
#[derive(Debug, Clone, Copy)]
pub struct DoubleDouble<const FUSED: bool> {
    pub(super) high: f64,
    pub(super) low: f64,
    pub(super) radius: f64,
}

/// The rounded sum and its exact error (Knuth).
#[inline(always)]
pub fn two_sum<T: Copy + Add<Output = T> + Sub<Output = T>>(left: T, right: T) -> (T, T) {
    let sum = left + right;
    let right_share = sum - left;
    (sum, (left - (sum - right_share)) + (right - right_share))
}

/// Two halves of at most 26 bits each (Veltkamp).
#[inline(always)]
fn halves<L: Lanes>(value: L) -> (L, L) {
    let lifted = value * value.constant(((1 << 27) + 1) as f64);
    let high = lifted - (lifted - value);
    (high, value - high)
}

/// The rounded product and its error, exact short of underflow (Dekker).
#[inline(always)]
pub(super) fn unfused_two_product<L: Lanes>(left: L, right: L) -> (L, L) {
    let product = left * right;
    let (a, b) = halves(left);
    let (c, d) = halves(right);
    (product, ((a * c - product) + a * d + b * c) + b * d)
}

/// The same, by fused multiply-add if `FUSED`.
#[inline(always)]
pub(super) fn two_product<const FUSED: bool>(left: f64, right: f64) -> (f64, f64) {
    #[cfg(feature = "std")]
    if FUSED {
        let product = left * right;
        return (product, left.mul_add(right, -product));
    }
    unfused_two_product(left, right)
}

impl<const FUSED: bool> DoubleDouble<FUSED> {
    /// The same number, for code that takes its products the other way.
    #[inline(always)]
    pub fn recast<const OTHER: bool>(self) -> DoubleDouble<OTHER> {
        DoubleDouble { high: self.high, low: self.low, radius: self.radius }
    }

    /// The exact sum of `leading` and a far smaller `rest`.
    #[inline(always)]
    fn folded(leading: f64, rest: f64, radius: f64) -> Self {
        let high = leading + rest;
        Self { high, low: rest - (high - leading), radius }
    }

    /// Folds the small `rest` into a rounded product.
    #[inline(always)]
    fn from_product(product: f64, rest: f64, inherited: f64) -> Self {
        Self::folded(product, rest, inherited + (PRODUCT_ERROR * product.abs() + UNDERFLOW))
    }
}

impl<const FUSED: bool> Number for DoubleDouble<FUSED> {
    type Uncertainty = Uncertain;

    #[inline(always)]
    fn exactly(value: f64) -> Self {
        Self { high: value, low: 0.0, radius: 0.0 }
    }

    #[inline(always)]
    fn product(left: f64, right: f64) -> Self {
        let (high, low) = two_product::<FUSED>(left, right);
        Self { high, low, radius: UNDERFLOW }
    }

    #[inline(always)]
    fn difference(left: f64, right: f64) -> Self {
        let (high, low) = two_sum(left, -right);
        Self { high, low, radius: 0.0 }
    }

    /// The rounded products are subtracted apart from their errors, both exactly, so that nearly
    /// parallel vectors keep a small radius.
    #[inline(always)]
    fn cross([ux, uy]: [f64; 2], [vx, vy]: [f64; 2]) -> Self {
        let (left, left_error) = two_product::<FUSED>(ux, vy);
        let (right, right_error) = two_product::<FUSED>(uy, vx);
        let sum = Self::difference(left, right).plus(&Self::difference(left_error, right_error));
        Self { radius: sum.radius + 2.0 * UNDERFLOW, ..sum }
    }

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        let (sum, error) = two_sum(self.high, other.high);
        let (high, low) = two_sum(sum, error + (self.low + other.low));
        Self {
            high,
            low,
            radius: self.radius + other.radius + SUM_ERROR * (self.high.abs() + other.high.abs()),
        }
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        self.plus(&other.negated())
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        let (product, error) = two_product::<FUSED>(self.high, other.high);
        let inherited =
            (self.high.abs() + self.radius) * other.radius + other.high.abs() * self.radius;
        Self::from_product(
            product,
            error + (self.high * other.low + self.low * other.high),
            inherited,
        )
    }

    #[inline(always)]
    fn by(&self, factor: f64) -> Self {
        let (product, error) = two_product::<FUSED>(self.high, factor);
        Self::from_product(product, error + self.low * factor, self.radius * factor.abs())
    }

    #[inline(always)]
    fn sign(&self) -> Result<Ordering, Uncertain> {
        sign_within(self.high, self.radius)
    }
}

impl<const FUSED: bool> Enclosure for DoubleDouble<FUSED> {
    type Coarse = RunningF64;

    #[inline(always)]
    fn coarse(&self) -> RunningF64 {
        RunningF64 { value: self.high, radius: self.radius + self.low.abs() }
    }

    #[inline(always)]
    fn from_coarse(RunningF64 { value, radius }: RunningF64) -> Self {
        Self { high: value, low: 0.0, radius }
    }

    #[inline(always)]
    fn to_scaled(&self) -> ScaledF64 {
        self.coarse().to_scaled()
    }

    #[inline(always)]
    fn from_scaled(number: ScaledF64) -> Self {
        Self::from_coarse(number.running())
    }

    #[inline(always)]
    fn radius(&self) -> ScaledF64 {
        ScaledF64::exactly(self.radius, 0)
    }

    #[inline(always)]
    fn negated(&self) -> Self {
        Self { high: -self.high, low: -self.low, radius: self.radius }
    }

    #[inline(always)]
    fn doubled(&self) -> Self {
        Self { high: 2.0 * self.high, low: 2.0 * self.low, radius: 2.0 * self.radius }
    }

    #[inline(always)]
    fn midpoint(&self) -> Self {
        Self { radius: 0.0, ..*self }
    }

    /// One Newton step from the f64 reciprocal.
    #[inline(always)]
    fn reciprocal(&self, _: Precision) -> Result<Self, Uncertain> {
        check_clear_of_zero(self.high.abs(), self.radius)?;
        let first = 1.0 / self.high;
        let (product, error) = two_product::<FUSED>(self.high, first);
        let residual = (1.0 - product) - error - self.low * first;
        let relative = HIGHER_ORDER * self.radius * first.abs() + RECIPROCAL_ERROR;
        Ok(Self::folded(first, first * residual, relative * first.abs()))
    }

    /// One Newton step from the f64 root.
    #[inline(always)]
    fn sqrt(&self, _: Precision) -> Result<Self, Uncertain> {
        check_clear_of_zero(self.high, self.radius)?;
        let first = sqrt(self.high);
        let (square, error) = two_product::<FUSED>(first, first);
        let residual = (self.high - square) - error + self.low;
        let radius = 0.5 * HIGHER_ORDER * self.radius / first + ROOT_ERROR * first;
        Ok(Self::folded(first, 0.5 * residual / first, radius))
    }
}
