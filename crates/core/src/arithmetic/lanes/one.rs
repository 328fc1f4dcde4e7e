//! A single lane, for any processor.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::{FloatLanes, LANES, Lanes, Mask, THIRD_OF_UPPER_BITS, TWO_THIRDS_OF_BIAS};
use crate::arithmetic::double_double::two_product;
use crate::arithmetic::rounding::sqrt;

/// One f64. `FUSED` takes fused multiply-add, which is fast only in code compiled for it.
#[derive(Clone, Copy)]
pub struct One<const FUSED: bool>(pub f64);

macro_rules! operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<const FUSED: bool> $operator for One<FUSED> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul, Div div);

impl<const FUSED: bool> Neg for One<FUSED> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl<const FUSED: bool> Lanes for One<FUSED> {
    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        Self(value)
    }

    #[inline(always)]
    fn plus_product(self, left: Self, right: Self) -> Self {
        #[cfg(feature = "std")]
        if FUSED {
            return Self(left.0.mul_add(right.0, self.0));
        }
        self + left * right
    }

    #[inline(always)]
    fn minus_product(self, left: Self, right: Self) -> Self {
        self.plus_product(-left, right)
    }
}

impl Mask for bool {
    #[inline(always)]
    fn bits(self) -> u8 {
        self.into()
    }
}

impl<const FUSED: bool> FloatLanes for One<FUSED> {
    type Mask = bool;

    #[inline(always)]
    fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(sqrt(self.0))
    }

    #[inline(always)]
    fn is_under(self, other: Self) -> bool {
        self.0 < other.0
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        self.0 == other.0
    }

    #[inline(always)]
    fn select(mask: bool, yes: Self, no: Self) -> Self {
        if mask { yes } else { no }
    }

    #[inline(always)]
    fn two_product(self, other: Self) -> (Self, Self) {
        let (product, error) = two_product::<FUSED>(self.0, other.0);
        (Self(product), Self(error))
    }

    #[inline(always)]
    fn power_of_two(self) -> Self {
        Self(f64::from_bits(self.0.to_bits() & f64::INFINITY.to_bits()))
    }

    #[inline(always)]
    fn rough_cube_root(self) -> Self {
        Self(f64::from_bits((self.0.to_bits() >> 32) * THIRD_OF_UPPER_BITS + TWO_THIRDS_OF_BIAS))
    }

    #[inline(always)]
    fn unpacked(self) -> [f64; LANES] {
        [self.0; LANES]
    }
}
