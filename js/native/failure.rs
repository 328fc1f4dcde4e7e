//! Why the last call failed. A call only returns whether it did, which keeps its return cheap.

use std::cell::RefCell;
use std::fmt::Display;

use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Default)]
struct Failure {
    /// The argument that is at fault, counted from 0, if any is.
    argument: Option<usize>,
    /// Its row.
    row: usize,
    reason: String,
}

thread_local! {
    static LAST: RefCell<Failure> = RefCell::default();
}

/// Says that a failure has been recorded.
pub struct Failed;

impl Failed {
    #[cold]
    pub fn at(argument: usize, row: usize, reason: &dyn Display) -> Self {
        LAST.set(Failure { argument: Some(argument), row, reason: reason.to_string() });
        Self
    }

    #[cold]
    pub fn because(reason: &dyn Display) -> Self {
        LAST.set(Failure { reason: reason.to_string(), ..Failure::default() });
        Self
    }
}

#[wasm_bindgen]
pub fn failed_argument() -> Option<usize> {
    LAST.with_borrow(|last| last.argument)
}

#[wasm_bindgen]
pub fn failed_row() -> usize {
    LAST.with_borrow(|last| last.row)
}

#[wasm_bindgen]
pub fn failure_reason() -> String {
    LAST.with_borrow(|last| last.reason.clone())
}
