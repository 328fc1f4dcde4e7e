//! What every call goes through: the checks of its pointers and shapes, the floating-point mode,
//! and the net that catches a panic.

use std::fmt::{self, Display};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::slice;

use ellipse_lab_core::ShapeError;
use ellipse_lab_float_mode::in_default_mode;

use crate::status::el_status;

pub type Checked<T> = Result<T, el_status>;

/// A parameter, or one item of it, as a message names it.
#[derive(Clone, Copy)]
pub struct Place(pub &'static str, pub Option<usize>);

impl Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self(name, Some(index)) => write!(formatter, "{name}[{index}]"),
            Self(name, None) => formatter.write_str(name),
        }
    }
}

impl Place {
    /// The error for numbers that are not what `noun` says, such as "an ellipse".
    #[cold]
    pub fn is_not(self, noun: &str, reason: impl Display) -> el_status {
        el_status::EL_BAD_SHAPE.because(format_args!("{self} is not {noun}: {reason}"))
    }
}

/// A C struct that stands for one of the core's shapes.
pub trait Shape {
    type Valid;
    const NOUN: &'static str;

    fn validated(&self) -> Result<Self::Valid, ShapeError>;

    #[inline(always)]
    fn at(&self, place: Place) -> Checked<Self::Valid> {
        self.validated().map_err(|error| place.is_not(Self::NOUN, error))
    }
}

/// One of the core's answers, which has a C form.
pub trait Answer {
    type InC;

    fn in_c(self) -> Checked<Self::InC>;
}

#[cold]
fn null(name: &str) -> el_status {
    el_status::EL_NULL_POINTER.because(format_args!("{name} is a null pointer"))
}

#[inline(always)]
pub fn not_null<T>(name: &str, pointer: Option<T>) -> Checked<T> {
    pointer.ok_or_else(|| null(name))
}

/// The shape that the parameter `name` points to.
#[inline(always)]
pub fn read<S: Shape>(name: &'static str, pointer: Option<&S>) -> Checked<S::Valid> {
    not_null(name, pointer)?.at(Place(name, None))
}

/// Runs one call of the library. A panic may not unwind into C, so it becomes a status.
#[inline(always)]
pub fn guarded(work: impl FnOnce() -> Checked<()>) -> el_status {
    match catch_unwind(AssertUnwindSafe(|| in_default_mode(work))) {
        Ok(outcome) => outcome.err().unwrap_or(el_status::EL_OK),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let reason = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            el_status::EL_INTERNAL_ERROR.because(format_args!("an internal error: {reason}"))
        }
    }
}

/// Runs one call, and writes what `work` gives to `result`.
#[inline(always)]
pub fn answer<A: Answer>(
    result: Option<&mut MaybeUninit<A::InC>>,
    work: impl FnOnce() -> Checked<A>,
) -> el_status {
    guarded(move || {
        not_null("result", result)?.write(work()?.in_c()?);
        Ok(())
    })
}

fn check_array<T>(name: &str, start: *const T, count: usize) -> Checked<()> {
    not_null(name, (!start.is_null()).then_some(()))?;
    // A negative int that is passed as a count arrives as such a number.
    if count > isize::MAX as usize / 64.max(size_of::<T>()) {
        let message = format_args!("{name} cannot hold {count} items; check the count");
        return Err(el_status::EL_TOO_MANY.because(message));
    }
    Ok(())
}

/// The array that the parameter `name` points to.
///
/// # Safety
///
/// Unless it is null, `start` must point to `count` items, which do not change during `'a`.
pub unsafe fn array<'a, T>(name: &str, start: *const T, count: usize) -> Checked<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_array(name, start, count)?;
    // SAFETY: it is not null, its size fits an `isize`, and the caller vouches for the rest.
    Ok(unsafe { slice::from_raw_parts(start, count) })
}

/// The array that takes a batch's results.
///
/// # Safety
///
/// Unless it is null, `start` must point to room for `count` items, which nothing else uses during
/// `'a`.
pub unsafe fn results_at<'a, T>(start: *mut T, count: usize) -> Checked<&'a mut [MaybeUninit<T>]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_array("results", start, count)?;
    // SAFETY: as in `array`. The room need not be initialised.
    Ok(unsafe { slice::from_raw_parts_mut(start.cast(), count) })
}

/// Writes what `work` gives for each index to `results`, and stops at the first error.
#[inline(always)]
pub fn answer_each<A: Answer>(
    results: &mut [MaybeUninit<A::InC>],
    work: impl Fn(usize) -> Checked<A>,
) -> Checked<()> {
    for (index, result) in results.iter_mut().enumerate() {
        result.write(work(index)?.in_c()?);
    }
    Ok(())
}

// No input is known to cause a panic or a NaN, so the tests in C cannot reach these errors.
#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;
    use crate::status::el_last_error;

    #[test]
    fn a_panic_becomes_a_status_with_its_message() {
        let index = std::hint::black_box(7);
        assert_eq!(guarded(|| panic!("no row {index}")), el_status::EL_INTERNAL_ERROR);
        // SAFETY: the text ends in a 0, and lasts until this thread's next error.
        assert_eq!(unsafe { CStr::from_ptr(el_last_error()) }, c"an internal error: no row 7");
    }

    #[test]
    fn a_measure_that_could_not_be_computed_is_no_answer() {
        let status = answer(Some(&mut MaybeUninit::uninit()), || Ok(f64::NAN));
        assert_eq!(status, el_status::EL_NOT_COMPUTED);
    }
}
