//! The larger ellipse's equation on the smaller outline, in plain f64 with a bound on its error.

use super::lane_pair::LanePair;
use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::lanes::{FloatLanes, SplitVector};

/// Each coefficient's error ε is at most this times Z. The derivation needs 12 u.
const COEFFICIENT_ERROR: f64 = 16.0 * ROUNDOFF;

/// f = α (x² - y²) + 2β x y + 2γ x + 2δ y + 3e on the unit circle, which stands for the smaller
/// outline. It is |M (x, y) + t|² - 1, where M and t lead to the frame in which the larger outline
/// is the unit circle.
pub struct Polynomial<L> {
    pub(super) alpha: L,
    pub(super) beta: L,
    pub(super) gamma: L,
    pub(super) delta: L,
    pub(super) e: L,
    /// The pencil's cubic is y³ + p y + q.
    pub(super) p: L,
    pub(super) q: L,
    /// ε.
    error: L,
}

/// The symmetric matrix of a conic.
pub(super) struct Member<L> {
    pub xx: L,
    pub xy: L,
    pub xz: L,
    pub yy: L,
    pub yz: L,
    pub zz: L,
}

impl<L: FloatLanes> Polynomial<L> {
    #[inline(always)]
    pub fn of(pair: &LanePair<L>) -> Self {
        // Double-double resolves the two vectors, so that each entry has a small relative error.
        let [smaller, larger] = &pair.outlines;
        let to_circle = larger.circle_factors();
        let axes = smaller.axis_factors();
        let turn = SplitVector::resolved(smaller.direction, larger.direction).rounded();
        let first_column = turn.stretched(to_circle) * axes.x;
        let second_column = turn.perpendicular().stretched(to_circle) * axes.y;
        let minus_t = pair.offset.in_axes_of(larger.direction).rounded().stretched(to_circle);

        let xx = first_column.dot(first_column);
        let yy = second_column.dot(second_column);
        let tt = minus_t.dot(minus_t);
        let one = xx.constant(1.0);
        let alpha = (xx - yy).by(0.5);
        let beta = first_column.dot(second_column);
        let gamma = -first_column.dot(minus_t);
        let delta = -second_column.dot(minus_t);
        let e = ((xx + yy).by(0.5) + (tt - one)).by(1.0 / 3.0);

        let linear = (gamma * gamma).plus_product(delta, delta);
        let quadratic = (alpha * alpha).plus_product(beta, beta);
        let mixed = (alpha * (gamma * gamma).minus_product(delta, delta))
            .plus_product(beta.by(2.0), gamma * delta);
        Self {
            alpha,
            beta,
            gamma,
            delta,
            e,
            p: (linear - quadratic).minus_product(e.by(3.0), e),
            q: (-mixed).plus_product(e, quadratic.minus_product(e, e).by(2.0) + linear),
            error: (xx + yy + (tt + one)).by(COEFFICIENT_ERROR),
        }
    }

    /// The pencil's member at `y`, which equals f on the circle.
    #[inline(always)]
    pub(super) fn member(&self, y: L) -> Member<L> {
        let added = self.e + y;
        Member {
            xx: added + self.alpha,
            xy: self.beta,
            xz: self.gamma,
            yy: added - self.alpha,
            yz: self.delta,
            zz: self.e.by(2.0) - y,
        }
    }

    /// Whether 4p³ + 27q² is proven positive. The cubic then has one real root, so the outlines
    /// have exactly two common points.
    #[inline(always)]
    pub(super) fn has_two_zeros(&self) -> L::Mask {
        let Self { alpha, beta, gamma, delta, e, p, q, error } = *self;
        let size = alpha.abs().max(beta.abs()).max(gamma.abs().max(delta.abs())).max(e.abs());
        let size = size + error;
        let least_p = p - (size * error).by(16.0);
        let least_q = (q.abs() - (size * size * error).by(40.0)).max(q.constant(0.0));
        // The 0.001 covers the roundings of this comparison.
        (least_p * least_p * least_p).by(-4.001).is_under((least_q * least_q).by(27.0))
    }

    /// Whether f is proven to stay under `level`, which is from 0 to 1e-9.
    ///
    /// It does if some member, plus a multiple of the identity, is negative definite. If any is,
    /// then so is the one at the cubic's local maximum. Gaussian elimination tests that.
    #[inline(always)]
    pub fn stays_under(&self, level: L) -> L::Mask {
        let shift = self.error.by(5.0) - level.by(0.5);
        let y = -self.p.by(-1.0 / 3.0).max(level.constant(0.0)).sqrt();
        let Member { xx, xy, xz, yy, yz, zz } = self.member(y);
        let first_pivot = xx + shift;
        let [second_share, third_share] = [xy / first_pivot, xz / first_pivot];
        let second_pivot = (yy + shift).minus_product(second_share, xy);
        let rest = yz.minus_product(second_share, xz);
        let third_pivot =
            (zz + shift).minus_product(third_share, xz).minus_product(rest / second_pivot, rest);
        first_pivot.is_negative() & second_pivot.is_negative() & third_pivot.is_negative()
    }

    /// A lower bound on the mean of -f round the circle.
    #[inline(always)]
    pub fn least_mean_depth(&self) -> L {
        (self.e + self.error).by(-3.0)
    }
}
