//! Pairs at or near contact from outside.

use super::exact_contact::exact_tangency;
use super::{Family, at_gap, in_both_orders};

pub(super) fn family() -> Family {
    in_both_orders(
        "tangent",
        1,
        "from outside: gap of either sign from 1e-17 to 1e-1, and exactly 0 once in 32",
        |draw| {
            if draw.one_in(32) {
                return exact_tangency(draw, 1.0);
            }
            at_gap(
                draw.plain_ellipse()?,
                draw.plain_ellipse()?,
                draw.unit_vector(),
                draw.tiny_gap(),
            )
        },
    )
}
