//! Pairs on a grid of half pixels.

use super::{Family, at_gap, in_both_orders};
use crate::shape::{Ellipse, Pair};

pub(super) fn family() -> Family {
    in_both_orders(
        "pixels",
        1,
        "ellipses measured in half pixels, as in a game. Half of the pairs are within 3 \
              pixels of touching",
        |draw| {
            let [first, second] = [(); 2].map(|()| {
                let [x, y] = [(); 2].map(|()| draw.half_integer(0, 400));
                let [ux, uy] = draw.direction();
                Ellipse::from_numbers([
                    x,
                    y,
                    draw.half_integer(1, 150),
                    draw.half_integer(1, 150),
                    ux,
                    uy,
                ])
                .ok()
            });
            if draw.one_in(2) {
                return Some(Pair::new(first?, second?));
            }
            let normal = draw.unit_vector();
            let clearance = draw.uniform(-2.5, 2.5);
            let Pair { first, second } = at_gap(first?, second?, normal, 0.0)?;
            let snap =
                |at: f64, outward: f64| ((at + clearance * outward) * 2.0).round() / 2.0 + 0.0;
            Some(Pair::new(
                first,
                second
                    .with_centre(snap(second.x(), normal[0]), snap(second.y(), normal[1]))
                    .ok()?,
            ))
        },
    )
}
