//! The families, the reference, and the judging of a Python function. All of it needs GMP.

mod findings;
mod function;
mod judge;
mod pairs;
mod report;
mod settings;

use std::ffi::OsString;
use std::io::{self, Write};

pub use self::report::Report;
pub use judge::{hunt, verify};
pub use pairs::{families, generate, truth};
use pyo3::prelude::*;

/// The `ellipse-lab` program, and its exit status. The process must end after it.
#[pyfunction]
pub fn run_program(py: Python, arguments: Vec<OsString>) -> u8 {
    let _mode = crate::mode::DefaultMode::enter();
    let status = py.detach(|| ellipse_lab::internals::run_program(arguments));
    // Rust's runtime would do this as `main` returns, and would ignore a failure too.
    let _ = io::stdout().flush();
    status
}
