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
                    let last = if draw.is_rotated() { 5 } else { 3 };
                    for _ in 0..draw.integer(1, 3) {
                        let number = &mut nudged[draw.integer(0, last) as usize];
                        *number = f64::from_bits(
                            number.to_bits().wrapping_add_signed(draw.pick([-3, -2, -1, 1, 2, 3])),
                        );
                    }
                    nudged
                }
            };
            Pair::from_numbers([first, second]).ok()
        },
    )
}
