//! Ordinary pairs.

use super::{Family, at_gap, in_both_orders};

pub(super) fn family() -> Family {
    in_both_orders(
        "generic",
        1,
        "random shapes up to 5 times as long as they are wide, from deeply overlapping to \
              well apart",
        |draw| {
            at_gap(
                draw.plain_ellipse()?,
                draw.plain_ellipse()?,
                draw.unit_vector(),
                draw.uniform(-0.9, 0.9),
            )
        },
    )
}
