//! The root of the pencil's cubic at which the trigonometric polynomial is split into lines.

use core::cmp::Ordering::Greater;

use super::newton::guess::isolated_root;
use super::trig_polynomial::TrigPolynomial;
use crate::arithmetic::lanes::One;
use crate::arithmetic::{Enclosure, Number, Precision, ScaledF64, Uncertain};
use crate::collide::cubic::Cubic;

/// The pencil's cubic y³ + p y + q: the determinant of its member at y, negated.
pub struct DepressedCubic<R> {
    p: R,
    q: R,
}

/// A simple root, and the cubic's slope there.
pub struct Root<R: Enclosure> {
    pub value: R,
    pub slope: R::Coarse,
}

impl<R: Enclosure> DepressedCubic<R> {
    /// From the trigonometric polynomial, which suits two ellipses that nearly coincide.
    #[inline(always)]
    pub fn of_polynomial(
        TrigPolynomial { alpha, beta, gamma, delta, e }: &TrigPolynomial<R>,
    ) -> Self {
        let gg = gamma.squared();
        let dd = delta.squared();
        let ee = e.squared();
        let first = gg.plus(&dd);
        let second = alpha.squared().plus(&beta.squared());
        let mixed = alpha.times(&gg.minus(&dd)).plus(&beta.times(&gamma.times(delta)).doubled());
        Self {
            p: first.minus(&second).minus(&ee.by(3.0)),
            q: second.minus(&ee).doubled().plus(&first).times(e).minus(&mixed),
        }
    }

    /// From the characteristic cubic in t, with y = 6 d2 t + 2 b. That suits needles.
    #[inline(always)]
    pub fn of_cubic(Cubic { d1, d2, b, c, .. }: &Cubic<R>) -> Self {
        let e2 = d2.by(3.0);
        let bb = b.squared();
        let difference = e2.times(c).minus(&bb);
        let leading =
            e2.squared().times(d1).minus(&b.times(&difference)).by(3.0).minus(&bb.times(b));
        Self { p: difference.by(12.0), q: leading.by(8.0) }
    }

    #[inline(always)]
    pub fn tighter(self, other: Self) -> Self {
        Self { p: self.p.tighter(other.p), q: self.q.tighter(other.q) }
    }

    /// The root whose sign is opposite to q's. It lies farthest from the other two, so rounding
    /// moves it least. It declines at a triple root.
    ///
    /// From a guess y with Newton step s, a root is at y - Δ where Δ = s + Δ² (3y - Δ) / slope. If
    /// |Δ (3y - Δ) / slope| < 1/2 for all |Δ| <= 2 |s|, the right side maps that range into itself,
    /// so it holds such a Δ.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn isolated_root(&self, precision: Precision) -> Result<Root<R>, Uncertain> {
        let Self { p, q } = self;
        let mut guess = R::from_scaled(guess_isolated_root(p.to_scaled(), q.to_scaled()));
        for _ in 0..precision.newton_steps() {
            let square = guess.squared();
            let residual = square.plus(p).times(&guess).plus(q);
            let slope = square.by(3.0).plus(p);
            guess = guess.minus(&residual.times(&slope.reciprocal(precision)?)).midpoint();
        }
        let residual = guess.squared().plus(p).times(&guess).plus(q).coarse();
        let y = guess.coarse();
        let inverse_slope = y.squared().by(3.0).plus(&p.coarse()).reciprocal(precision)?;
        let step = residual.times(&inverse_slope);
        let range = step.doubled().symmetric_hull();
        let contraction = y.by(3.0).minus(&range).times(&range).times(&inverse_slope);
        if R::Coarse::exactly(0.5).compare(&contraction.symmetric_hull())? != Greater {
            return Err(Uncertain);
        }
        let value = guess.minus(&R::from_coarse(step.plus(&contraction.times(&range))));
        let slope = value.coarse().squared().by(3.0).plus(&p.coarse());
        slope.sign()?;
        Ok(Root { value, slope })
    }
}

/// That root to about 50 bits. Nothing rests on it but speed, and the rise of multiprecision's
/// precision; a NaN is replaced by 0.
#[inline(always)]
fn guess_isolated_root(p: ScaledF64, q: ScaledF64) -> ScaledF64 {
    let unit = (p.exponent / 2).max(q.exponent / 3);
    let [p, q] = [p.value_over(2 * unit), q.value_over(3 * unit)];
    let One(y) = isolated_root(One::<false>(p), One(q));
    ScaledF64::exactly(if y.is_finite() { y } else { 0.0 }, unit)
}
