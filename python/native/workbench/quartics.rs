//! Generated bare quartics, and their exact roots.

use ellipse_lab::{family, reference};
use ellipse_lab_float_mode::DefaultMode;
use pyo3::exceptions::{PyArithmeticError, PyValueError};
use pyo3::prelude::*;

use super::settings::Sampling;
use crate::Object;
use crate::output::records;

/// The quartics between two looks for Ctrl-C.
const BLOCK: usize = 16;

/// Each family's name, and what it stresses.
#[pyfunction]
pub fn quartic_families() -> Vec<(String, String)> {
    family::quartics().iter().map(|one| (one.name().to_owned(), one.about().to_owned())).collect()
}

/// An array with an axis for the families, one for their quartics, and one for the coefficients.
#[pyfunction]
pub fn generate_quartics(py: Python<'_>, sampling: Sampling, count: usize) -> PyResult<Object<'_>> {
    let _mode = DefaultMode::enter();
    if let Some(family) = sampling.choice()?.pairs.first() {
        return Err(PyValueError::new_err(format!(
            "{} is a family of pairs, and one array cannot hold both those and bare quartics",
            family.name()
        )));
    }
    let families = sampling.families(true)?.named.quartics;
    records(py, &[families.len(), count], BLOCK, |place| {
        let quartic = families[place / count].case(sampling.seed, (place % count) as u64);
        quartic.ok_or_else(|| PyValueError::new_err("a quartic could not be drawn"))
    })
}

/// A row for each quartic, with its real roots and then NaNs.
#[pyfunction]
pub fn real_roots(py: Python<'_>, quartics: Vec<[f64; 5]>) -> PyResult<Object<'_>> {
    let _mode = DefaultMode::enter();
    records(py, &[quartics.len()], BLOCK, |place| {
        let roots = reference::real_roots(quartics[place]).map_err(|error| {
            PyArithmeticError::new_err(format!("{error}, for the quartic {:?}", quartics[place]))
        })?;
        Ok([0, 1, 2, 3].map(|place| roots.get(place).copied().unwrap_or(f64::NAN)))
    })
}
