//! The filter on four pairs at a time, with AVX2 and FMA.

use core::arch::x86_64::{__m256d, _CMP_GT_OQ, _CMP_LT_OQ};
use core::ops::{Add, Mul, Sub};

use pulp::cast;
use pulp::x86::V3;

use super::filter::{Cached, Estimate, Lanes, cached};
use super::unsure::Waiting;
use crate::shape::Ellipse;

/// Four f64s, with the proof that the processor has the instructions for them.
#[derive(Clone, Copy)]
struct Four(V3, __m256d);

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
operators!(Add add _mm256_add_pd, Sub sub _mm256_sub_pd, Mul mul _mm256_mul_pd);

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

/// Turns one pair of neighbouring fields of four ellipses into a vector for each field.
#[inline(always)]
fn transpose(simd: V3, fields: [[f64; 2]; 4]) -> [Four; 2] {
    let even = simd.avx._mm256_set_m128d(cast(fields[2]), cast(fields[0]));
    let odd = simd.avx._mm256_set_m128d(cast(fields[3]), cast(fields[1]));
    [
        Four(simd, simd.avx._mm256_unpacklo_pd(even, odd)),
        Four(simd, simd.avx._mm256_unpackhi_pd(even, odd)),
    ]
}

#[inline(always)]
fn load(simd: V3, [a, b, c, d]: &[Ellipse; 4]) -> Cached<Four> {
    let a = cached(a);
    let b = cached(b);
    let c = cached(c);
    let d = cached(d);
    [
        transpose(simd, [a[0], b[0], c[0], d[0]]),
        transpose(simd, [a[1], b[1], c[1], d[1]]),
        transpose(simd, [a[2], b[2], c[2], d[2]]),
    ]
}

/// The scalar filter's `is_settled` and `collide`, a bit for each lane.
#[inline(always)]
pub(super) fn settled_and_collide(
    simd: V3,
    firsts: &[Ellipse; 4],
    seconds: &[Ellipse; 4],
) -> (i32, i32) {
    let estimate = Estimate::new(load(simd, firsts), load(simd, seconds));
    let avx = simd.avx;
    let size = avx._mm256_andnot_pd(avx._mm256_set1_pd(-0.0), estimate.discriminant.1);
    let above_bound = avx._mm256_cmp_pd::<_CMP_GT_OQ>(size, estimate.bound.1);
    let finite = avx._mm256_cmp_pd::<_CMP_LT_OQ>(size, avx._mm256_set1_pd(f64::INFINITY));
    let is_positive = |value: Four, size: Four| {
        let error =
            avx._mm256_andnot_pd(avx._mm256_set1_pd(-0.0), (size * estimate.relative_bound).1);
        avx._mm256_cmp_pd::<_CMP_GT_OQ>(value.1, error)
    };
    let deep = avx._mm256_and_pd(
        is_positive(estimate.b, estimate.b_size),
        is_positive(estimate.c, estimate.c_size),
    );
    let apart =
        avx._mm256_andnot_pd(estimate.discriminant.1, avx._mm256_or_pd(estimate.b.1, estimate.c.1));
    (
        avx._mm256_movemask_pd(avx._mm256_or_pd(avx._mm256_and_pd(above_bound, finite), deep)),
        avx._mm256_movemask_pd(apart) ^ 0b1111,
    )
}

/// Each four-bit mask as bools.
const UNPACKED: [[bool; 4]; 16] = {
    let mut table = [[false; 4]; 16];
    let mut mask = 0;
    while mask < 16 {
        table[mask] = [mask & 1 != 0, mask & 2 != 0, mask & 4 != 0, mask & 8 != 0];
        mask += 1;
    }
    table
};

/// Fills in the verdicts of as many whole fours as there are, and says how many verdicts that is:
/// none if the processor lacks the instructions.
pub fn collide_fours(firsts: &[Ellipse], seconds: &[Ellipse], verdicts: &mut [bool]) -> usize {
    let Some(simd) = V3::try_new() else { return 0 };
    let mut waiting = Waiting::new();
    simd.vectorize(
        #[inline(always)]
        || {
            let fours = firsts.as_chunks().0.iter().zip(seconds.as_chunks().0);
            for (index, (firsts, seconds)) in fours.enumerate() {
                let (settled, collide) = settled_and_collide(simd, firsts, seconds);
                verdicts.as_chunks_mut().0[index] = UNPACKED[collide as usize & 0b1111];
                if settled != 0b1111 {
                    hold(&mut waiting, !settled & 0b1111, 4 * index, [firsts, seconds], verdicts);
                }
            }
        },
    );
    waiting.finish(verdicts);
    firsts.len() / 4 * 4
}

/// Hands on each pair whose bit is set in `lanes`. The first lane's verdict is at `start`.
#[cold]
#[inline(never)]
fn hold(
    waiting: &mut Waiting,
    mut lanes: i32,
    start: usize,
    [firsts, seconds]: [&[Ellipse; 4]; 2],
    verdicts: &mut [bool],
) {
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize;
        waiting.add(start + lane, &firsts[lane], &seconds[lane], verdicts);
        lanes &= lanes - 1;
    }
}
