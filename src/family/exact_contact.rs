//! Integer ellipses whose point of contact is an integer too, so that they touch exactly.

use super::Draw;
use crate::shape::Pair;

/// Pythagorean triples: both exact rotations and rational points of the unit circle.
pub(super) const TRIPLES: [[f64; 3]; 4] =
    [[3.0, 4.0, 5.0], [4.0, 3.0, 5.0], [5.0, 12.0, 13.0], [12.0, 5.0, 13.0]];

/// An integer direction and its integer length: (1, 0) in the aligned half of a family.
pub(super) fn exact_direction(draw: &mut Draw) -> [f64; 3] {
    let [x, y, length] = draw.pick(TRIPLES);
    if draw.is_rotated() { [x * draw.sign(), y, length] } else { [1.0, 0.0, 1.0] }
}

/// An integer ellipse at the origin and its support point for some normal.
#[derive(Clone, Copy)]
pub(super) struct Supported {
    numbers: [f64; 6],
    support: [f64; 2],
}

impl Supported {
    /// The ellipse, in multiples of `size`, whose outward normal at the circle's point (p,
    /// q) / h is `normal`.
    ///
    /// In the ellipse's axes that normal is (p / a, q / b), which fixes the aspect.
    pub fn new(
        [ux, uy, length]: [f64; 3],
        [p, q, h]: [f64; 3],
        [nx, ny]: [f64; 2],
        size: f64,
    ) -> Self {
        let along = nx * ux + ny * uy;
        let across = ny * ux - nx * uy;
        let a = size * p * across.abs();
        let b = size * q * along.abs();
        let x = (a * p).copysign(along);
        let y = (b * q).copysign(across);
        Self {
            numbers: [0.0, 0.0, a * h * length, b * h * length, ux, uy],
            support: [x * ux - y * uy, x * uy + y * ux],
        }
    }

    /// The pair in which `other` touches this one from outside (`side` 1),
    /// or shares its normal (`side` -1).
    pub fn meeting(self, mut other: Self, side: f64) -> Option<Pair> {
        for i in 0..2 {
            other.numbers[i] = self.support[i] + side * other.support[i];
        }
        Pair::from_numbers([self.numbers, other.numbers]).ok()
    }
}

/// An exact tangency of about unit size with aspects up to 5, on the given `side`.
pub(super) fn exact_tangency(draw: &mut Draw, side: f64) -> Option<Pair> {
    let supported = |draw: &mut Draw, normal| {
        let direction = exact_direction(draw);
        let point = draw.pick(TRIPLES);
        let [_, _, a, b, ..] = Supported::new(direction, point, normal, 1.0).numbers;
        let size = (draw.log_uniform(0.3, 3.0) * f64::from(1 << 24) / a.max(b)).round();
        (a.max(b) <= 5.0 * a.min(b)).then(|| Supported::new(direction, point, normal, size))
    };
    // Retrying here keeps the share of exact tangencies what the caller chose.
    (0..1000).find_map(|_| {
        let normal = [draw.integer(-9, 9), draw.integer(-9, 9)].map(f64::from);
        supported(draw, normal)?.meeting(supported(draw, normal)?, side)?.scaled(-24).ok()
    })
}
