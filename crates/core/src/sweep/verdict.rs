//! Whether a move hits, by the signs of polynomials in the given numbers.

use core::cmp::Ordering::{self, Equal, Less};

use super::filter::filtered;
use crate::arithmetic::Number;
use crate::arithmetic::dispatch::fused_or;
use crate::arithmetic::stages::{Predicate, decide};
use crate::collide::cubic::Outline;
use crate::collide::scaled_pair::ScaledPair;
use crate::collide::single::collide;
use crate::shape::{Ellipse, ShapeError, finite_step};

/// Whether two ellipses share a point at any time while the second moves by `step`, `[dx, dy]`.
///
/// The answer is exact, however thin they are and however long the step: the end is never
/// rounded. A step of 0 gives [`collide`](crate::collide). If both move, give the second's step
/// less the first's. The only error is a step that is not finite.
///
/// ```
/// use ellipse_lab_core::{Ellipse, collide_moving};
/// let wall = Ellipse::new(0.0, 0.0, 1e-9, 5.0)?;
/// let bullet = Ellipse::new(-10.0, 1.0, 0.1, 0.1)?;
/// assert!(collide_moving(&wall, &bullet, [20.0, 0.0])?);
/// assert!(!collide_moving(&wall, &bullet, [20.0, 9.0])?);
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
#[inline]
pub fn collide_moving(
    first: &Ellipse,
    second: &Ellipse,
    step: [f64; 2],
) -> Result<bool, ShapeError> {
    let verdict = fused_or(
        #[inline(always)]
        move || filtered(first, second, step).verdict(),
        || filtered(first, second, step).verdict(),
    );
    verdict.map_or_else(|| collide_moving_fallback(first, second, step), Ok)
}

#[cold]
#[inline(never)]
fn collide_moving_fallback(
    first: &Ellipse,
    second: &Ellipse,
    step: [f64; 2],
) -> Result<bool, ShapeError> {
    let is_at_rest = finite_step(step)? == [0.0; 2];
    Ok(if is_at_rest { collide(first, second) } else { decide(&Sweep::new(first, second, step)) })
}

/// A move whose step is finite and not 0. As a predicate, it asks whether the move hits.
#[derive(Clone, Copy)]
pub struct Sweep {
    /// The pair at the start.
    pub start: ScaledPair,
    /// In the same unit.
    pub step: [f64; 2],
}

/// One ellipse's quadratic form Q, times its direction's squared length.
struct Form<N> {
    /// Q(v) of the step v.
    of_step: N,
    /// Half the rate at which Q(r + t v) grows at t = 0.
    growth: N,
}

impl Sweep {
    #[inline(always)]
    pub fn new(first: &Ellipse, second: &Ellipse, step: [f64; 2]) -> Self {
        let pair = ScaledPair::new(first, second, Some(([1.0; 2], step)));
        let step = pair.image.map_or(step, |(_, scaled)| scaled);
        Self { start: ScaledPair { image: None, ..pair }, step }
    }

    /// The pair at exactly this time.
    #[inline(always)]
    pub fn at(&self, time: f64) -> ScaledPair {
        ScaledPair { image: Some(([time; 2], self.step)), ..self.start }
    }

    /// Whether the closest time is at or before that of `pair`.
    #[inline(always)]
    pub fn is_past_closest<N: Number>(&self, pair: &ScaledPair) -> Result<bool, N::Uncertainty> {
        let [one, two] = self.forms::<N>(pair);
        // The sign of growth₁ √Q₂(v) + growth₂ √Q₁(v).
        let signs = [one.growth.sign()?, two.growth.sign()?];
        if signs[0] == signs[1] {
            return Ok(signs[0] != Less);
        }
        let sizes = one.growth.squared().times(&two.of_step);
        let first_against_second = sizes.compare(&two.growth.squared().times(&one.of_step))?;
        Ok(match first_against_second {
            Ordering::Greater => signs[0] != Less,
            Less => signs[1] != Less,
            Equal => true,
        })
    }

    /// Whether they would meet if the move had no ends: |r × v| <= √Q₁(v) + √Q₂(v).
    #[inline(always)]
    fn line_hits<N: Number>(&self) -> Result<bool, N::Uncertainty> {
        let [one, two] = self.forms::<N>(&self.start).map(|form| form.of_step);
        let [x, y] = self.start.offset::<N>();
        let [first_norm, second_norm] = self.start.outlines.map(norm::<N>);
        let cross = x.by(self.step[1]).minus(&y.by(self.step[0]));
        let excess = cross.squared().times(&first_norm).times(&second_norm).minus(&one.plus(&two));
        Ok(excess.sign()? == Less || excess.squared().compare(&one.times(&two).by(4.0))?.is_le())
    }

    /// Both forms, each times the other's squared length too, so that they are in one unit.
    #[inline(always)]
    fn forms<N: Number>(&self, pair: &ScaledPair) -> [Form<N>; 2] {
        let [first, second] = pair.outlines;
        let offset = pair.offset::<N>();
        [self.form(first, &offset, &norm(second)), self.form(second, &offset, &norm(first))]
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn form<N: Number>(&self, [a, b, ux, uy]: Outline, [x, y]: &[N; 2], factor: &N) -> Form<N> {
        let step_along = N::cross(self.step, [-uy, ux]).by(b);
        let step_across = N::cross([ux, uy], self.step).by(a);
        let along = x.by(ux).plus(&y.by(uy)).by(b);
        let across = y.by(ux).minus(&x.by(uy)).by(a);
        Form {
            of_step: step_along.squared().plus(&step_across.squared()).times(factor),
            growth: along.times(&step_along).plus(&across.times(&step_across)).times(factor),
        }
    }
}

#[inline(always)]
fn norm<N: Number>([_, _, ux, uy]: Outline) -> N {
    N::product(ux, ux).plus(&N::product(uy, uy))
}

impl Predicate for Sweep {
    type Answer = bool;

    #[inline(always)]
    fn decide<N: Number>(&self) -> Result<bool, N::Uncertainty> {
        let end = self.at(1.0);
        let nearer_end = if self.is_past_closest::<N>(&self.start)? {
            &self.start
        } else if self.is_past_closest::<N>(&end)? {
            return self.line_hits::<N>();
        } else {
            &end
        };
        nearer_end.cubic::<N>().collide()
    }
}
