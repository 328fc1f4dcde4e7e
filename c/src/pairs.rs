//! The functions of two ellipses.

use std::mem::MaybeUninit;

use ellipse_lab_core::{self as lab, Ellipse};

use crate::answers::{
    el_common_points, el_contact_result, el_first_contact_result, el_relation_kind,
};
use crate::boundary::{Answer, Shape, answer, read};
use crate::shapes::{el_ellipse, el_point};
use crate::status::el_status;

#[inline(always)]
pub fn of_pair<S: Shape, A: Answer>(
    [first, second]: [Option<&S>; 2],
    result: Option<&mut MaybeUninit<A::InC>>,
    function: impl FnOnce(&S::Valid, &S::Valid) -> A,
) -> el_status {
    answer(result, move || Ok(function(&read("first", first)?, &read("second", second)?)))
}

fn of_move<A: Answer>(
    [first, second]: [Option<&el_ellipse>; 2],
    step: Option<&el_point>,
    result: Option<&mut MaybeUninit<A::InC>>,
    function: impl FnOnce(&Ellipse, &Ellipse, [f64; 2]) -> A,
) -> el_status {
    answer(result, || {
        let pair = [read("first", first)?, read("second", second)?];
        Ok(function(&pair[0], &pair[1], read("step", step)?.coordinates()))
    })
}

/// Whether two ellipses share a point. Touching and containment count. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_collide(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    of_pair([first, second], result, lab::collide)
}

/// How the first ellipse lies to the second. The answer is exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_relation(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    result: Option<&mut MaybeUninit<el_relation_kind>>,
) -> el_status {
    of_pair([first, second], result, lab::relation)
}

/// The points where two outlines meet. Their number and their multiplicities are exact.
///
/// The error of each point is at most 2^-50 times the smaller of the two major semi-axes, plus 2
/// ulps of the point's larger coordinate.
#[unsafe(no_mangle)]
pub extern "C" fn el_intersections(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    result: Option<&mut MaybeUninit<el_common_points>>,
) -> el_status {
    of_pair([first, second], result, lab::intersections)
}

/// The fraction by which both ellipses must grow about their centres to touch from outside. It is
/// positive if they are apart, 0 if they touch, and negative if they overlap.
///
/// Its sign is exact, and its relative error is under 1e-13.
#[unsafe(no_mangle)]
pub extern "C" fn el_gap(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    result: Option<&mut MaybeUninit<f64>>,
) -> el_status {
    of_pair([first, second], result, lab::gap)
}

/// The area that two ellipses share. Its relative error is under 1e-13, even for a thin overlap. It
/// is exactly 0 if they are apart or only touch.
#[unsafe(no_mangle)]
pub extern "C" fn el_overlap_area(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    result: Option<&mut MaybeUninit<f64>>,
) -> el_status {
    of_pair([first, second], result, lab::overlap_area)
}

/// The intersection over union: the shared area, divided by the area that either ellipse covers.
///
/// Its relative error is under 1e-13. It is exactly 0 if they are apart or only touch, and exactly
/// 1 if they coincide.
#[unsafe(no_mangle)]
pub extern "C" fn el_iou(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    result: Option<&mut MaybeUninit<f64>>,
) -> el_status {
    of_pair([first, second], result, lab::iou)
}

/// The signed distance of two ellipses, with its normal and a point on each outline.
///
/// The sign of the distance is exact. Its error is at most 1e-13 times the sum of the largest
/// semi-axis and its own size. Each point is that near to its outline, plus 2 ulps of its larger
/// coordinate. Where several normals are equally right, you get one of them.
#[unsafe(no_mangle)]
pub extern "C" fn el_contact(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    result: Option<&mut MaybeUninit<el_contact_result>>,
) -> el_status {
    of_pair([first, second], result, lab::contact)
}

/// Whether two ellipses share a point at any time while the second moves in a straight line by
/// `step`. The answer is exact. If both move, pass the second one's step minus the first one's.
#[unsafe(no_mangle)]
pub extern "C" fn el_collide_moving(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    step: Option<&el_point>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    of_move([first, second], step, result, lab::collide_moving)
}

/// When two ellipses first touch during such a move. Whether they touch is exact. The time is 0 if
/// they collide at the start. It is never late, and is at most 1e-12 early.
#[unsafe(no_mangle)]
pub extern "C" fn el_first_contact(
    first: Option<&el_ellipse>,
    second: Option<&el_ellipse>,
    step: Option<&el_point>,
    result: Option<&mut MaybeUninit<el_first_contact_result>>,
) -> el_status {
    of_move([first, second], step, result, lab::first_contact)
}
