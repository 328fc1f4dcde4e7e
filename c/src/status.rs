//! What a function returns, and the message that goes with an error.

use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int};
use std::fmt::{self, Write};

use arrayvec::ArrayString;

/// Whether a call gave its answer.
#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum el_status {
    /// The answer has been written.
    EL_OK = 0,
    /// A pointer is null.
    EL_NULL_POINTER = 1,
    /// Some numbers do not describe an ellipse, or another shape, or a step.
    EL_BAD_SHAPE = 2,
    /// A periodic box has a side that is out of range, or is too small for a shape; or a
    /// scene's margin is negative or not finite.
    EL_BAD_BOX = 3,
    /// A count is beyond any array, or a scene has more pairs than its limit or than fit in memory.
    EL_TOO_MANY = 4,
    /// The answer is beyond an internal limit of precision. No input is known to cause this.
    EL_NOT_COMPUTED = 5,
    /// A fault in the library, or a floating-point mode that it cannot leave on this processor.
    EL_INTERNAL_ERROR = 6,
}

const MEANINGS: [&CStr; 7] = [
    c"no error",
    c"a pointer is null",
    c"the numbers do not describe a valid shape",
    c"the periodic box or the margin is out of range, or the box is too small for a shape",
    c"there are too many items",
    c"the answer is beyond the limit of precision",
    c"an internal error in ellipse-lab",
];

const MESSAGE_BYTES: usize = 320;

thread_local! {
    // It has no destructor, so that the shared library can be unloaded while threads still run.
    static LAST_ERROR: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

impl el_status {
    /// Records `message` as this thread's last error.
    #[cold]
    pub fn because(self, message: fmt::Arguments) -> Self {
        // The last byte stays 0. If a message is ever too long, its first parts are kept.
        let mut text = ArrayString::<{ MESSAGE_BYTES - 1 }>::new();
        text.write_fmt(message).ok();
        let mut bytes = [0; MESSAGE_BYTES];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        LAST_ERROR.set(bytes);
        self
    }
}

/// The name at the place `code`. C lets any integer stand for an enum, so none can be trusted.
pub fn name_of(code: c_int, names: &[&'static CStr]) -> *const c_char {
    let name = usize::try_from(code).ok().and_then(|place| names.get(place));
    name.unwrap_or(&c"unknown").as_ptr()
}

/// What an `el_status` means, in general words. The text is never null, and must not be freed.
#[unsafe(no_mangle)]
pub extern "C" fn el_status_message(status: c_int) -> *const c_char {
    name_of(status, &MEANINGS)
}

/// Why this thread's last failed call failed, such as "seconds[3] is not an ellipse: b is 0.0, but
/// must be greater than 0". It is empty if none has failed.
///
/// The text is in UTF-8, is never null, and must not be freed. It lasts until this thread's next
/// failed call, or until the thread ends.
#[unsafe(no_mangle)]
pub extern "C" fn el_last_error() -> *const c_char {
    LAST_ERROR.with(|message| message.as_ptr().cast_const().cast())
}
