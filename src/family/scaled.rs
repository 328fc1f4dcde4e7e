//! Huge and tiny pairs.

use super::{Family, at_gap, in_both_orders};

pub(super) fn family() -> Family {
    in_both_orders(
        "scaled",
        1,
        "random and nearly touching pairs, with all lengths multiplied by a factor from 1e-150 \
         to 1e150",
        |draw| {
            let gap = if draw.one_in(2) { draw.uniform(-0.9, 0.9) } else { draw.tiny_gap() };
            at_gap(draw.plain_ellipse()?, draw.plain_ellipse()?, draw.unit_vector(), gap)?
                .scaled(draw.integer(-498, 498))
                .ok()
        },
    )
}
