//! The firm roots of a quartic.
//!
//! For x > 0, a polynomial with moved coefficients lies between the two *edges* whose coefficients
//! have all moved down and all up. For x < 0 the moves of the edges alternate. So its roots are in
//! the stretches where the edges have opposite signs, which end at the edges' roots. If each edge
//! has just one root near each true one, there is one such stretch at each, and no other. And if no
//! moved derivative has a root in a stretch, the moved polynomial has just one there.

use super::{Firm, LOOSEST};
use crate::query::{Leeway, ROUNDING_ULPS};
use crate::reference::{ReferenceError, real_roots, signed_backward_ulps};

/// The real roots of `quartic`, or `None` if rounding could change their number. The tolerance is
/// that of `leeway`, or as much more as rounding takes.
pub fn firm_roots(
    quartic: &[f64; 5],
    leeway: &Leeway,
) -> Result<Option<Firm<Vec<f64>>>, ReferenceError> {
    let exact = real_roots(*quartic)?;
    // An ulp is at most epsilon of a normal number. Two more make up for the roundings here.
    let share = (ROUNDING_ULPS + 2.0) * f64::EPSILON * leeway.ulp_scale;
    let [c4, c3, c2, c1, _] = *quartic;
    let derivative = [0.0, 4.0 * c4, 3.0 * c3, 2.0 * c2, c1];
    let is_plain = |it: &f64| *it == 0.0 || (it.is_normal() && (8.0 * it).is_finite());
    if !quartic.iter().all(is_plain) || derivative == [0.0; 5] {
        return Ok(None);
    }

    let mut farthest: f64 = 0.0;
    for edge in edges(*quartic, share) {
        let ends = real_roots(edge)?;
        if ends.len() != exact.len() {
            return Ok(None);
        }
        let shares = exact.iter().zip(ends).map(|(root, end)| ((end - root) / root).abs());
        farthest = shares.fold(farthest, f64::max);
    }
    // The root is rounded too.
    let slack = farthest + share;
    for edge in edges(derivative, share) {
        let turns = real_roots(edge)?;
        let is_steep = |root: &f64| {
            turns.iter().all(|turn| (turn - root).abs() > slack * root.abs())
                && signed_backward_ulps(*quartic, 1, *root).abs() > ROUNDING_ULPS * leeway.ulp_scale
        };
        if !exact.iter().all(is_steep) {
            return Ok(None);
        }
    }

    let firm = Firm::new(exact, slack.max(leeway.tolerance));
    // No reported root may then be near two true ones.
    let are_apart = |two: &[f64]| two[1] - two[0] > firm.tolerance * (two[0].abs() + two[1].abs());
    let is_telling = slack <= LOOSEST
        && firm.answer.iter().all(|root| root.is_normal())
        && firm.answer.windows(2).all(are_apart);
    Ok(is_telling.then_some(firm))
}

/// The polynomial with each coefficient moved by this `share` of its size, in the four ways.
fn edges(polynomial: [f64; 5], share: f64) -> [[f64; 5]; 4] {
    [[1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0]].map(|signs| {
        std::array::from_fn(|i| polynomial[i] + signs[i % 2] * share * polynomial[i].abs())
    })
}
