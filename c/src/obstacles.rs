//! An ellipse against a point, a segment or a rectangle; and two balls.

use std::mem::MaybeUninit;

use ellipse_lab_core as lab;
use ellipse_lab_core::internals::{balls_meet, check_ball};

use crate::answers::{el_common_points, el_nearest_point_result};
use crate::boundary::{Place, answer, array, read};
use crate::shapes::{el_ellipse, el_point, el_rectangle, el_segment};
use crate::status::el_status;

/// The point of an ellipse's outline that is nearest to `point`, which may be inside or outside.
///
/// The promises are those of `el_contact`.
#[unsafe(no_mangle)]
pub extern "C" fn el_nearest_point(
    ellipse: Option<&el_ellipse>,
    point: Option<&el_point>,
    result: Option<&mut MaybeUninit<el_nearest_point_result>>,
) -> el_status {
    answer(result, || Ok(lab::nearest_point(&read("ellipse", ellipse)?, &read("point", point)?)))
}

/// The points where a segment meets an ellipse's outline. Their number is exact, and a point of
/// tangency has multiplicity 2.
///
/// The error of each point is at most 2^-50 times the major semi-axis, plus 2 ulps of the point's
/// larger coordinate.
#[unsafe(no_mangle)]
pub extern "C" fn el_segment_intersections(
    ellipse: Option<&el_ellipse>,
    segment: Option<&el_segment>,
    result: Option<&mut MaybeUninit<el_common_points>>,
) -> el_status {
    answer(result, || {
        Ok(lab::segment_intersections(&read("ellipse", ellipse)?, &read("segment", segment)?))
    })
}

/// Whether a point is in an ellipse or on its outline. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipse_hits_point(
    ellipse: Option<&el_ellipse>,
    point: Option<&el_point>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::ellipse_hits_point(&read("ellipse", ellipse)?, &read("point", point)?))
    })
}

/// Whether an ellipse shares a point with a segment. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipse_hits_segment(
    ellipse: Option<&el_ellipse>,
    segment: Option<&el_segment>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::ellipse_hits_segment(&read("ellipse", ellipse)?, &read("segment", segment)?))
    })
}

/// Whether an ellipse shares a point with a rectangle. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipse_hits_rectangle(
    ellipse: Option<&el_ellipse>,
    rectangle: Option<&el_rectangle>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::ellipse_hits_rectangle(&read("ellipse", ellipse)?, &read("rectangle", rectangle)?))
    })
}

/// Whether two balls share a point. The answer is exact.
///
/// Each centre is an array of `dimensions` numbers: 2 for discs, and 3 for spheres. Each radius
/// must be greater than 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ball_hits_ball(
    first_centre: *const f64,
    first_radius: f64,
    second_centre: *const f64,
    second_radius: f64,
    dimensions: usize,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    let checked = |ball, name, start, radius| {
        // SAFETY: the header asks for that many numbers.
        let centre = unsafe { array(name, start, dimensions) }?;
        check_ball(centre, radius).map_err(|error| Place(ball, None).is_not("a ball", error))?;
        Ok(centre)
    };
    answer(result, || {
        if dimensions == 0 {
            return Err(Place("first", None).is_not("a ball", "dimensions is 0"));
        }
        let first = checked("first", "first_centre", first_centre, first_radius)?;
        let second = checked("second", "second_centre", second_centre, second_radius)?;
        Ok(balls_meet([first, second], [first_radius, second_radius]))
    })
}
