//! Three numbers that go through the same operations, so that one vector register can hold them.

use core::array::from_fn;

use super::number::Number;
use super::space::dot_of;

/// Each operation is that of `N`, on each of the three.
pub trait Triple<N>: Sized {
    fn scaled(&self, factor: &N) -> Self;
    fn plus_scaled(&self, other: &Self, factor: &N) -> Self;
    fn minus_scaled(&self, other: &Self, factor: &N) -> Self;
    fn squares(&self) -> Self;
    /// Each term passes through at most 3 roundings.
    fn dot(&self, other: &Self) -> N;

    /// The sum of the three `triples`, each times its factor.
    #[inline(always)]
    fn combined([first, second, third]: &[Self; 3], factors: &[N; 3]) -> Self {
        first.scaled(&factors[0]).plus_scaled(second, &factors[1]).plus_scaled(third, &factors[2])
    }
}

impl<N: Number> Triple<N> for [N; 3] {
    #[inline(always)]
    fn scaled(&self, factor: &N) -> Self {
        [self[0].times(factor), self[1].times(factor), self[2].times(factor)]
    }

    #[inline(always)]
    fn plus_scaled(&self, other: &Self, factor: &N) -> Self {
        from_fn(
            #[inline(always)]
            |place| self[place].plus_product(&other[place], factor),
        )
    }

    #[inline(always)]
    fn minus_scaled(&self, other: &Self, factor: &N) -> Self {
        from_fn(
            #[inline(always)]
            |place| self[place].minus_product(&other[place], factor),
        )
    }

    #[inline(always)]
    fn squares(&self) -> Self {
        [self[0].squared(), self[1].squared(), self[2].squared()]
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> N {
        dot_of(self, other)
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod in_lanes {
    use super::Triple;
    use crate::arithmetic::Unbounded;
    use crate::arithmetic::lanes::{FloatLanes, Four, Lanes};

    /// The fourth lane is not used.
    impl Triple<Unbounded<true>> for Four {
        #[inline(always)]
        fn scaled(&self, factor: &Unbounded<true>) -> Self {
            self.by(factor.0)
        }

        #[inline(always)]
        fn plus_scaled(&self, other: &Self, factor: &Unbounded<true>) -> Self {
            self.plus_product(*other, self.constant(factor.0))
        }

        #[inline(always)]
        fn minus_scaled(&self, other: &Self, factor: &Unbounded<true>) -> Self {
            self.minus_product(*other, self.constant(factor.0))
        }

        #[inline(always)]
        fn squares(&self) -> Self {
            *self * *self
        }

        #[inline(always)]
        fn dot(&self, other: &Self) -> Unbounded<true> {
            let [first, second, third, _] = (*self * *other).unpacked();
            Unbounded(first + second + third)
        }
    }
}
