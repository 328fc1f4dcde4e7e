//! A tiny ellipse near the outline of a large one.

use super::{Family, at_gap, in_both_orders};

pub(super) fn family() -> Family {
    in_both_orders(
        "speck",
        1,
        "ellipses that nearly touch, of which one is 100 to 1e9 times the size of the other",
        |draw| {
            let large = draw.plain_ellipse()?;
            let major = large.major() / draw.log_uniform(1e2, 1e9);
            let aspect = draw.log_uniform(1.0, 5.0);
            at_gap(large, draw.ellipse(major, aspect)?, draw.unit_vector(), draw.tiny_gap())
        },
    )
}
