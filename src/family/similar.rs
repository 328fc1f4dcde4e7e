//! Pairs that are scaled copies of each other, or nearly.

use super::{Family, at_gap, in_both_orders};
use crate::shape::Ellipse;

pub(super) fn family() -> Family {
    in_both_orders(
        "similar",
        1,
        "ellipses or circles with the same shape and direction, or nearly, so that their \
         quartic's leading coefficient vanishes",
        |draw| {
            // With 24 bits in each factor, the scaled axes are exact.
            let short = |value: f64| f64::from(value as f32);
            let [_, _, a, b, ux, uy] = draw.plain_ellipse()?.numbers();
            let ratio = short(draw.log_uniform(0.3, 3.0));
            let a = short(a);
            let b = if draw.one_in(4) { a } else { short(b) };
            let [mut stretch, mut turn] = [0.0; 2];
            if draw.one_in(2) {
                stretch = draw.signed_log_uniform(1e-16, 1e-2);
                turn = if draw.is_rotated() { draw.signed_log_uniform(1e-16, 1e-2) } else { 0.0 };
            }
            let first = Ellipse::from_numbers([0.0, 0.0, a, b, ux, uy]).ok()?;
            let second =
                [0.0, 0.0, a * ratio, b * ratio * (1.0 + stretch), ux - turn * uy, uy + turn * ux];
            at_gap(
                first,
                Ellipse::from_numbers(second).ok()?,
                draw.unit_vector(),
                draw.uniform(-0.9, 0.9),
            )
        },
    )
}
