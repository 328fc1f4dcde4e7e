//! One Newton step towards a common point of two ellipses, with a proven bound on its error.
//!
//! For each ellipse, whose semi-axes are a and b and whose direction is w:
//!
//! - G = (b along)² + (a across)² - (a b)² |w|² is the ellipse's quadratic, 0 on its outline.
//! - n is half of G's gradient, and N is its one-norm.
//! - H = a² |w|² bounds G's term of second order.
//! - L is a, plus the distances that went into G.
//!
//! Only G needs double-double.

use super::lane_pair::{LaneOutline, LanePair};
use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::lanes::{FloatLanes, LaneVector, Split, SplitVector};

/// The least radius ρ of the disc about a guess, over the smaller ellipse's major semi-axis.
const LEAST_RADIUS: f64 = 8.0 * ROUNDOFF;
/// The roundings in G and n count as if the disc were this much wider, over L.
const ROUNDING: f64 = 32.0 * ROUNDOFF;

/// A guess that is proven to be near a simple crossing, in the lanes of `is_proven`.
#[derive(Clone, Copy)]
pub struct Crossing<L: FloatLanes> {
    /// The guess, from the smaller ellipse's centre. The crossing is at `guess - step`.
    pub guess: LaneVector<L>,
    pub step: LaneVector<L>,
    /// The guess from each ellipse's centre, along and across its w, times |w|.
    in_axes: [SplitVector<L>; 2],
    /// A bound on the crossing's error. Nearly half of it is left for the roundings that follow.
    pub error: L,
    /// ρ. The crossing is nearer to the guess than this.
    pub radius: L,
    /// Whether the smaller outline enters the larger ellipse here, going counter-clockwise.
    pub is_entry: L::Mask,
    pub is_proven: L::Mask,
}

impl<L: FloatLanes> Crossing<L> {
    /// Takes the step from `on_circle`, a point of the frame where the smaller outline is the unit
    /// circle.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn near(pair: &LanePair<L>, on_circle: LaneVector<L>) -> Self {
        // Linearise each ellipse's quadratic at the guess.
        let [smaller, larger] = &pair.outlines;
        let guess = on_circle.stretched(smaller.axis_factors()).out_of_axes_of(smaller.direction);
        let SplitVector { high, low } = pair.offset;
        let moved = SplitVector::sum(guess, LaneVector { x: -high.x, y: -high.y });
        let in_axes = [
            SplitVector::resolved(guess, smaller.direction),
            SplitVector { low: moved.low - low, ..moved }.in_axes_of(larger.direction),
        ];
        let one = Linearisation::new(smaller, in_axes[0], guess.one_norm());
        let two = Linearisation::new(larger, in_axes[1], guess.one_norm() + high.one_norm());

        // Solve the two equations 2 n · step = G by Cramer's rule.
        let determinant = one.normal.cross(two.normal);
        let inverse = determinant.reciprocal();
        let step = (one.normal * two.residual - two.normal * one.residual).perpendicular()
            * inverse.by(0.5);

        // If the step and its error stay in the disc, Brouwer's theorem puts a common point there.
        let radius = step.one_norm().by(2.0) + smaller.a.by(LEAST_RADIUS);
        let error = (one.remainder(radius) * two.normal.one_norm())
            .plus_product(two.remainder(radius), one.normal.one_norm())
            * inverse.abs();
        let is_proven = error.is_under(radius.by(0.5));
        Self { guess, step, in_axes, error, radius, is_entry: determinant.is_negative(), is_proven }
    }

    /// The crossing from the centre of outline number `side`, along and across its w, times |w|.
    #[inline(always)]
    pub fn in_axes_of(&self, pair: &LanePair<L>, side: usize) -> SplitVector<L> {
        let SplitVector { high, low } = self.in_axes[side];
        SplitVector { high, low: low - self.step.in_axes_of(pair.outlines[side].direction) }
    }
}

/// One ellipse's quadratic and its gradient at a guess, with the sizes that the bound needs.
struct Linearisation<L> {
    /// G.
    residual: L,
    /// n.
    normal: LaneVector<L>,
    /// H.
    curvature: L,
    /// L.
    length_bound: L,
}

impl<L: FloatLanes> Linearisation<L> {
    /// `guess` is in the ellipse's own axes, times |w|. `distance` must be at least the guess's
    /// distance from the ellipse's centre.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn new(outline: &LaneOutline<L>, guess: SplitVector<L>, distance: L) -> Self {
        let &LaneOutline { a, b, direction, norm, .. } = outline;
        let along = guess.x().by(b);
        let across = guess.y().by(a);
        let axes = Split::product(a, b);
        let level = axes.times(axes).times(norm);
        Self {
            residual: along.times(along).plus(across.times(across)).less(level),
            normal: LaneVector { x: along.high * b, y: across.high * a }.out_of_axes_of(direction),
            curvature: a * a * norm.high,
            length_bound: distance + a,
        }
    }

    /// How far the true quadratic can be from its linearisation, within `radius` of the guess.
    #[inline(always)]
    fn remainder(&self, radius: L) -> L {
        let widened = radius + self.length_bound.by(ROUNDING);
        self.residual.abs().by(4.0 * ROUNDOFF).plus_product(self.curvature * widened, widened)
    }
}
