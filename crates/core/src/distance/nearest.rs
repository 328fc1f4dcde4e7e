//! The point of an outline that is nearest to a position.

use super::foot::{MAX_STEPS, foot_on_sphere};
use super::scale::{NEGLIGIBLE, Scale};
use super::support_map::{SupportMap, to_world};
use crate::arithmetic::dispatch::PortableDoubleDouble;
use crate::arithmetic::{Enclosure, Multiprecision, ScaledF64, scaled};
use crate::hitbox::edge::HitsEdge;
use crate::shape::{Ellipse, NearestPoint, Position};

/// The point of the outline that is nearest to `position`, from inside too, and the distance d to
/// it, which is negative inside.
///
/// The sign of d is exact, and d is within 1e-13 (a + |d|), where a is the major semi-axis. The
/// point is on the outline and at that distance to the same accuracy, plus 2 ulps of its larger
/// coordinate. Where several points are nearest, it gives one. Overflow, underflow and NaN are as
/// for [`contact`](crate::contact()).
///
/// ```
/// use ellipse_lab_core::{Ellipse, Position, nearest_point};
/// let ellipse = Ellipse::new(0.0, 0.0, 5.0, 3.0)?;
/// let nearest = nearest_point(&ellipse, &Position::new(0.0, 1.0)?);
/// assert_eq!((nearest.point, nearest.distance), ([0.0, 3.0], -2.0));
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
pub fn nearest_point(ellipse: &Ellipse, position: &Position) -> NearestPoint {
    let ends = [[ellipse.x(), ellipse.y()], position.coordinates()];
    let (scale, offset) = Scale::in_plane(ends, ellipse.major());
    let major = scale.length(ellipse.major());
    let map = SupportMap::of(ellipse);
    // From so far off only the position's direction matters, so it is brought nearer.
    let position_over_major = offset.divided_by(major.max(NEGLIGIBLE * scale.size));
    let own = [map.axis.dot(position_over_major), map.axis.cross(position_over_major)];

    let Some([cosine, sine]) = foot_on_sphere([1.0, map.minor], own, MAX_STEPS) else {
        return NearestPoint { point: [f64::NAN; 2], distance: f64::NAN, normal: [f64::NAN; 2] };
    };
    let point = map.place(cosine, map.minor * sine);
    let normal = map.place(map.minor * cosine, sine).normalised();
    let distance = (offset - point * major).dot(normal);
    let distance = if scale.is_near_contact(distance) {
        let gap = small_gap(ellipse, position);
        scale.given_with_sign(distance, gap, major * point.dot(normal))
    } else {
        scale.given(distance)
    };
    NearestPoint { point: to_world(ellipse, point), distance, normal: normal.into() }
}

/// A number with the exact sign of the position's gap, and near to that gap if it is small.
#[cold]
fn small_gap(ellipse: &Ellipse, position: &Position) -> f64 {
    fn excess_and_level<R: Enclosure>(edge: &HitsEdge) -> [ScaledF64; 2] {
        let level: R = edge.level();
        [edge.form_at_end::<R>(0).minus(&level).to_scaled(), level.to_scaled()]
    }
    let edge = HitsEdge::new(ellipse, position.coordinates(), position.coordinates());
    let [excess, level] = Some(excess_and_level::<PortableDoubleDouble>(&edge))
        .filter(|both| both.iter().all(|number| number.is_within(1e-9)))
        .unwrap_or_else(|| excess_and_level::<Multiprecision>(&edge));
    if excess.fraction.value == 0.0 {
        return 0.0;
    }
    let share = excess.fraction.value / level.fraction.value;
    let gap = scaled(0.5 * share, excess.exponent - level.exponent);
    gap.abs().max(f64::from_bits(1)).copysign(excess.fraction.value)
}
