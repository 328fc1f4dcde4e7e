//! The families, the reference, and the judging of a Python function. All of it needs GMP.

mod findings;
mod function;
mod hunting;
mod pairs;
mod quartics;
mod report;
mod settings;
mod verifying;

use std::ffi::OsString;
use std::io::{self, Write};

pub use self::report::Report;
use ellipse_lab::study::StudyError;
pub use hunting::hunt;
pub use pairs::{families, generate, truth};
use pyo3::exceptions::{PyArithmeticError, PyRuntimeError};
use pyo3::prelude::*;
pub use quartics::{generate_quartics, quartic_families, real_roots};
pub use verifying::verify;

/// The `ellipse-lab` program, and its exit status. The process must end after it.
#[pyfunction]
pub fn run_program(py: Python, arguments: Vec<OsString>) -> u8 {
    let _mode = ellipse_lab_float_mode::DefaultMode::enter();
    let status = py.detach(|| ellipse_lab::internals::run_program(arguments));
    // Rust's runtime would do this as `main` returns, and would ignore a failure too.
    let _ = io::stdout().flush();
    status
}

fn stopped(error: StudyError) -> PyErr {
    match error {
        StudyError::Reference { .. } => PyArithmeticError::new_err(error.to_string()),
        _ => broken(error),
    }
}

/// The error for what no argument is to blame for.
fn broken(error: impl ToString) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}
