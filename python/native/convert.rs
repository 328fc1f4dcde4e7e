//! Other tools' ellipses as rows of `x, y, a, b, ux, uy`.

use ellipse_lab::{Convention, Ellipse, ShapeError};
use ellipse_lab_float_mode::DefaultMode;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::Object;
use crate::input::{Argument, BLOCK_OF_ROWS, Kind};
use crate::output::records;

const PATCHES: Kind =
    Kind { noun: "an ellipse", widths: 5..=5, numbers: "x, y, width, height, degrees" };
const REGIONS: Kind =
    Kind { noun: "an ellipse", widths: 5..=5, numbers: "x, y, major, minor, orientation" };
const COVARIANCES: Kind =
    Kind { noun: "an ellipse", widths: 6..=6, numbers: "x, y, sxx, sxy, syx, syy" };

fn convert<'py>(
    py: Python<'py>,
    argument: &Argument,
    ellipse: impl Fn(&[f64]) -> Result<Ellipse, ShapeError> + Sync,
) -> PyResult<Object<'py>> {
    let rows = argument.rows()?;
    records(py, rows.shape, BLOCK_OF_ROWS, |place| {
        Ok(ellipse(rows.row(place)).map_err(|error| rows.refuse(place, error))?.numbers())
    })
}

/// Each of `rows` is a centre, two sizes and an angle, as `tool` means them.
#[pyfunction]
pub fn from_tool<'py>(tool: &str, rows: &Object<'py>) -> PyResult<Object<'py>> {
    let _mode = DefaultMode::enter();
    let (convention, argument) = match tool {
        "opencv" => (Convention::OPENCV, Argument::new("boxes", &PATCHES, rows)?),
        "matplotlib" => (Convention::MATPLOTLIB, Argument::new("patches", &PATCHES, rows)?),
        "skimage" => (Convention::SKIMAGE, Argument::new("regions", &REGIONS, rows)?),
        _ => return Err(PyValueError::new_err(format!("there is no tool called {tool:?}"))),
    };
    convert(rows.py(), &argument, |row| {
        convention.ellipse([row[0], row[1]], [row[2], row[3]], row[4])
    })
}

#[pyfunction]
pub fn from_covariance<'py>(rows: &Object<'py>, sigma: f64) -> PyResult<Object<'py>> {
    let _mode = DefaultMode::enter();
    convert(rows.py(), &Argument::new("(means, covariances)", &COVARIANCES, rows)?, |row| {
        Ellipse::from_covariance([row[0], row[1]], [[row[2], row[3]], [row[4], row[5]]], sigma)
    })
}

/// `function()`, for numpy's conversions, which flush subnormals too.
#[pyfunction]
pub fn in_default_mode<'py>(function: &Object<'py>) -> PyResult<Object<'py>> {
    let _mode = DefaultMode::enter();
    function.call0()
}
