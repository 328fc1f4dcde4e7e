//! Quiets the panics of a library on trial.

use std::panic;

/// Drops the message of each panic in a source file whose path holds `part`.
pub fn hush_panics_of(part: &'static str) {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.location().is_some_and(|place| place.file().contains(part)) {
            usual(panic);
        }
    }));
}
