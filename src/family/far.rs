//! Pairs far from the origin.

use super::{Family, at_gap, in_both_orders};

pub(super) fn family() -> Family {
    in_both_orders(
        "far",
        1,
        "ellipses that nearly touch, 1e3 to 1e12 units from the origin",
        |draw| {
            let [x, y] = [(); 2].map(|()| draw.signed_log_uniform(1e3, 1e12));
            at_gap(
                draw.plain_ellipse()?.with_centre(x, y).ok()?,
                draw.plain_ellipse()?,
                draw.unit_vector(),
                draw.tiny_gap(),
            )
        },
    )
}
