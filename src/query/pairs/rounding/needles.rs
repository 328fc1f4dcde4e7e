//! Corrects the grade of a wrong gap or verdict when the pair has a turned needle in it.
//!
//! A *turned needle* is a very thin shape that does not lie along the axes, so that rounding its
//! direction or its quaternion turns it. A wrong gap is usually graded by the gap's first-order
//! change per ulp of the input. On a turned needle that estimate misleads in both directions:
//!
//! - For two parallel needles side by side, the first-order change under a turn is 0, although a
//!   tiny turn takes one past the other's width. Mere rounding would be called a defect.
//! - For two needles that lie nearly end to end, the first-order change is huge, although no tiny
//!   move closes the distance between their tips. A defect would be called rounding.
//!
//! A lower bound on the grade catches the second case. Turning the needles by as much as rounding
//! can, and asking the reference for their gap, catches the first.

use super::grader::Measured;
use crate::query::{ROUNDING_ULPS, ulp};
use crate::reference::ReferenceError;
use crate::shape::ShapePair;

/// `Nearness` cannot measure two ellipses that are scaled by more than this factor.
const LARGEST_FACTOR: f64 = 1e30;

/// Counts the ulps by which the input must move for its gap to be `said`.
///
/// `first_order` is the usual estimate of that count, and is returned as it is unless the pair has
/// a turned needle. Both counts are in the solver's ulps, each of which is `ulp_scale` ulps of f64.
pub fn correct_for_needles(
    truth: &impl Measured,
    said: f64,
    first_order: f64,
    ulp_scale: f64,
) -> Result<f64, ReferenceError> {
    // The largest move of the input that still counts as rounding, in ulps of f64.
    let allowed_ulps = ROUNDING_ULPS * ulp_scale;
    if !said.is_finite() || !has_turned_needle(truth.pair(), allowed_ulps) {
        return Ok(first_order);
    }

    // The lower bound may prove a defect. Failing that, an estimate of rounding is accepted.
    let lower_bound = lower_bound_in_ulps(truth, said)? / ulp_scale;
    let is_proven_defect = lower_bound > ROUNDING_ULPS;
    let is_estimated_rounding = first_order <= ROUNDING_ULPS;
    if is_proven_defect || is_estimated_rounding {
        return Ok(first_order.max(lower_bound));
    }

    // Only the estimate calls this a defect, so see whether a real turn gives the solver's gap.
    let is_explained_by_a_turn = truth.may_turn_to(said, allowed_ulps)?;
    Ok(if is_explained_by_a_turn { ROUNDING_ULPS } else { first_order })
}

/// Whether a shape is so thin that a turn by `ulps` ulps has a second-order effect that counts.
///
/// Those ulps turn it by up to t = `ulps` epsilon radians. Across its old direction, its half-width
/// then grows from b to about sqrt(b² + a² t²), which is a relative growth of (aspect t)² / 2. The
/// shape is a needle if that growth is over t / 20, which is to say that aspect² t > 0.1.
fn has_turned_needle<P: ShapePair>(pair: &P, ulps: f64) -> bool {
    let is_thin = |aspect: f64| aspect * aspect * ulps * f64::EPSILON > 0.1;
    // A shape that lies along the axes is given by zeros, whose ulps turn nothing.
    pair.aspects()
        .into_iter()
        .zip(pair.are_turned())
        .any(|(aspect, is_turned)| is_turned && is_thin(aspect))
}

/// A lower bound on the ulps of f64 by which the input must move for its gap to be `said`.
///
/// The gap is `said` exactly when the two shapes touch after both are scaled by 1 + `said`. The
/// bound is the distance that the scaled shapes are from touching, divided by the most that one
/// ulp can change that distance.
fn lower_bound_in_ulps<T: Measured>(truth: &T, said: f64) -> Result<f64, ReferenceError> {
    let factor = (1.0 + said).max(0.0);
    if factor.min(truth.gap()) > LARGEST_FACTOR {
        // The distance cannot be measured, and 0 is always a lower bound.
        return Ok(0.0);
    }
    let distance = truth.off_contact_when_scaled(factor)?;

    // Each of the two scaled outlines moves with its own shape, and with the factor, because the
    // gap is rounded too. Where the gap is -1 the factor is 0, and only the second term is left.
    let largest = truth.pair().largest_axis();
    let move_by_shape = T::MOVE_PER_ULP * factor * ulp(largest);
    let move_by_factor = ulp(said) * largest;
    let move_of_outlines = 2.0 * (move_by_shape + move_by_factor);

    let move_of_offset: f64 = truth.pair().offset().map(ulp).sum();
    Ok(distance / (move_of_outlines + move_of_offset))
}
