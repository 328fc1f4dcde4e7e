//! Ellipses that are checked once, and then tested many times.

use std::mem::MaybeUninit;

use ellipse_lab_core::{self as lab, Ellipse};

use crate::boundary::{
    Checked, Place, answer, answer_each, array, guarded, not_null, read, results_at,
};
use crate::polygons::{el_polygon, read_polygon};
use crate::shapes::{el_ellipse, el_point, el_rectangle, el_segment};
use crate::status::el_status;

/// An ellipse that has been checked, with the numbers that its collision tests share. `el_prepare`
/// makes one. It holds no pointer, so you may copy it, and there is nothing to free.
///
/// Its contents are private. Do not change them, or store them in a file.
#[repr(C)]
pub struct el_prepared {
    opaque: [f64; 11],
    mark: u64,
}

/// Tells a prepared ellipse from memory that is zeroed or was never written.
const MARK: u64 = u64::from_le_bytes(*b"ellipse1");

// The core's `Ellipse` is `repr(C)`, and holds nothing but f64s. How many depends on its features.
const _: () = assert!(
    size_of::<Ellipse>() <= size_of::<[f64; 11]>() && align_of::<Ellipse>() == align_of::<f64>()
);

impl el_prepared {
    fn new(ellipse: Ellipse) -> Self {
        let mut prepared = Self { opaque: [0.0; 11], mark: MARK };
        // SAFETY: an `Ellipse` fits there and has no padding, as the assertion above explains.
        unsafe { prepared.opaque.as_mut_ptr().cast::<Ellipse>().write(ellipse) };
        prepared
    }

    #[inline(always)]
    fn at(&self, place: Place) -> Checked<&Ellipse> {
        if self.mark != MARK {
            return Err(place.is_not("a prepared ellipse", "make it with el_prepare"));
        }
        // SAFETY: an `Ellipse` fits there, and any f64s may be read as one.
        Ok(unsafe { &*self.opaque.as_ptr().cast::<Ellipse>() })
    }
}

#[inline(always)]
fn read_prepared<'a>(name: &'static str, pointer: Option<&'a el_prepared>) -> Checked<&'a Ellipse> {
    not_null(name, pointer)?.at(Place(name, None))
}

/// Checks an ellipse, and prepares it for the functions that start with `el_prepared_`. Those give
/// the same answers as the plain ones, and take less time.
#[unsafe(no_mangle)]
pub extern "C" fn el_prepare(
    ellipse: Option<&el_ellipse>,
    result: Option<&mut MaybeUninit<el_prepared>>,
) -> el_status {
    guarded(|| {
        not_null("result", result)?.write(el_prepared::new(read("ellipse", ellipse)?));
        Ok(())
    })
}

/// Moves a prepared ellipse's centre to (x, y). This takes less time than preparing it again.
#[unsafe(no_mangle)]
pub extern "C" fn el_prepared_move_to(
    prepared: Option<&mut el_prepared>,
    x: f64,
    y: f64,
) -> el_status {
    guarded(|| {
        let prepared = not_null("prepared", prepared)?;
        let moved = prepared.at(Place("prepared", None))?.with_centre(x, y);
        let refuse = |error| Place("the centre", None).is_not("a point", error);
        *prepared = el_prepared::new(moved.map_err(refuse)?);
        Ok(())
    })
}

/// The ellipse that a prepared one stands for, to pass to any other function.
#[unsafe(no_mangle)]
pub extern "C" fn el_prepared_ellipse(
    prepared: Option<&el_prepared>,
    result: Option<&mut MaybeUninit<el_ellipse>>,
) -> el_status {
    answer(result, || read_prepared("prepared", prepared).copied())
}

/// `el_collide` for two prepared ellipses.
#[unsafe(no_mangle)]
pub extern "C" fn el_prepared_collide(
    first: Option<&el_prepared>,
    second: Option<&el_prepared>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, move || {
        Ok(lab::collide(read_prepared("first", first)?, read_prepared("second", second)?))
    })
}

/// `el_collide` for one prepared ellipse against each of `count` others.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn el_prepared_collide_each(
    first: Option<&el_prepared>,
    seconds: *const el_prepared,
    count: usize,
    results: *mut bool,
) -> el_status {
    guarded(|| {
        let first = read_prepared("first", first)?;
        // SAFETY: the header asks for `count` items in each array.
        let (seconds, results) =
            unsafe { (array("seconds", seconds, count)?, results_at(results, count)?) };
        answer_each(results, |index| {
            Ok(lab::collide(first, seconds[index].at(Place("seconds", Some(index)))?))
        })
    })
}

/// `el_ellipse_hits_point` for a prepared ellipse.
#[unsafe(no_mangle)]
pub extern "C" fn el_prepared_hits_point(
    prepared: Option<&el_prepared>,
    point: Option<&el_point>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::ellipse_hits_point(read_prepared("prepared", prepared)?, &read("point", point)?))
    })
}

/// `el_ellipse_hits_segment` for a prepared ellipse.
#[unsafe(no_mangle)]
pub extern "C" fn el_prepared_hits_segment(
    prepared: Option<&el_prepared>,
    segment: Option<&el_segment>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::ellipse_hits_segment(
            read_prepared("prepared", prepared)?,
            &read("segment", segment)?,
        ))
    })
}

/// `el_ellipse_hits_rectangle` for a prepared ellipse.
#[unsafe(no_mangle)]
pub extern "C" fn el_prepared_hits_rectangle(
    prepared: Option<&el_prepared>,
    rectangle: Option<&el_rectangle>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::ellipse_hits_rectangle(
            read_prepared("prepared", prepared)?,
            &read("rectangle", rectangle)?,
        ))
    })
}

/// `el_ellipse_hits_polygon` for a prepared ellipse.
#[unsafe(no_mangle)]
pub extern "C" fn el_prepared_hits_polygon(
    prepared: Option<&el_prepared>,
    polygon: Option<&el_polygon>,
    result: Option<&mut MaybeUninit<bool>>,
) -> el_status {
    answer(result, || {
        Ok(lab::ellipse_hits_polygon(read_prepared("prepared", prepared)?, read_polygon(polygon)?))
    })
}
