//! The test of one pair.

use super::filter::{Estimate, collide_by_running_bound};
use super::fused;
use super::integers::collide_in_integers;
use super::scaled_pair::ScaledPair;
use crate::arithmetic::Number;
use crate::arithmetic::dispatch::fused_or;
use crate::arithmetic::stages::{Predicate, Stage, decide_exactly, try_double_double};
use crate::shape::Ellipse;

/// Centres are close within a minor semi-axis over this. Anything above 1 + 4 u would be sound.
const CLOSE: f64 = 3.0;

/// Whether two closed, filled ellipses share a point. Touching and containment count.
///
/// The answer is exact for every valid input.
///
/// ```
/// use ellipse_lab_core::{Ellipse, collide};
/// let a = Ellipse::new(0.0, 0.0, 2.0, 1.0)?;
/// assert!(collide(&a, &Ellipse::new(3.0, 0.0, 1.0, 5.0)?));
/// assert!(!collide(&a, &Ellipse::new(3.0f64.next_up(), 0.0, 1.0, 5.0)?));
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
#[inline]
pub fn collide(first: &Ellipse, second: &Ellipse) -> bool {
    are_centres_close(first, second)
        || fused_or(
            #[inline(always)]
            move || collide_given(&fused::estimate(first, second), first, second).0,
            || collide_staged(first, second).0,
        )
}

/// Whether the second centre is well inside the first ellipse's inscribed circle, as it is for a
/// detection and its label. Few other pairs are that close, so the branch is easy to predict.
#[inline(always)]
pub fn are_centres_close(first: &Ellipse, second: &Ellipse) -> bool {
    let distance = (second.x() - first.x()).abs() + (second.y() - first.y()).abs();
    // `min` would also look for a NaN.
    let minor = if first.a() < first.b() { first.a() } else { first.b() };
    CLOSE * distance < minor
}

/// [`collide`], and the stage that settled it. It fuses nothing in the filter, so that the stage is
/// the same on every processor.
#[inline(always)]
pub fn collide_staged(first: &Ellipse, second: &Ellipse) -> (bool, Stage) {
    collide_given(&Estimate::of(first, second), first, second)
}

/// The f64 cubic of [`collide`] with no bound and no later stage, so it can be wrong.
/// It is the control that shows what the proof costs.
#[inline]
pub fn collide_unproven(first: &Ellipse, second: &Ellipse) -> bool {
    fused_or(
        #[inline(always)]
        move || fused::estimate(first, second).collide(),
        || Estimate::of(first, second).collide(),
    )
}

#[inline(always)]
fn collide_given(estimate: &Estimate<f64>, first: &Ellipse, second: &Ellipse) -> (bool, Stage) {
    if estimate.is_settled() {
        (estimate.collide(), Stage::Filter)
    } else {
        collide_fallback(first, second)
    }
}

/// The stages after the discriminant's sign was not proven.
#[cold]
#[inline(never)]
pub fn collide_fallback(first: &Ellipse, second: &Ellipse) -> (bool, Stage) {
    let is_in_range = first.is_in_range() && second.is_in_range();
    if is_in_range && let Some(verdict) = collide_by_running_bound(first, second) {
        return (verdict, Stage::Filter);
    }
    let pair = ScaledPair::new(first, second, None);
    if !is_in_range && let Some(verdict) = pair.filtered() {
        return (verdict, Stage::Rescaled);
    }
    match try_double_double(&Collide(pair)) {
        Some(verdict) => (verdict, Stage::Wide),
        None => (collide_exactly(&pair), Stage::Exact),
    }
}

pub fn collide_exactly(pair: &ScaledPair) -> bool {
    collide_in_integers(pair).unwrap_or_else(|| decide_exactly(&Collide(*pair)))
}

pub struct Collide(pub ScaledPair);

impl Predicate for Collide {
    type Answer = bool;

    #[inline(always)]
    fn decide<N: Number>(&self) -> Result<bool, N::Uncertainty> {
        self.0.cubic::<N>().collide()
    }
}
