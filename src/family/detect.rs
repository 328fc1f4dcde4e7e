//! A detection against its label, which is the commonest use of the IoU.

use super::{Family, in_both_orders};
use crate::shape::{Ellipse, Pair};

/// How far each number may be off, as a share of its own scale.
const NOISE: f64 = 0.03;

pub(super) fn family() -> Family {
    let about = "a detection against its label, which is the same ellipse with 3% of noise on \
              every number";
    in_both_orders("detect", 1, about, |draw| {
        let [x, y] = [draw.uniform(-10.0, 10.0), draw.uniform(-10.0, 10.0)];
        let label = draw.plain_ellipse()?.with_centre(x, y).ok()?;
        let [_, _, a, b, ux, uy] = label.numbers();
        let [dx, dy, da, db, turn] = [(); 5].map(|()| draw.uniform(-NOISE, NOISE));
        // A detector of axis-aligned ellipses gives no angle, so it has none to get wrong.
        let turn = if draw.is_rotated() { turn } else { 0.0 };
        let detection = Ellipse::from_numbers([
            x + dx * label.major(),
            y + dy * label.major(),
            a * (1.0 + da),
            b * (1.0 + db),
            ux - turn * uy,
            uy + turn * ux,
        ]);
        Some(Pair::new(label, detection.ok()?))
    })
}
