//! Needles.

use super::{Family, at_gap, in_both_orders};

pub(super) fn family() -> Family {
    in_both_orders(
        "prolate",
        1,
        "long, thin ellipses, 10 to a million times as long as they are wide, which cross \
              or narrowly miss",
        |draw| {
            let first = draw.ellipse_of_aspect(10.0, 1e6)?;
            let second = draw.ellipse_of_aspect(10.0, 1e6)?;
            let gap = if draw.one_in(2) {
                draw.uniform(-0.9, 0.9)
            } else {
                draw.signed_log_uniform(1e-6, 1e-1)
            };
            let normal =
                if draw.one_in(4) { draw.unit_vector() } else { draw.flank_normal(&first) };
            at_gap(first, second, normal, gap)
        },
    )
}
