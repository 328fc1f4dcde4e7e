//! Proves that every outer ellipsoid of an interval holds a ball about the offset.
//!
//! A stand-in loses the square of its interval's width, even where the distance does not change
//! with t. This test loses nothing there, so it crosses a plateau in a few steps.
//! docs/derivations/ellipsoid-distance.md has the proof.

use rug::{Float, Integer};

use crate::reference::ellipsoid::vector::{Matrix, Vector};
use crate::reference::polynomial::Polynomial;

/// One end of the interval.
pub struct End {
    pub t: Float,
    /// The proof's weight v. Any number from 0 up is sound. The tightest is the offset's part along
    /// the nearest normal there, over its depth.
    pub weight: Float,
}

/// Whether it can prove that the ball of this `radius` about the `offset` is in the outer ellipsoid
/// of every t between the `ends`. It does not round.
pub fn holds_ball(matrices: [&Matrix; 2], offset: &Vector, radius: &Float, ends: [End; 2]) -> bool {
    // As y runs from 0 to infinity, t / one and v / one run from one end to the other.
    let [near, far] = ends;
    let unit = Float::with_val(2, 1);
    let [one, t, v] =
        on_one_grid([[unit.clone(), unit], [near.t, far.t], [near.weight, far.weight]])
            .map(|ends| Polynomial::new(ends.into()));
    let of_bodies = &v * &(one.clone() + t.clone());
    let of_ball = &t * &(one.clone() + v.clone());

    let product = |x: &Float, y: &Float| Float::with_val(x.prec() + y.prec(), x * y);
    let places = [(0, 0), (1, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
    let entries = places.map(|(row, column)| {
        let [first, second] = matrices.map(|matrix| matrix[row].0[column].clone());
        let square = if row == column { product(radius, radius) } else { Float::new(2) };
        [first, second, product(&offset.0[row], &offset.0[column]), square]
    });
    let [xx, yy, zz, yz, xz, xy] = on_one_grid(entries).map(|[first, second, offset, square]| {
        &of_bodies * &(one.times(&first) + t.times(&second))
            - &of_ball * &(one.times(&offset) + v.times(&square))
    });

    // The matrix is positive definite at the near end, and its determinant has no root after that.
    let minor = &xx * &yy - &xy * &xy;
    let determinant =
        &zz * &minor + &yz * &(&xy * &xz - &xx * &yz) + &xz * &(&xy * &yz - &yy * &xz);
    [&xx, &minor, &determinant].iter().all(|it| *it.coefficient(0) > 0)
        && determinant.coefficients().iter().all(|it| *it >= 0)
}

/// Finite numbers, all times one power of two that makes them integers.
fn on_one_grid<const ROWS: usize, const N: usize>(
    numbers: [[Float; N]; ROWS],
) -> [[Integer; N]; ROWS] {
    let parts = numbers.map(|row| row.map(|it| it.to_integer_exp().filter(|_| !it.is_zero())));
    let least = parts.iter().flatten().flatten().map(|(_, power)| *power).min().unwrap_or(0);
    parts.map(|row| {
        row.map(|it| it.map_or_else(Integer::new, |(digits, power)| digits << (power - least)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether some weight at each end proves it. The offset is (1, 2, 2), which is 3 long.
    fn is_proven(matrices: [[[f64; 3]; 3]; 2], radius: f64, range: [f64; 2]) -> bool {
        let float = |value| Float::with_val(53, value);
        let matrices = matrices.map(|rows| rows.map(|row| Vector::of(row, 53)));
        let offset = Vector::of([1.0, 2.0, 2.0], 53);
        let choices = || (0..=16).map(|quarters| 0.25 * f64::from(quarters));
        choices().flat_map(|near| choices().map(move |far| [near, far])).any(|weights| {
            let ends = [0, 1].map(|end| End { t: float(range[end]), weight: float(weights[end]) });
            holds_ball(matrices.each_ref(), &offset, &float(radius), ends)
        })
    }

    /// Its radius is 3.
    const BALL: [[f64; 3]; 3] = [[9.0, 0.0, 0.0], [0.0, 9.0, 0.0], [0.0, 0.0, 9.0]];

    /// The offset is 3.36 deep at both ends, and 3 deep at t = 1.
    #[test]
    fn a_shallow_middle_is_not_passed_over() {
        assert!(is_proven([BALL; 2], 2.99, [0.5, 2.0]));
        assert!(!is_proven([BALL; 2], 3.0 + 1e-15, [0.5, 2.0]));
        assert!(!is_proven([BALL; 2], 100.0, [0.5, 2.0]));
    }

    /// The first body is the segment from minus the offset to the offset, so the depth is 3 at
    /// every t under 1.
    #[test]
    fn a_plateau_is_crossed_in_one_step_and_to_the_last_bit() {
        let segment = [[1.0, 2.0, 2.0], [2.0, 4.0, 4.0], [2.0, 4.0, 4.0]];
        assert!(is_proven([segment, BALL], 3.0_f64.next_down(), [0.25, 0.75]));
        assert!(!is_proven([segment, BALL], 3.0_f64.next_up(), [0.25, 0.75]));
    }
}
