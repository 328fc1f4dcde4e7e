//! Exact numbers of the form integer times a power of two.

use alloc::borrow::Cow;
use core::cmp::Ordering;
use core::convert::Infallible;

use dashu_int::IBig;

use super::number::Number;

/// `mantissa` 2^`exponent`.
#[derive(Debug, Clone)]
pub struct Dyadic {
    mantissa: Mantissa,
    exponent: i64,
}

/// Exact contacts mostly come from short numbers, which the processor's own
/// integers handle far faster.
#[derive(Debug, Clone)]
enum Mantissa {
    Short(i128),
    Big(IBig),
}

use Mantissa::{Big, Short};

impl Dyadic {
    /// The exponent of the lowest bit that is set in `value`.
    #[inline(always)]
    pub(super) fn lowest_bit(value: f64) -> i64 {
        Self::exactly(value).exponent
    }

    /// The mantissa and the exponent.
    pub(super) fn parts(&self) -> (IBig, i64) {
        (self.big().into_owned(), self.exponent)
    }

    #[inline(always)]
    fn big(&self) -> Cow<'_, IBig> {
        match &self.mantissa {
            Short(short) => Cow::Owned(IBig::from(*short)),
            Big(big) => Cow::Borrowed(big),
        }
    }

    #[inline(always)]
    fn is_zero(&self) -> bool {
        self.sign() == Ok(Ordering::Equal)
    }

    /// Applies an operation to the two mantissas, brought to the lower exponent:
    /// `short` if all fits, else `big`.
    #[inline(always)]
    fn aligned(
        &self,
        other: &Self,
        short: fn(i128, i128) -> Option<i128>,
        big: fn(&IBig, &IBig) -> IBig,
    ) -> Self {
        // A zero takes the other's exponent, so that it widens nothing.
        let (left, right) = match (self.is_zero(), other.is_zero()) {
            (true, _) => (other.exponent, other.exponent),
            (_, true) => (self.exponent, self.exponent),
            _ => (self.exponent, other.exponent),
        };
        let exponent = left.min(right);
        let shifts = [left.abs_diff(exponent) as usize, right.abs_diff(exponent) as usize];
        let lifted = |value: i128, shift| {
            (shift < value.unsigned_abs().leading_zeros() as usize).then(|| value << shift)
        };
        if let (Short(left), Short(right)) = (&self.mantissa, &other.mantissa)
            && let (Some(left), Some(right)) = (lifted(*left, shifts[0]), lifted(*right, shifts[1]))
            && let Some(result) = short(left, right)
        {
            return Self { mantissa: Short(result), exponent };
        }
        Self { mantissa: Big(self.shifted_apart(other, shifts, big)), exponent }
    }

    #[inline(never)]
    fn shifted_apart(
        &self,
        other: &Self,
        shifts: [usize; 2],
        operation: fn(&IBig, &IBig) -> IBig,
    ) -> IBig {
        let left = self.big();
        let right = other.big();
        match shifts {
            [0, 0] => operation(&left, &right),
            [0, shift] => operation(&left, &(&*right << shift)),
            [shift, _] => operation(&(&*left << shift), &right),
        }
    }
}

impl Number for Dyadic {
    type Uncertainty = Infallible;

    #[inline]
    fn exactly(value: f64) -> Self {
        let fraction = value.to_bits() as i64 & ((1 << 52) - 1);
        let biased = (value.to_bits() >> 52) as i64 & 0x7ff;
        let size = if biased == 0 { fraction } else { fraction | 1 << 52 };
        let zeros = size.trailing_zeros().min(52);
        let odd = if value < 0.0 { -(size >> zeros) } else { size >> zeros };
        Self { mantissa: Short(odd.into()), exponent: biased.max(1) - 1075 + i64::from(zeros) }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn plus(&self, other: &Self) -> Self {
        self.aligned(other, i128::checked_add, |left, right| left + right)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn minus(&self, other: &Self) -> Self {
        self.aligned(other, i128::checked_sub, |left, right| left - right)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn times(&self, other: &Self) -> Self {
        let exponent = self.exponent + other.exponent;
        if let (Short(left), Short(right)) = (&self.mantissa, &other.mantissa)
            && let Some(product) = left.checked_mul(*right)
        {
            return Self { mantissa: Short(product), exponent };
        }
        Self {
            mantissa: Big(self.shifted_apart(other, [0, 0], |left, right| left * right)),
            exponent,
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn sign(&self) -> Result<Ordering, Infallible> {
        Ok(match &self.mantissa {
            Short(short) => short.cmp(&0),
            Big(big) => big.cmp(&IBig::ZERO),
        })
    }
}
