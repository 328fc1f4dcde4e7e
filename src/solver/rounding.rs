//! The nearest pair that a solver can be told exactly.
//!
//! The reference is given that same pair, so that rounding the input is never counted as a fault.

use super::Solver;
use crate::query::Query;
use crate::shape::{Ellipse, EllipsoidPair, Pair, ShapePair};

/// What an input goes through on its way to a solver.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Rounding {
    /// Each direction becomes the cosine and sine of an angle.
    pub to_angles: bool,
    /// Each quaternion is brought to length 1.
    pub to_unit_quaternions: bool,
    /// Each number that is sent becomes an f32.
    pub to_f32: bool,
}

impl Rounding {
    pub(crate) fn for_solver<Q: Query>(solver: &dyn Solver<Q>, to_f32: bool) -> Self {
        Self {
            to_angles: solver.takes_angles(),
            to_unit_quaternions: solver.takes_unit_quaternions(),
            to_f32,
        }
    }

    /// For a solver that takes the numbers as they are, in f32 or in f64.
    pub(crate) fn of_numbers(to_f32: bool) -> Self {
        Self { to_angles: false, to_unit_quaternions: false, to_f32 }
    }

    /// One number, as it is sent.
    pub fn number(self, number: f64) -> f64 {
        if self.to_f32 { f64::from(number as f32) } else { number }
    }

    /// `None` if rounding leaves no valid pair.
    pub(crate) fn apply(self, pair: &Pair) -> Option<Pair> {
        if self.to_angles {
            Some(Pair::new(self.with_angle(&pair.first)?, self.with_angle(&pair.second)?))
        } else if self.to_f32 {
            Pair::from_numbers(pair.numbers().map(|ellipse| ellipse.map(|it| self.number(it)))).ok()
        } else {
            Some(*pair)
        }
    }

    /// The same for ellipsoids. Rounding a pair again changes nothing.
    pub(crate) fn apply_to_ellipsoids(self, pair: &EllipsoidPair) -> Option<EllipsoidPair> {
        let epsilon = if self.to_f32 { f32::EPSILON.into() } else { f64::EPSILON };
        pair.changed(|numbers| {
            let quaternion = &mut numbers[6..];
            let largest = quaternion.iter().fold(0.0, |largest, part| part.abs().max(largest));
            let length = quaternion.iter().fold(0.0, |sum, part| libm::hypot(sum, part / largest));
            if self.to_unit_quaternions && (length * largest - 1.0).abs() > 4.0 * epsilon {
                quaternion.iter_mut().for_each(|part| *part = *part / largest / length);
            }
            numbers.iter_mut().for_each(|number| *number = self.number(*number));
        })
    }

    fn with_angle(self, ellipse: &Ellipse) -> Option<Ellipse> {
        let round = |number| self.number(number);
        let [x, y, a, b, ux, uy] = ellipse.numbers();
        let unturned = Ellipse::new(round(x), round(y), round(a), round(b)).ok()?;
        if let Some(given) = ellipse.given_angle() {
            return unturned.with_angle(round(given)).ok();
        }
        // This angle is our choice and nobody's given one, so only its direction is kept.
        let angle = round(angle_of(ellipse).unwrap_or_else(|| libm::atan2(uy, ux)));
        unturned.with_direction(libm::cos(angle), libm::sin(angle)).ok()
    }
}

/// The angle that is sent for an ellipse: its given one, or else one from -pi to pi that stands for
/// exactly its direction, an f32 if possible.
pub fn angle_of(ellipse: &Ellipse) -> Option<f64> {
    ellipse.given_angle().or_else(|| angle_of_direction(ellipse))
}

/// Rounding the cosine and the sine moves the arc tangent by a few ulps at most.
fn angle_of_direction(ellipse: &Ellipse) -> Option<f64> {
    let [ux, uy] = ellipse.direction();
    let guess = libm::atan2(uy, ux);
    let near = (0..8)
        .flat_map(|ulps: i64| [ulps, -ulps])
        .map(|ulps| f64::from_bits(guess.to_bits().wrapping_add_signed(ulps)));
    // In f32, pi rounds up, and the arc tangent then comes back on the other side.
    let single =
        [guess, std::f64::consts::PI.copysign(-guess)].map(|angle| f64::from(angle as f32));
    single.into_iter().chain(near).find(|&angle| [libm::cos(angle), libm::sin(angle)] == [ux, uy])
}
