//! A double-double with a running bound on its error.

use core::cmp::Ordering;

use super::{Number, ROUNDOFF, UNDERFLOW, Unsure, sign_within};

/// In a sum, adding the low parts loses u² (|x| + |y|), and adding the high parts'
/// error 2 u² (|x| + |y|).
const SUM_ERROR: f64 = 4.0 * ROUNDOFF * ROUNDOFF;
/// In a product, in units of u² |x y|: each cross term loses 1, their sum 2, adding the high parts'
/// error 3, and leaving out the product of the low parts 1. That makes 8.
const PRODUCT_ERROR: f64 = 9.0 * ROUNDOFF * ROUNDOFF;

/// The exact result is within `radius` of `high + low`, and |`low`| <= u |`high`|.
///
/// `FUSED` takes exact products by fused multiply-add, which is fast only in code compiled for it.
#[derive(Debug, Clone, Copy)]
pub struct Wide<const FUSED: bool> {
    pub(super) high: f64,
    pub(super) low: f64,
    pub(super) radius: f64,
}

/// The rounded sum and its exact error (Knuth).
#[inline(always)]
fn two_sum(left: f64, right: f64) -> (f64, f64) {
    let sum = left + right;
    let right_share = sum - left;
    (sum, (left - (sum - right_share)) + (right - right_share))
}

/// Two halves of at most 26 bits each (Veltkamp).
#[inline(always)]
fn halves(value: f64) -> (f64, f64) {
    let lifted = value * ((1 << 27) + 1) as f64;
    let high = lifted - (lifted - value);
    (high, value - high)
}

impl<const FUSED: bool> Wide<FUSED> {
    /// The rounded product and its error, exact short of underflow (Dekker).
    #[inline(always)]
    fn two_product(left: f64, right: f64) -> (f64, f64) {
        let product = left * right;
        #[cfg(feature = "std")]
        if FUSED {
            return (product, left.mul_add(right, -product));
        }
        let (a, b) = halves(left);
        let (c, d) = halves(right);
        (product, ((a * c - product) + a * d + b * c) + b * d)
    }

    /// Folds the small `rest` into a rounded product.
    #[inline(always)]
    fn from_product(product: f64, rest: f64, inherited: f64) -> Self {
        let high = product + rest;
        Self {
            high,
            low: rest - (high - product),
            radius: inherited + (PRODUCT_ERROR * product.abs() + UNDERFLOW),
        }
    }
}

impl<const FUSED: bool> Number for Wide<FUSED> {
    type Doubt = Unsure;

    #[inline(always)]
    fn exactly(value: f64) -> Self {
        Self { high: value, low: 0.0, radius: 0.0 }
    }

    #[inline(always)]
    fn product(left: f64, right: f64) -> Self {
        let (high, low) = Self::two_product(left, right);
        Self { high, low, radius: UNDERFLOW }
    }

    #[inline(always)]
    fn difference(left: f64, right: f64) -> Self {
        let (high, low) = two_sum(left, -right);
        Self { high, low, radius: 0.0 }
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
        self.plus(&Self { high: -other.high, low: -other.low, radius: other.radius })
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        let (product, error) = Self::two_product(self.high, other.high);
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
        let (product, error) = Self::two_product(self.high, factor);
        Self::from_product(product, error + self.low * factor, self.radius * factor.abs())
    }

    #[inline(always)]
    fn sign(&self) -> Result<Ordering, Unsure> {
        sign_within(self.high, self.radius)
    }
}
