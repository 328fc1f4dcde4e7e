//! An ellipse against itself, or nearly.

use super::{Family, in_both_orders};
use crate::shape::Pair;

pub(super) fn family() -> Family {
    in_both_orders(
        "coincident",
        1,
        "an ellipse and its copy, which is identical, written with other numbers, or a few \
              ulps off",
        |draw| {
            let centred = draw.plain_ellipse()?;
            let mut first = centred
                .with_centre(draw.uniform(-2.0, 2.0), draw.uniform(-2.0, 2.0))
                .ok()?
                .numbers();
            let [x, y, a, b, ux, uy] = first;
            let second = match draw.integer(0, 7) {
                0 => first,
                1 => {
                    draw.pick([[x, y, b, a, 0.0 - uy, ux], [x, y, a, b, -2.0 * ux, 0.0 - 2.0 * uy]])
                }
                2 => {
                    first[3] = a;
                    let [ux, uy] = if draw.is_rotated() { draw.unit_vector() } else { [0.0, 1.0] };
                    [x, y, a, a, ux, uy]
                }
                _ => {
                    let mut nudged = first;
                    draw.nudge(&mut nudged[..if draw.is_rotated() { 6 } else { 4 }]);
                    nudged
                }
            };
            Pair::from_numbers([first, second]).ok()
        },
    )
}
