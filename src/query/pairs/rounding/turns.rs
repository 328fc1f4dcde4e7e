//! The ways in which rounding its direction can turn an ellipse, and the gaps that those give.
//!
//! Where the changed numbers would not be a valid ellipse, each function returns the original.

use crate::query::ulp;
use crate::reference::{Analysis, ReferenceError};
use crate::shape::{Ellipse, Pair};

/// Turns the ellipse by moving each component of its direction by `ulps` ulps. The turn is
/// counter-clockwise if `ulps` is positive. An ellipse along x or y is not turned.
fn turned(ellipse: &Ellipse, ulps: f64) -> Ellipse {
    if ellipse.is_axis_aligned() {
        return *ellipse;
    }
    // A counter-clockwise turn moves (ux, uy) along (-uy, ux), which gives each step its sign.
    let [ux, uy] = ellipse.direction();
    let new_ux = ux - ulps * ulp(ux).copysign(uy);
    let new_uy = uy + ulps * ulp(uy).copysign(ux);
    ellipse.with_direction(new_ux, new_uy).unwrap_or(*ellipse)
}

/// Turns `ellipse` so that its major axis is parallel to that of `model`, if `ulps` ulps allow so
/// large a turn. Otherwise it is left as it is.
fn parallel_to(model: &Ellipse, ellipse: &Ellipse, ulps: f64) -> Ellipse {
    // The direction is that of the semi-axis a, which may be the major or the minor one.
    let [ux, uy] = model.direction();
    let has_same_major_axis = (model.a() >= model.b()) == (ellipse.a() >= ellipse.b());
    let [ux, uy] = if has_same_major_axis { [ux, uy] } else { [-uy, ux] };
    let Ok(parallel) = ellipse.with_direction(ux, uy) else { return *ellipse };

    let [[x, y], [new_x, new_y]] = [ellipse, &parallel].map(Ellipse::unit_direction);
    let sine_of_turn = (x * new_y - y * new_x).abs();
    // A tenth more covers the rounding of this test, where both are turned by the same angle.
    let is_allowed = sine_of_turn <= 1.1 * turn_angle(ellipse, ulps);
    if is_allowed { parallel } else { *ellipse }
}

/// Widens the ellipse to stand for every turn of up to `ulps` ulps.
///
/// A turn by the angle t moves the tips sideways by t times the major semi-axis. The turned
/// ellipse's half-width across the old direction is about the hypotenuse of that move and the minor
/// semi-axis, and this becomes the new minor semi-axis.
fn widened(ellipse: &Ellipse, ulps: f64) -> Ellipse {
    let move_of_tips = ellipse.major() * turn_angle(ellipse, ulps);
    let minor = libm::hypot(ellipse.minor(), move_of_tips);
    let [x, y, a, b, ux, uy] = ellipse.numbers();
    let [a, b] = if a >= b { [a, minor] } else { [minor, b] };
    Ellipse::from_numbers([x, y, a, b, ux, uy]).unwrap_or(*ellipse)
}

/// The angle, in radians, by which [`turned`] turns the ellipse.
///
/// Moving the direction (x, y) by (dx, dy) turns it by (x dy - y dx) / (x² + y²), to first order.
/// `turned` picks the signs for which the two terms add up.
fn turn_angle(ellipse: &Ellipse, ulps: f64) -> f64 {
    if ellipse.is_axis_aligned() {
        return 0.0;
    }
    // Dividing by the longer component keeps the squares within the range of f64.
    let [ux, uy] = ellipse.direction();
    let longer = ux.abs().max(uy.abs());
    let [x, y, x_ulp, y_ulp] = [ux, uy, ulp(ux), ulp(uy)].map(|part| part.abs() / longer);
    ulps * (x_ulp * y + y_ulp * x) / (x * x + y * y)
}

/// Whether moving the input by `ulps` ulps can raise the gap to `said`.
///
/// The gap is greatest when each ellipse is turned as far as it can go, or when the two are made
/// parallel. So only those pairs are tried.
pub fn can_rise_to(pair: &Pair, said: f64, ulps: f64) -> Result<bool, ReferenceError> {
    let Pair { first, second } = pair;
    for turn in [ulps, -ulps] {
        let first_turned = turned(first, turn);
        let second_turned = turned(second, turn);
        let candidates = [
            Pair::new(first_turned, second_turned),
            Pair::new(first_turned, turned(second, -turn)),
            Pair::new(first_turned, parallel_to(&first_turned, second, ulps)),
            Pair::new(parallel_to(&second_turned, first, ulps), second_turned),
        ];
        for candidate in &candidates {
            let (gap, margin) = gap_and_margin(candidate, ulps)?;
            if gap + margin > said {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// Whether moving the input by `ulps` ulps can lower the gap to `said`.
///
/// Which turn brings two needles nearest depends on where they lie. So each is widened by as much
/// as a turn moves its tips, and the one widened pair stands for all turns at once.
pub fn can_fall_to(pair: &Pair, said: f64, ulps: f64) -> Result<bool, ReferenceError> {
    let widened_pair = Pair::new(widened(&pair.first, ulps), widened(&pair.second, ulps));
    let (gap, margin) = gap_and_margin(&widened_pair, ulps)?;
    Ok(gap - margin <= said)
}

/// The pair's true gap, and the margin by which rounding can move it further. The margin is the
/// first-order effect of `ulps` ulps of the input, plus as many ulps of the gap itself.
fn gap_and_margin(pair: &Pair, ulps: f64) -> Result<(f64, f64), ReferenceError> {
    let analysis = Analysis::of(pair)?;
    let gap = analysis.gap()?;
    let margin = ulps * (analysis.gap_per_ulp()? + ulp(gap));
    Ok((gap, margin))
}
