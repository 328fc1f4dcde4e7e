//! How sensitive a root or a common point is to the input.

use rug::Float;

use crate::shape::{Ellipse, Pair, Point};

/// The sums here cancel just where they matter, so they are taken in long arithmetic.
const BITS: u32 = 320;

/// How many times a relative change in the coefficients is magnified in `root`:
/// Σ|cᵢ xⁱ| / |x p'(x)|.
pub fn root_condition(coefficients: &[f64; 5], root: f64) -> f64 {
    let mut size = Float::new(BITS);
    let mut slope = Float::new(BITS);
    let mut power = Float::with_val(BITS, 1);
    for (&coefficient, degree) in coefficients.iter().rev().zip(0u32..) {
        let term = power.clone() * coefficient;
        slope += term.clone() * degree;
        size += term.abs();
        power *= root;
    }
    (size / slope.abs()).to_f64()
}

/// The sine of the angle between the two outlines at `point`, from their conics' gradients there.
pub fn crossing_sine(pair: &Pair, point: &Point) -> f64 {
    let [[x1, y1], [x2, y2]] = [&pair.first, &pair.second].map(|it| gradient(it, point));
    let cross = x1.clone() * &y2 - y1.clone() * &x2;
    (cross.abs() / x1.hypot(&y1) / x2.hypot(&y2)).to_f64()
}

/// It has the right direction, and any length.
fn gradient(ellipse: &Ellipse, point: &Point) -> [Float; 2] {
    let [x, y, a, b, ux, uy] = ellipse.numbers();
    let dx = Float::with_val(BITS, point.x) - x;
    let dy = Float::with_val(BITS, point.y) - y;
    let along = (dx.clone() * ux + dy.clone() * uy) / a / a;
    let across = (dy * ux - dx * uy) / b / b;
    [along.clone() * ux - across.clone() * uy, along * uy + across * ux]
}

#[cfg(test)]
mod tests {
    use super::{Pair, Point, crossing_sine, root_condition};

    #[test]
    fn a_roots_condition_number_is_that_worked_by_hand() {
        // (x - 1)(x - 2) at 2: (4 + 6 + 2) / |2 * 1|.
        assert_eq!(root_condition(&[0.0, 0.0, 1.0, -3.0, 2.0], 2.0), 6.0);
    }

    #[test]
    fn two_outlines_cross_at_the_angle_worked_by_hand() {
        // At (3, 4) the circle's normal is (3, 4) / 5. The point is the tip of the ellipse, whose
        // normal there is its direction, (4, 3) / 5.
        let circle = [0.0, 0.0, 5.0, 5.0, 1.0, 0.0];
        let pair = Pair::from_numbers([circle, [-1.0, 1.0, 5.0, 2.0, 4.0, 3.0]]).unwrap();
        assert_eq!(crossing_sine(&pair, &Point::new(3.0, 4.0)), 7.0 / 25.0);
    }
}
