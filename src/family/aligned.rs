//! Pairs that are symmetric about the line of centres.

use super::exact_contact::exact_direction;
use super::{Family, in_both_orders};
use crate::shape::Pair;

pub(super) fn family() -> Family {
    in_both_orders(
        "aligned",
        1,
        "ellipses whose centres lie on a shared axis, so that their quartic has double \
              roots or no odd powers",
        |draw| {
            let [ux, uy, length] = exact_direction(draw);
            let [a1, b1, a2, b2] = [(); 4].map(|()| draw.half_integer(1, 100));
            let ([vx, vy], axis_sum) = draw.pick([([ux, uy], a1 + a2), ([-uy, ux], b1 + b2)]);
            // Few enough bits that the centre is exactly on the axis.
            let steps = (draw.uniform(-1.6, 1.6) * axis_sum / length * 16.0).round() / 16.0;
            Pair::from_numbers([
                [0.0, 0.0, a1, b1, ux, uy],
                [steps * vx + 0.0, steps * vy + 0.0, a2, b2, ux, uy],
            ])
            .ok()
        },
    )
}
