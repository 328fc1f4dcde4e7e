//! Needles near contact.

use super::{Family, at_gap, in_both_orders};

pub(super) fn family() -> Family {
    in_both_orders(
        "thin-tangent",
        1,
        "long, thin ellipses that nearly touch, with an aspect from 10 to 1e6",
        |draw| {
            let first = draw.ellipse_of_aspect(10.0, 1e6)?;
            let second = draw.ellipse_of_aspect(1.0, 1e6)?;
            let normal =
                if draw.one_in(2) { draw.unit_vector() } else { draw.flank_normal(&first) };
            at_gap(first, second, normal, draw.tiny_gap())
        },
    )
}
