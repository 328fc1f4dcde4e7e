//! Families of bare quartics.

use super::{Draw, Family};
use crate::query::Quartics;

/// The built-in families of quartics.
pub fn quartics() -> Vec<Family<Quartics>> {
    vec![
        Family::new("random", 1, "quartics with random coefficients between -1 and 1", |draw| {
            Some([(); 5].map(|()| draw.uniform(-1.0, 1.0)))
        }),
        Family::new(
            "clustered",
            1,
            "quartics with two to four roots that lie within 1e-8 to 0.1 of each other",
            |draw| {
                let centre = draw.signed_log_uniform(0.5, 2.0);
                let width = draw.log_uniform(1e-8, 1e-1);
                let close = draw.integer(2, 4);
                let roots = [0, 1, 2, 3].map(|k| {
                    if k < close {
                        centre + width * draw.uniform(-1.0, 1.0)
                    } else {
                        draw.uniform(-3.0, 3.0)
                    }
                });
                Some(from_roots(draw, roots))
            },
        ),
        Family::new(
            "spread",
            1,
            "quartics whose roots differ in size by up to 24 powers of ten",
            |draw| {
                let range = draw.log_uniform(10.0, 1e12);
                let roots = [(); 4].map(|()| draw.signed_log_uniform(1.0 / range, range));
                Some(from_roots(draw, roots))
            },
        ),
        Family::new(
            "biquadratic",
            1,
            "quartics whose odd powers are missing, or nearly so",
            |draw| {
                let odd = if draw.one_in(2) { 0.0 } else { draw.log_uniform(1e-16, 1e-2) };
                Some([1.0, odd, 4.0, odd, 2.0].map(|size| size * draw.uniform(-1.0, 1.0) + 0.0))
            },
        ),
    ]
}

/// The rounded coefficients of a quartic with these roots.
/// One time in three, the last two turn complex.
fn from_roots(draw: &mut Draw, [p, q, r, s]: [f64; 4]) -> [f64; 5] {
    let b1 = -(p + q);
    let c1 = p * q;
    let b2 = -(r + s);
    let c2 = if draw.one_in(3) { (r * r + s * s) / 2.0 } else { r * s };
    [1.0, b1 + b2, c1 + c2 + b1 * b2, b1 * c2 + b2 * c1, c1 * c2]
}
