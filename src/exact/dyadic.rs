//! Exact numbers of the form integer times a power of two.

use core::cmp::Ordering;
use core::convert::Infallible;

use dashu_int::IBig;

use super::Number;

/// `mantissa` 2^`exponent`.
#[derive(Debug, Clone)]
pub struct Dyadic {
    mantissa: IBig,
    exponent: i64,
}

impl Dyadic {
    /// Applies `operation` to the two mantissas, brought to the lower exponent.
    #[inline(always)]
    fn aligned(&self, other: &Self, operation: impl Fn(&IBig, &IBig) -> IBig) -> Self {
        // A zero takes the other's exponent, so that it widens nothing.
        let (left, right) = match (self.mantissa.is_zero(), other.mantissa.is_zero()) {
            (true, _) => (other.exponent, other.exponent),
            (_, true) => (self.exponent, self.exponent),
            _ => (self.exponent, other.exponent),
        };
        let shift = left.abs_diff(right) as usize;
        let mantissa = match left.cmp(&right) {
            Ordering::Equal => operation(&self.mantissa, &other.mantissa),
            Ordering::Less => operation(&self.mantissa, &(&other.mantissa << shift)),
            Ordering::Greater => operation(&(&self.mantissa << shift), &other.mantissa),
        };
        Self { mantissa, exponent: left.min(right) }
    }
}

impl Number for Dyadic {
    type Doubt = Infallible;

    #[inline]
    fn exactly(value: f64) -> Self {
        let (fraction, biased) = (value.to_bits() as i64 & ((1 << 52) - 1), (value.to_bits() >> 52) as i64 & 0x7ff);
        let size = if biased == 0 { fraction } else { fraction | 1 << 52 };
        let zeros = size.trailing_zeros().min(52);
        let odd = if value < 0.0 { -(size >> zeros) } else { size >> zeros };
        Self { mantissa: IBig::from(odd), exponent: biased.max(1) - 1075 + i64::from(zeros) }
    }

    fn plus(&self, other: &Self) -> Self {
        self.aligned(other, |left, right| left + right)
    }

    fn minus(&self, other: &Self) -> Self {
        self.aligned(other, |left, right| left - right)
    }

    fn times(&self, other: &Self) -> Self {
        Self { mantissa: &self.mantissa * &other.mantissa, exponent: self.exponent + other.exponent }
    }

    fn sign(&self) -> Result<Ordering, Infallible> {
        Ok(self.mantissa.cmp(&IBig::ZERO))
    }
}
