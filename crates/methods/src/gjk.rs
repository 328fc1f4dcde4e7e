//! parry2d-f64's GJK on an ellipse's support map.

use std::cell::Cell;

use ellipse_lab_core::{Ellipse, Pair};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::query::details::intersection_test_support_map_support_map;
use parry2d_f64::shape::SupportMap;

use crate::answer::NoAnswer;
use crate::collision_test::{CollisionTest, run};
use crate::frame::{Frame, Outline};

/// parry's GJK (Gilbert, Johnson and Keerthi, 1988), on the pair scaled to about unit size.
#[inline]
pub fn gjk(first: &Ellipse, second: &Ellipse) -> Result<bool, NoAnswer> {
    run::<Gjk>(first, second)
}

/// The same, with the pair stretched to a square and enlarged past parry's tolerances.
///
/// GJK stalls on a thin pair, and parry takes two support points within an absolute 5e-8 for one.
/// A linear map changes no verdict, so this one gives it a pair that is neither thin nor small.
#[inline]
pub fn gjk_tuned(first: &Ellipse, second: &Ellipse) -> Result<bool, NoAnswer> {
    run::<GjkTuned>(first, second)
}

/// [`gjk`](crate::gjk), as a [`CollisionTest`].
pub struct Gjk;

/// [`gjk_tuned`](crate::gjk_tuned), as a [`CollisionTest`].
pub struct GjkTuned;

/// An ellipse's two semi-axes as vectors.
struct Axes(Vector, Vector);

/// The support map of some axes, which notes when it has no point to give.
struct Support {
    axes: Axes,
    has_started: Cell<bool>,
    broke_down: Cell<bool>,
}

impl SupportMap for Support {
    fn local_support_point(&self, direction: Vector) -> Vector {
        let Axes(first, second) = self.axes;
        let along = first.dot(direction);
        let across = second.dot(direction);
        let square = along * along + across * across;
        // Rounding can flatten a needle to a segment, across which this is 0 / 0. parry has an
        // answer of its own for a NaN as its first point, but panics on a later one.
        if self.has_started.replace(true) && square == 0.0 {
            self.broke_down.set(true);
            return Vector::ZERO;
        }
        (first * along + second * across) / square.sqrt()
    }
}

impl CollisionTest for Gjk {
    /// The unit direction.
    type Shape = [f64; 2];

    #[inline]
    fn prepare(ellipse: &Ellipse) -> [f64; 2] {
        ellipse.unit_direction()
    }

    #[inline]
    fn collide_prepared(Pair { first, second }: &Pair, units: &[[f64; 2]; 2]) -> Option<bool> {
        // parry's tolerances are absolute, so it gets the pair at about unit size.
        let scale = libm::scalbn(1.0, -libm::ilogb(first.major().max(second.major())).max(-1000));
        let axes = |ellipse: &Ellipse, [cos, sin]: [f64; 2]| {
            Axes(
                Vector::new(cos, sin) * (ellipse.a() * scale),
                Vector::new(-sin, cos) * (ellipse.b() * scale),
            )
        };
        let offset = Vector::new(second.x() - first.x(), second.y() - first.y()) * scale;
        let least = first.minor().min(second.minor()) * scale;
        ask_parry([axes(first, units[0]), axes(second, units[1])], offset, least)
    }
}

impl CollisionTest for GjkTuned {
    type Shape = Frame<f64>;

    #[inline]
    fn prepare(ellipse: &Ellipse) -> Frame<f64> {
        Frame::of(ellipse)
    }

    #[inline]
    fn collide_prepared(pair: &Pair, [first, second]: &[Frame<f64>; 2]) -> Option<bool> {
        /// At this size parry's tolerances are under an ulp.
        const SIZE: f64 = (1u64 << 40) as f64;
        let first_is_longer = pair.first.major() >= pair.second.major();
        let [longer, shorter] = if first_is_longer { [first, second] } else { [second, first] };
        let Outline { centre, along, across } = Outline::seen_from(longer, shorter);
        let [centre, along, across] = [centre, along, across].map(Vector::from);
        let stretch = Vector::splat(SIZE) / (Vector::ONE + along.abs() + across.abs());
        let circle = Axes(Vector::X * stretch, Vector::Y * stretch);
        let other = Axes(along * stretch, across * stretch);
        let lengths = [circle.0, circle.1, other.0, other.1].map(Vector::length);
        let least = lengths.into_iter().min_by(f64::total_cmp)?;
        let is_finite = lengths.iter().all(|length| length.is_finite());
        is_finite.then(|| ask_parry([circle, other], centre * stretch, least))?
    }
}

/// `least` is the shortest of the four semi-axes.
fn ask_parry(axes: [Axes; 2], offset: Vector, least: f64) -> Option<bool> {
    // Beyond these its squared lengths overflow or vanish, and it asserts.
    let in_range = offset.length_squared() < 1e300 && least > 1e-150;
    let place = Pose::from_translation(offset);
    let [first, second] =
        axes.map(|axes| Support { axes, has_started: false.into(), broke_down: false.into() });
    let verdict =
        in_range.then(|| intersection_test_support_map_support_map(&place, &first, &second));
    verdict.filter(|_| !first.broke_down.get() && !second.broke_down.get())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_needle_that_rounds_to_a_segment_is_no_answer_and_no_panic() {
        let first = [-5.3e-81, 0.0, 1.3e-58, 3.5e-43, -1.0, 0.0];
        let second = [0.0, 0.0, 5.4e-193, 1.4e194, -3.8e18, 1.2e-9];
        let Pair { first, second } = Pair::from_numbers([first, second]).unwrap();
        assert_eq!(gjk_tuned(&first, &second), Err(NoAnswer::BrokeDown));
    }
}
