//! Four lanes, with AVX2 and fused multiply-add.

use core::arch::x86_64::{__m256d, _CMP_EQ_OQ, _CMP_LT_OQ};
use core::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use pulp::cast;
use pulp::x86::V3;

use super::{FloatLanes, LANES, Lanes, Mask, THIRD_OF_UPPER_BITS, TWO_THIRDS_OF_BIAS};

/// Four f64s, with the proof that the processor has the instructions for them.
/// As a mask, it says yes in the lanes whose sign bit is set.
#[derive(Clone, Copy)]
pub struct Four(V3, __m256d);

impl Four {
    #[inline(always)]
    pub fn packed(simd: V3, values: [f64; 4]) -> Self {
        Self(simd, cast(values))
    }

    /// Turns one pair of neighbouring fields of four ellipses into a vector for each field.
    #[inline(always)]
    pub fn transposed(simd: V3, fields: [[f64; 2]; 4]) -> [Self; 2] {
        let even = simd.avx._mm256_set_m128d(cast(fields[2]), cast(fields[0]));
        let odd = simd.avx._mm256_set_m128d(cast(fields[3]), cast(fields[1]));
        [
            Self(simd, simd.avx._mm256_unpacklo_pd(even, odd)),
            Self(simd, simd.avx._mm256_unpackhi_pd(even, odd)),
        ]
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for Four {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0, self.0.avx.$instruction(self.1, other.1))
            }
        }
    )*};
}
operators!(Add add _mm256_add_pd, Sub sub _mm256_sub_pd);
operators!(Mul mul _mm256_mul_pd, Div div _mm256_div_pd);
operators!(BitAnd bitand _mm256_and_pd, BitOr bitor _mm256_or_pd);

impl Neg for Four {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(self.0, self.0.avx._mm256_xor_pd(self.1, self.constant(-0.0).1))
    }
}

impl Not for Four {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0, self.0.avx._mm256_xor_pd(self.1, cast([u64::MAX; 4])))
    }
}

impl Lanes for Four {
    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        Self(self.0, self.0.avx._mm256_set1_pd(value))
    }

    #[inline(always)]
    fn plus_product(self, left: Self, right: Self) -> Self {
        Self(self.0, self.0.fma._mm256_fmadd_pd(left.1, right.1, self.1))
    }

    #[inline(always)]
    fn minus_product(self, left: Self, right: Self) -> Self {
        Self(self.0, self.0.fma._mm256_fnmadd_pd(left.1, right.1, self.1))
    }
}

impl Mask for Four {
    #[inline(always)]
    fn bits(self) -> u8 {
        self.0.avx._mm256_movemask_pd(self.1) as u8
    }
}

impl FloatLanes for Four {
    type Mask = Self;

    #[inline(always)]
    fn abs(self) -> Self {
        Self(self.0, self.0.avx._mm256_andnot_pd(self.constant(-0.0).1, self.1))
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0, self.0.avx._mm256_sqrt_pd(self.1))
    }

    #[inline(always)]
    fn is_under(self, other: Self) -> Self {
        Self(self.0, self.0.avx._mm256_cmp_pd::<_CMP_LT_OQ>(self.1, other.1))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(self.0, self.0.avx._mm256_cmp_pd::<_CMP_EQ_OQ>(self.1, other.1))
    }

    #[inline(always)]
    fn select(mask: Self, yes: Self, no: Self) -> Self {
        Self(mask.0, mask.0.avx._mm256_blendv_pd(no.1, yes.1, mask.1))
    }

    #[inline(always)]
    fn two_product(self, other: Self) -> (Self, Self) {
        let product = self * other;
        (product, Self(self.0, self.0.fma._mm256_fmsub_pd(self.1, other.1, product.1)))
    }

    #[inline(always)]
    fn power_of_two(self) -> Self {
        self & self.constant(f64::INFINITY)
    }

    #[inline(always)]
    fn rough_cube_root(self) -> Self {
        let avx2 = self.0.avx2;
        let upper_bits = avx2._mm256_srli_epi64::<32>(cast(self.1));
        let third = avx2._mm256_mul_epu32(upper_bits, cast([THIRD_OF_UPPER_BITS; 4]));
        Self(self.0, cast(avx2._mm256_add_epi64(third, cast([TWO_THIRDS_OF_BIAS; 4]))))
    }

    #[inline(always)]
    fn unpacked(self) -> [f64; LANES] {
        cast(self.1)
    }
}
