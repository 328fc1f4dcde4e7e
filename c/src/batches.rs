//! The functions on arrays.

use std::mem::MaybeUninit;

use ellipse_lab_core::internals::{Batch, Block, answer_in_blocks};
use ellipse_lab_core::{self as lab, BatchError, Ellipse};

use crate::answers::{
    el_common_points, el_contact_result, el_first_contact_result, el_nearest_point_result,
    el_relation_kind,
};
use crate::boundary::{Answer, Checked, Place, Shape, answer_each, array, guarded, results_at};
use crate::shapes::{el_ellipse, el_point, el_rectangle, el_segment};
use crate::status::el_status;

/// The pairs that go to the core at a time, which bounds the memory that a call takes.
const BLOCK: usize = 4096;

/// Runs one call on two arrays, which have these `names`, and the array of their results.
///
/// # Safety
///
/// Each pointer must be null, or point to `count` items. `results` must not overlap the others.
#[inline(always)]
unsafe fn with_arrays<T, U, R>(
    names: [&'static str; 2],
    (firsts, seconds): (*const T, *const U),
    count: usize,
    results: *mut R,
    work: impl FnOnce(&[T], &[U], &mut [MaybeUninit<R>]) -> Checked<()>,
) -> el_status {
    guarded(|| {
        // SAFETY: the caller vouches for the arrays.
        let (firsts, seconds, results) = unsafe {
            (
                array(names[0], firsts, count)?,
                array(names[1], seconds, count)?,
                results_at(results, count)?,
            )
        };
        work(firsts, seconds, results)
    })
}

/// The two items at `index`, as the core's shapes.
#[inline(always)]
fn shapes_at<S: Shape, T: Shape>(
    names: [&'static str; 2],
    (firsts, seconds): (&[S], &[T]),
    index: usize,
) -> Checked<(S::Valid, T::Valid)> {
    let first = firsts[index].at(Place(names[0], Some(index)))?;
    Ok((first, seconds[index].at(Place(names[1], Some(index)))?))
}

/// `function` of the two shapes at each index.
///
/// # Safety
///
/// As for [`with_arrays`].
pub unsafe fn of_each<S: Shape, T: Shape, A: Answer>(
    names: [&'static str; 2],
    arrays: (*const S, *const T),
    count: usize,
    results: *mut A::InC,
    function: impl Fn(&S::Valid, &T::Valid) -> A,
) -> el_status {
    let work = |firsts: &[_], seconds: &[_], results: &mut [_]| {
        answer_each(results, |index| {
            let (first, second) = shapes_at(names, (firsts, seconds), index)?;
            Ok(function(&first, &second))
        })
    };
    // SAFETY: the caller vouches for the arrays.
    unsafe { with_arrays(names, arrays, count, results, work) }
}

/// The same for each pair and its step.
///
/// # Safety
///
/// As for [`with_arrays`], and `steps` is one more such array.
unsafe fn of_each_move<A: Answer>(
    (firsts, seconds, steps): (*const el_ellipse, *const el_ellipse, *const el_point),
    count: usize,
    results: *mut A::InC,
    function: impl Fn(&Ellipse, &Ellipse, [f64; 2]) -> A,
) -> el_status {
    let work = |firsts: &[_], seconds: &[_], results: &mut [_]| {
        // SAFETY: the caller vouches for the array.
        let steps = unsafe { array("steps", steps, count)? };
        answer_each(results, |index| {
            let (first, second) = shapes_at(PAIRS, (firsts, seconds), index)?;
            let step = steps[index].at(Place("steps", Some(index)))?;
            Ok(function(&first, &second, step.coordinates()))
        })
    };
    // SAFETY: the caller vouches for the arrays.
    unsafe { with_arrays(PAIRS, (firsts, seconds), count, results, work) }
}

/// One of the core's functions that measure several pairs at once.
///
/// # Safety
///
/// As for [`with_arrays`].
unsafe fn of_all_pairs<A: Answer + Copy>(
    arrays: (*const el_ellipse, *const el_ellipse),
    count: usize,
    results: *mut A::InC,
    batch: Batch<A>,
) -> el_status {
    let work = |firsts: &[_], seconds: &[_], results: &mut [MaybeUninit<_>]| {
        let build = |index, block: &mut Block| {
            shapes_at(PAIRS, (firsts, seconds), index)
                .map(|(first, second)| block.add(&first, &second))
        };
        answer_in_blocks(batch, 0..count, build, |index, answer| {
            results[index].write(answer.in_c()?);
            Ok(())
        })
    };
    // SAFETY: the caller vouches for the arrays.
    unsafe { with_arrays(PAIRS, arrays, count, results, work) }
}

pub(crate) const PAIRS: [&str; 2] = ["firsts", "seconds"];

/// The error for the block that begins at the pair `start`.
fn refuse_block(start: usize, error: BatchError) -> el_status {
    let (name, index, reason) = match error {
        BatchError::First(index, reason) => ("firsts", index, reason),
        BatchError::Second(index, reason) => ("seconds", index, reason),
        other => return el_status::EL_INTERNAL_ERROR.because(format_args!("{other}")),
    };
    Place(name, Some(start + index)).is_not(el_ellipse::NOUN, reason)
}

/// `el_collide` for each `firsts[i]` and `seconds[i]`, with the answer in `results[i]`. It tests
/// several pairs at once, and so is faster than a loop.
///
/// In every function that ends in `_many`, each array holds `count` items, and the answers are
/// those of the single function. The error names the earliest item that is not valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_collide_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    count: usize,
    results: *mut bool,
) -> el_status {
    let work = |firsts: &[[f64; 6]], seconds: &[[f64; 6]], results: &mut [MaybeUninit<bool>]| {
        for start in (0..count).step_by(BLOCK) {
            let block = start..count.min(start + BLOCK);
            let verdicts = lab::collide_numbers(&firsts[block.clone()], &seconds[block.clone()]);
            results[block]
                .write_copy_of_slice(&verdicts.map_err(|error| refuse_block(start, error))?);
        }
        Ok(())
    };
    // SAFETY: the header asks for `count` items in each array. An ellipse is six doubles.
    unsafe { with_arrays(PAIRS, (firsts.cast(), seconds.cast()), count, results, work) }
}

/// `el_relation` for each of `count` pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_relation_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    count: usize,
    results: *mut el_relation_kind,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each(PAIRS, (firsts, seconds), count, results, lab::relation) }
}

/// `el_intersections` for each of `count` pairs. It is several times as fast as a loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_intersections_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    count: usize,
    results: *mut el_common_points,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_all_pairs((firsts, seconds), count, results, lab::intersections_many) }
}

/// `el_gap` for each of `count` pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_gap_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    count: usize,
    results: *mut f64,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each(PAIRS, (firsts, seconds), count, results, lab::gap) }
}

/// `el_overlap_area` for each of `count` pairs. It is several times as fast as a loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_overlap_area_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    count: usize,
    results: *mut f64,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_all_pairs((firsts, seconds), count, results, lab::overlap_area_many) }
}

/// `el_iou` for each of `count` pairs. It is several times as fast as a loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_iou_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    count: usize,
    results: *mut f64,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_all_pairs((firsts, seconds), count, results, lab::iou_many) }
}

/// `el_contact` for each of `count` pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_contact_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    count: usize,
    results: *mut el_contact_result,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each(PAIRS, (firsts, seconds), count, results, lab::contact) }
}

/// `el_collide_moving` for each of `count` pairs, each with its own step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_collide_moving_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    steps: *const el_point,
    count: usize,
    results: *mut bool,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each_move((firsts, seconds, steps), count, results, lab::collide_moving) }
}

/// `el_first_contact` for each of `count` pairs, each with its own step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_first_contact_many(
    firsts: *const el_ellipse,
    seconds: *const el_ellipse,
    steps: *const el_point,
    count: usize,
    results: *mut el_first_contact_result,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe { of_each_move((firsts, seconds, steps), count, results, lab::first_contact) }
}

/// `el_nearest_point` for each of `count` ellipses, each with its own point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_nearest_point_many(
    ellipses: *const el_ellipse,
    points: *const el_point,
    count: usize,
    results: *mut el_nearest_point_result,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe {
        of_each(["ellipses", "points"], (ellipses, points), count, results, lab::nearest_point)
    }
}

/// `el_segment_intersections` for each of `count` ellipses, each with its own segment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_segment_intersections_many(
    ellipses: *const el_ellipse,
    segments: *const el_segment,
    count: usize,
    results: *mut el_common_points,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe {
        of_each(
            ["ellipses", "segments"],
            (ellipses, segments),
            count,
            results,
            lab::segment_intersections,
        )
    }
}

/// `el_ellipse_hits_point` for each of `count` ellipses, each with its own point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipse_hits_point_many(
    ellipses: *const el_ellipse,
    points: *const el_point,
    count: usize,
    results: *mut bool,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe {
        of_each(["ellipses", "points"], (ellipses, points), count, results, lab::ellipse_hits_point)
    }
}

/// `el_ellipse_hits_segment` for each of `count` ellipses, each with its own segment.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipse_hits_segment_many(
    ellipses: *const el_ellipse,
    segments: *const el_segment,
    count: usize,
    results: *mut bool,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe {
        of_each(
            ["ellipses", "segments"],
            (ellipses, segments),
            count,
            results,
            lab::ellipse_hits_segment,
        )
    }
}

/// `el_ellipse_hits_rectangle` for each of `count` ellipses, each with its own rectangle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_ellipse_hits_rectangle_many(
    ellipses: *const el_ellipse,
    rectangles: *const el_rectangle,
    count: usize,
    results: *mut bool,
) -> el_status {
    // SAFETY: the header asks for `count` items in each array.
    unsafe {
        of_each(
            ["ellipses", "rectangles"],
            (ellipses, rectangles),
            count,
            results,
            lab::ellipse_hits_rectangle,
        )
    }
}
