//! The distance between two ellipses, with its normal and its points.

use super::local_maximum::Maximum;
use super::separation::SeparationFunction;
use super::support_map::to_world;
use crate::gap::gap;
use crate::shape::{Contact, Ellipse};

/// How far apart two ellipses are, which way, and where.
///
/// The distance d is negative if they overlap, and is then the least move that parts them, over
/// all directions. Its sign is exact, and it is within 1e-13 (a + |d|), where a is the largest
/// semi-axis. The normal attains d to that accuracy. The points are on the outlines to that, plus
/// 2 ulps of their larger coordinate. Where several normals are right, as for concentric circles,
/// it gives one. The accuracy is relative to a, so on needles that are thinner than it, a move by
/// d along the normal need not separate them.
///
/// Its loops are bounded, and the bounds are derived to be enough. If one were reached, every
/// number would be NaN.
///
/// A distance or a coordinate beyond f64 is infinite, or the greatest f64 of its sign if that is
/// within the error. A distance is never rounded to 0, and may be one least subnormal further off.
/// Swapping the arguments changes no bit of it.
///
/// ```
/// use ellipse_lab_core::{Ellipse, contact};
/// let wide = Ellipse::new(0.0, 0.0, 4.0, 1.0)?;
/// let found = contact(&wide, &Ellipse::new(0.0, 1.5, 1.0, 1.0)?);
/// assert_eq!((found.distance, found.normal), (-0.5, [0.0, 1.0]));
/// assert_eq!(found.points, [[0.0, 1.0], [0.0, 0.5]]);
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
pub fn contact(first: &Ellipse, second: &Ellipse) -> Contact {
    let function = SeparationFunction::new(first, second);
    contact_at(function.global_maximum(), &function, first, second)
}

#[inline(always)]
pub fn contact_at(
    maximum: Option<Maximum>,
    function: &SeparationFunction,
    first: &Ellipse,
    second: &Ellipse,
) -> Contact {
    let Some(maximum) = &maximum else { return Contact::NOT_COMPUTED };
    let distance = if function.scale.is_near_contact(maximum.separation()) {
        let support_sum = function.sum(|side| maximum.ends[0].supports[side].value);
        function.scale.given_with_sign(maximum.separation(), gap(first, second), support_sum)
    } else {
        function.scale.given(maximum.separation())
    };
    Contact {
        distance,
        normal: maximum.interpolate(|sample| sample.normal).normalised().into(),
        points: [
            to_world(first, maximum.interpolate(|sample| sample.supports[0].point)),
            to_world(second, -maximum.interpolate(|sample| sample.supports[1].point)),
        ],
    }
}
