//! The maximum of Perram and Wertheim's contact function (J. Comput. Phys. 58, 1985), by
//! safeguarded Newton steps. It is the same in the plane and in space.

use crate::collision_test::at_most;

const MAX_STEPS: usize = 100;

/// F(λ) = λ (1 - λ) n(λ) / w(λ) is concave on [0, 1], and the pair collides if its maximum is at
/// most 1. The coefficients of n and of w are those of the powers of λ, each made up to the full
/// degree by powers of 1 - λ.
#[inline(always)]
pub fn maximum_is_at_most_one<const N: usize, const W: usize>(
    numerator: [f64; N],
    denominator: [f64; W],
) -> Option<bool> {
    let ([p1, p2], [d1, d2]) =
        ([numerator[0], numerator[N - 1]], [denominator[0], denominator[W - 1]]);
    if p1 <= d1 || p2 <= d2 {
        return Some(true);
    }
    // The maximum for two balls with the shapes' radii along the line of centres.
    let ratio = (d1 * p2 / (d2 * p1)).sqrt();
    let mut low = 0.0;
    let mut high = 1.0;
    let mut at = ratio / (1.0 + ratio);
    for _ in 0..MAX_STEPS {
        let rest = 1.0 - at;
        let [n, n_slope, n_bend] = taylor(&numerator, at, rest);
        let [w, w_slope, w_bend] = taylor(&denominator, at, rest);
        let above = at * rest * n;
        let inverse = 1.0 / w;
        if !at_most(above, w)? {
            return Some(false);
        }
        let value = above * inverse;
        let slope = ((rest - at) * n + at * rest * n_slope - value * w_slope) * inverse;
        (low, high) = if slope > 0.0 { (at, high) } else { (low, at) };
        // A concave function lies under its tangent.
        if value + slope.abs() * (high - low) <= 1.0 {
            return Some(true);
        }
        let linear_bend = (rest - at) * n_slope - n;
        let above_bend = if N > 2 { linear_bend + at * rest * n_bend } else { linear_bend };
        let step = -slope / (2.0 * (above_bend - slope * w_slope - value * w_bend) * inverse);
        // A step this short is in the range where it gains about half of slope * step.
        if step.abs() < 0.01 * at * rest && value + 2.0 * slope * step <= 1.0 {
            return Some(true);
        }
        at = if low < at + step && at + step < high { at + step } else { 0.5 * (low + high) };
    }
    None
}

/// A polynomial's value, its slope, and half its second derivative.
#[inline(always)]
fn taylor(coefficients: &[f64], at: f64, rest: f64) -> [f64; 3] {
    let quadratic = |a: f64, b: f64, c: f64| {
        let value = rest * (rest * a + at * b) + at * at * c;
        [value, 2.0 * (at * c - rest * a) + (rest - at) * b, a + c - b]
    };
    match *coefficients {
        [a, b] => [rest * a + at * b, b - a, 0.0],
        [a, b, c] => quadratic(a, b, c),
        [a, b, c, d] => {
            let [first, second, third] = [b - 3.0 * a, 2.0 * (c - b), 3.0 * d - c];
            let [slope, twice_bend, _] = quadratic(first, second, third);
            let value = rest * rest * (rest * a + at * b) + at * at * (rest * c + at * d);
            [value, slope, 0.5 * twice_bend]
        }
        _ => [f64::NAN; 3],
    }
}
