//! The quartic in plain f64, against a bound that is derived in advance.
//!
//! docs/derivations/ellipsoids.md counts the roundings, so the order of the operations here and in
//! `quartic` is part of a proof.

use super::quartic::{Body, Quartic, Subresultants};
use crate::arithmetic::dispatch::ALWAYS_FUSED;
use crate::arithmetic::space::minus;
use crate::arithmetic::triple::Triple;
use crate::arithmetic::{ROUNDOFF, RunningF64, Unbounded};
use crate::shape::Ellipsoid;

/// A coefficient's relative error is at most this times both ellipsoids' conditions.
const COEFFICIENT_ERROR: f64 = 320.0 * ROUNDOFF;
/// Up to this relative error, terms of second order stay under 1% of the first.
const MAX_ERROR: f64 = 1e-3;
/// The discriminant's terms add up to at most 576 times its size, and each has 6 coefficients.
const DISCRIMINANT_GROWTH: f64 = 3600.0;
/// Above all that underflow can lose in a coefficient, which is under 2^-860.
const UNDERFLOW: f64 = 1e-250;

/// The rounded quartic of a pair.
pub struct Estimate<const FUSED: bool> {
    quartic: Quartic<Unbounded<FUSED>>,
    /// The relative error of each coefficient of D and N, if it is at most [`MAX_ERROR`].
    error: f64,
}

/// What the filter has proven about the roots of P. At most one of these is true, unless the last
/// two both are.
#[derive(Clone, Copy)]
pub struct Roots {
    /// Two are positive and distinct, so the ellipsoids are separate.
    pub two_positive: bool,
    /// Two are complex, so the surfaces cross.
    pub two_complex: bool,
    /// No coefficient is negative, so the ellipsoids overlap.
    pub none_positive: bool,
}

impl Roots {
    /// The filter, with AVX2 and fused multiply-add where the processor has them.
    #[inline(always)]
    pub fn of(first: &Ellipsoid, second: &Ellipsoid) -> Self {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        if let Some(simd) = pulp::x86::V3::try_new() {
            use crate::arithmetic::{dispatch::vectorized, lanes::Four};
            return vectorized(
                simd,
                #[inline(always)]
                move || {
                    let pack =
                        |[u, v, w]: [Unbounded<true>; 3]| Four::packed(simd, [u.0, v.0, w.0, w.0]);
                    let offset = minus(second.centre(), first.centre());
                    Estimate::in_triples(first, second, offset, pack).roots()
                },
            );
        }
        Estimate::<ALWAYS_FUSED>::of(first, second).roots()
    }

    /// Whether the ellipsoids collide, if that is proven.
    #[inline(always)]
    pub fn verdict(self) -> Option<bool> {
        (self.two_positive | self.two_complex | self.none_positive).then_some(!self.two_positive)
    }
}

impl<const FUSED: bool> Estimate<FUSED> {
    #[inline(always)]
    pub fn of(first: &Ellipsoid, second: &Ellipsoid) -> Self {
        Self::at_offset(first, second, minus(second.centre(), first.centre()))
    }

    /// The same with this `offset` between the centres. Each of its parts may carry one rounding.
    #[inline(always)]
    pub fn at_offset(first: &Ellipsoid, second: &Ellipsoid, offset: [f64; 3]) -> Self {
        Self::in_triples(first, second, offset, |numbers| numbers)
    }

    #[inline(always)]
    fn in_triples<T: Triple<Unbounded<FUSED>>>(
        first: &Ellipsoid,
        second: &Ellipsoid,
        offset: [f64; 3],
        pack: impl Fn([Unbounded<FUSED>; 3]) -> T,
    ) -> Self {
        Self {
            quartic: Quartic::in_triples(&body(first), &body(second), &vector(offset), pack),
            error: COEFFICIENT_ERROR * first.condition() * second.condition(),
        }
    }

    /// It has no branch.
    #[inline(always)]
    pub fn roots(&self) -> Roots {
        let Quartic { d: [d0, d1, d2, d3], n: [n0, n1, n2] } = self.quartic;
        let sums = [d0.0 + d1.0, d1.0 + d2.0, d2.0 + d3.0];
        // One common factor keeps the discriminant, of degree 36 in length, within f64.
        let unit = 1.0 / (sums[1] + n1.0);
        let [d, c, b] = [(sums[0] - n0.0) * unit, (sums[1] - n1.0) * unit, (sums[2] - n2.0) * unit];
        let [d_size, b_size] = [(sums[0] + n0.0) * unit, (sums[2] + n2.0) * unit];
        let coefficients = [
            Unbounded(d0.0 * unit),
            Unbounded(d),
            Unbounded(c),
            Unbounded(b),
            Unbounded(d3.0 * unit),
        ];
        let discriminant = Subresultants::<Unbounded<FUSED>>::of(&coefficients).discriminant.0;

        // The size of c is 1, now that it has been divided out.
        let [d_bound, c_bound, b_bound] = [self.error * d_size, self.error, self.error * b_size];
        let size = b_size * d_size;
        let bound = DISCRIMINANT_GROWTH * self.error * (size * size);
        let is_sound = self.error <= MAX_ERROR;
        let has_negative = (b < -b_bound) | (c < -c_bound) | (d < -d_bound);
        Roots {
            two_positive: is_sound & (discriminant > bound) & has_negative,
            two_complex: is_sound & (discriminant < -bound),
            none_positive: is_sound & (b > b_bound) & (c > c_bound) & (d > d_bound),
        }
    }

    /// The coefficients with their bounds, if the bounds hold.
    #[inline]
    pub fn enclosed(&self) -> Option<Quartic<RunningF64>> {
        let enclose = |&Unbounded(value): &Unbounded<FUSED>| RunningF64 {
            value,
            radius: self.error * value + UNDERFLOW,
        };
        (self.error <= MAX_ERROR).then(|| self.quartic.map(enclose))
    }
}

#[inline(always)]
fn vector<const FUSED: bool>([x, y, z]: [f64; 3]) -> [Unbounded<FUSED>; 3] {
    [Unbounded(x), Unbounded(y), Unbounded(z)]
}

#[inline(always)]
fn body<const FUSED: bool>(ellipsoid: &Ellipsoid) -> Body<Unbounded<FUSED>> {
    let &[u, v, w] = ellipsoid.unit_axes();
    Body { semi_axes: ellipsoid.semi_axes(), axes: [vector(u), vector(v), vector(w)] }
}
