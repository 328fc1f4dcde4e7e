//! The filter on four pairs at a time, with AVX2 and FMA.

use core::arch::x86_64::_MM_HINT_T0;

use pulp::x86::V3;

use super::fallback::FallbackQueue;
use super::filter::{Cached, Estimate, cached};
use crate::arithmetic::lanes::{FloatLanes, Four, Lanes, Mask};
use crate::shape::Ellipse;

const ALL_LANES: u8 = 0b1111;

/// How many ellipses ahead to ask memory for.
const AHEAD: usize = 32;

#[inline(always)]
fn load(simd: V3, [a, b, c, d]: &[Ellipse; 4]) -> Cached<Four> {
    let a = cached(a);
    let b = cached(b);
    let c = cached(c);
    let d = cached(d);
    [
        Four::transposed(simd, [a[0], b[0], c[0], d[0]]),
        Four::transposed(simd, [a[1], b[1], c[1], d[1]]),
        Four::transposed(simd, [a[2], b[2], c[2], d[2]]),
    ]
}

/// The scalar filter's `is_discriminant_proven`, `is_deep` and `collide`, each with a bit for each
/// lane.
impl Estimate<Four> {
    #[inline(always)]
    fn proven_discriminant_lanes(&self) -> u8 {
        let size = self.discriminant.abs();
        (self.bound.is_under(size) & size.is_under(size.constant(f64::INFINITY))).bits()
    }

    #[inline(always)]
    fn deep_lanes(&self) -> u8 {
        let b_is_positive = (self.b_size.abs() * self.relative_bound).is_under(self.b);
        let c_is_positive = (self.c_size.abs() * self.relative_bound).is_under(self.c);
        (b_is_positive & c_is_positive).bits()
    }

    #[inline(always)]
    fn colliding_lanes(&self) -> u8 {
        ((self.b | self.c) & !self.discriminant).bits() ^ ALL_LANES
    }
}

/// The lanes that the filter settles, and those in which it says that they collide.
#[inline(always)]
pub fn settled_and_collide(simd: V3, firsts: &[Ellipse; 4], seconds: &[Ellipse; 4]) -> (u8, u8) {
    let estimate = Estimate::new(load(simd, firsts), load(simd, seconds));
    let proven = estimate.proven_discriminant_lanes();
    let settled = if proven == ALL_LANES { proven } else { proven | estimate.deep_lanes() };
    (settled, estimate.colliding_lanes())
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

/// Fills in the verdicts of as many groups of four as there are, and says how many verdicts that
/// is: none if the processor lacks the instructions.
pub fn collide_fours(firsts: &[Ellipse], seconds: &[Ellipse], verdicts: &mut [bool]) -> usize {
    let Some(simd) = V3::try_new() else { return 0 };
    let mut queue = FallbackQueue::new();
    simd.vectorize(
        #[inline(always)]
        || {
            let fours = firsts.as_chunks().0.iter().zip(seconds.as_chunks().0);
            for (index, (firsts, seconds)) in fours.enumerate() {
                fetch_ahead(simd, firsts);
                fetch_ahead(simd, seconds);
                let (settled, collide) = settled_and_collide(simd, firsts, seconds);
                verdicts.as_chunks_mut().0[index] = UNPACKED[collide as usize & 0b1111];
                if settled != ALL_LANES {
                    enqueue(
                        &mut queue,
                        settled ^ ALL_LANES,
                        4 * index,
                        [firsts, seconds],
                        verdicts,
                    );
                }
            }
        },
    );
    queue.finish(verdicts);
    firsts.len() / 4 * 4
}

/// Asks for the cache lines of a later group of four. A long list is limited by memory, not by
/// arithmetic.
#[inline(always)]
fn fetch_ahead(simd: V3, four: &[Ellipse; 4]) {
    const CACHE_LINE: usize = 64;
    let later = four.as_ptr().wrapping_add(AHEAD).cast::<i8>();
    for line in 0..size_of_val(four) / CACHE_LINE {
        simd.sse._mm_prefetch::<_MM_HINT_T0>(later.wrapping_add(line * CACHE_LINE));
    }
}

/// Hands on each pair whose bit is set in `lanes`. The first lane's verdict is at `start`.
#[cold]
#[inline(never)]
fn enqueue(
    queue: &mut FallbackQueue,
    mut lanes: u8,
    start: usize,
    [firsts, seconds]: [&[Ellipse; 4]; 2],
    verdicts: &mut [bool],
) {
    while lanes != 0 {
        let lane = lanes.trailing_zeros() as usize;
        queue.add(start + lane, &firsts[lane], &seconds[lane], verdicts);
        lanes &= lanes - 1;
    }
}
