//! Pairs at or near contact from outside.

use super::exact_contact::exact_tangency;
use super::{Family, at_gap, in_both_orders};

pub(super) fn family() -> Family {
    in_both_orders(
        "tangent",
        1,
        "ellipses that nearly touch from outside, with a gap of either sign from 1e-17 to \
              0.1. One pair in 32 touches exactly",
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
