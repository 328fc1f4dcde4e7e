//! The gaps that rounding can give a pair with a turned needle in it.
//!
//! There the gap's first-order change misleads both ways. It is 0 for a turn of two parallel
//! needles, though a tiny turn takes one past the other's width. And it is huge for two that lie
//! nearly end to end, though no tiny move closes the distance between their tips.

use crate::query::{PairTruth, ROUNDING_ULPS, ulp};
use crate::reference::{Analysis, ReferenceError};
use crate::shape::{Ellipse, Pair};

/// How far an outline can move for each ulp, in ulps of its major semi-axis: 1 for the axes, and 2
/// for a turn, since an ulp of a direction is at most epsilon radians.
const MOVE_PER_ULP: f64 = 3.0;

/// Two ellipses that are scaled by more than this are beyond the range of `Nearness`.
const LARGEST_FACTOR: f64 = 1e30;

/// Corrects `first_order`, the count of ulps that the gap is from `said`.
pub fn correct_for_needles(
    truth: &PairTruth,
    said: f64,
    first_order: f64,
    ulp_scale: f64,
) -> Result<f64, ReferenceError> {
    let steps = ROUNDING_ULPS * ulp_scale;
    let Pair { first, second } = &truth.pair;
    if !said.is_finite() || !is_turned_needle(first, steps) && !is_turned_needle(second, steps) {
        return Ok(first_order);
    }
    let at_least = least_ulps(truth, said) / ulp_scale;
    if at_least > ROUNDING_ULPS || first_order <= ROUNDING_ULPS {
        return Ok(first_order.max(at_least));
    }
    let is_reached = if said >= truth.gap {
        can_rise_to(&truth.pair, said, steps)?
    } else {
        can_fall_to(&truth.pair, said, steps)?
    };
    Ok(if is_reached { ROUNDING_ULPS } else { first_order })
}

/// A turn by t adds (aspect t)² / 2 to an ellipse's width, relatively. That is a needle if, for the
/// turn that rounding may give it, this is over a twentieth of t.
fn is_turned_needle(ellipse: &Ellipse, steps: f64) -> bool {
    let aspect = ellipse.major() / ellipse.minor();
    // A direction along x or y has a part of 0, whose ulp turns nothing.
    !ellipse.is_axis_aligned() && aspect * aspect * steps * f64::EPSILON > 0.1
}

/// The gap is `said` where the two, scaled by 1 + `said`, touch. This many ulps are needed to close
/// the distance that they are from that.
fn least_ulps(truth: &PairTruth, said: f64) -> f64 {
    let Pair { first, second } = &truth.pair;
    let factor = (1.0 + said).max(0.0);
    if factor.min(truth.gap) > LARGEST_FACTOR {
        return 0.0;
    }
    // The gap is rounded itself, which is all that moves the outlines where it is -1.
    let largest = truth.largest_axis();
    let of_outlines = 2.0 * (MOVE_PER_ULP * factor * ulp(largest) + ulp(said) * largest);
    let of_offset = ulp(second.x() - first.x()) + ulp(second.y() - first.y());
    truth.nearness().off_contact_when_scaled(factor) / (of_outlines + of_offset)
}

/// The gap is greatest with each ellipse turned as far as it goes, or with the two made parallel.
fn can_rise_to(pair: &Pair, said: f64, steps: f64) -> Result<bool, ReferenceError> {
    let Pair { first, second } = pair;
    let mut turned_pairs = Vec::new();
    for one_way in [steps, -steps] {
        let [one, other] = [first, second].map(|ellipse| turned(ellipse, one_way));
        turned_pairs.extend([
            Pair::new(one, other),
            Pair::new(one, turned(second, -one_way)),
            Pair::new(one, parallel_to(&one, second, steps)),
            Pair::new(parallel_to(&other, first, steps), other),
        ]);
    }
    for turned_pair in turned_pairs {
        let (gap, slack) = gap_and_slack(&turned_pair, steps)?;
        if gap + slack > said {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Which turn brings them nearest depends on where they lie, so each is widened by as much as a
/// turn moves its tips. That stands for all turns at once.
fn can_fall_to(pair: &Pair, said: f64, steps: f64) -> Result<bool, ReferenceError> {
    let widened = Pair::new(swept(&pair.first, steps), swept(&pair.second, steps));
    let (gap, slack) = gap_and_slack(&widened, steps)?;
    Ok(gap - slack <= said)
}

/// The gap, and how far `steps` ulps move it: those of the input, to first order, and its own.
fn gap_and_slack(pair: &Pair, steps: f64) -> Result<(f64, f64), ReferenceError> {
    let analysis = Analysis::of(pair)?;
    let gap = analysis.gap()?;
    Ok((gap, steps * (analysis.gap_per_ulp()? + ulp(gap))))
}

/// The ellipse with each part of its direction moved by `steps` ulps, counter-clockwise.
fn turned(ellipse: &Ellipse, steps: f64) -> Ellipse {
    if ellipse.is_axis_aligned() {
        return *ellipse;
    }
    let [ux, uy] = ellipse.direction();
    let moved = ellipse
        .with_direction(ux - steps * ulp(ux).copysign(uy), uy + steps * ulp(uy).copysign(ux));
    moved.unwrap_or(*ellipse)
}

/// The angle of that turn.
fn turn_angle(ellipse: &Ellipse, steps: f64) -> f64 {
    if ellipse.is_axis_aligned() {
        return 0.0;
    }
    let [ux, uy] = ellipse.direction();
    let longer = ux.abs().max(uy.abs());
    let [x, y, x_ulp, y_ulp] = [ux, uy, ulp(ux), ulp(uy)].map(|part| part.abs() / longer);
    steps * (x_ulp * y + y_ulp * x) / (x * x + y * y)
}

/// `ellipse` with its major axis along that of `model`, or as it is if that turn is too far.
fn parallel_to(model: &Ellipse, ellipse: &Ellipse, steps: f64) -> Ellipse {
    let [ux, uy] = model.direction();
    let is_alike = (model.a() >= model.b()) == (ellipse.a() >= ellipse.b());
    let Ok(parallel) =
        (if is_alike { ellipse.with_direction(ux, uy) } else { ellipse.with_direction(-uy, ux) })
    else {
        return *ellipse;
    };
    let [[x, y], [new_x, new_y]] = [ellipse, &parallel].map(Ellipse::unit_direction);
    // A tenth more covers the rounding of this test, where both are turned by the same angle.
    let is_in_reach = (x * new_y - y * new_x).abs() <= 1.1 * turn_angle(ellipse, steps);
    if is_in_reach { parallel } else { *ellipse }
}

fn swept(ellipse: &Ellipse, steps: f64) -> Ellipse {
    let [x, y, a, b, ux, uy] = ellipse.numbers();
    let minor = libm::hypot(ellipse.minor(), ellipse.major() * turn_angle(ellipse, steps));
    let [a, b] = if a >= b { [a, minor] } else { [minor, b] };
    Ellipse::from_numbers([x, y, a, b, ux, uy]).unwrap_or(*ellipse)
}
