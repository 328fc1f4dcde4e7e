//! Generated pairs, and the reference's answers.

use ellipse_lab::outside::Form;
use ellipse_lab::reference::{Analysis, ReferenceError};
use ellipse_lab::{Pair, family};
use ellipse_lab_float_mode::DefaultMode;
use pyo3::exceptions::{PyArithmeticError, PyValueError};
use pyo3::prelude::*;

use super::settings::{self, Sampling};
use crate::Object;
use crate::input;
use crate::output::records;
use crate::pairwise::{points_record, with_pairs};

/// The pairs between two looks for Ctrl-C. The truth about one pair of needles can take a second.
const BLOCK_OF_DRAWS: usize = 16;
const BLOCK_OF_TRUTHS: usize = 1;

/// Each family's name, and what it stresses.
#[pyfunction]
pub fn families() -> Vec<(String, String)> {
    family::every().iter().map(|one| (one.name().to_owned(), one.about().to_owned())).collect()
}

/// An array with an axis for the families, one for their pairs, and one for both ellipses' numbers;
/// and the names of the families that do not fit.
#[pyfunction]
pub fn generate<'py>(
    py: Python<'py>,
    sampling: Sampling,
    pairs: usize,
    #[pyo3(from_py_with = settings::form)] form: Form,
) -> PyResult<(Object<'py>, Vec<String>)> {
    let _mode = DefaultMode::enter();
    let families = py.detach(|| sampling.families(false))?;
    let numbers = |place: usize| {
        let pair = families.fitting[place / pairs].case(sampling.seed, (place % pairs) as u64)?;
        form.numbers(&form.fit(&pair, false)?)
    };
    let shape = [families.fitting.len(), pairs];
    let array = match form {
        Form::Theta => records(py, &shape, BLOCK_OF_DRAWS, |place| as_row::<10>(numbers(place))),
        _ => records(py, &shape, BLOCK_OF_DRAWS, |place| as_row::<12>(numbers(place))),
    };
    Ok((array?, families.unfit))
}

fn as_row<const N: usize>(numbers: Option<Vec<f64>>) -> PyResult<[f64; N]> {
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| {
        PyValueError::new_err("a pair could not be drawn within the limits; widen them")
    })
}

/// Records of the relation, the gap, the area, the IoU, the distance and the normal, and then of
/// the points as `intersections` gives them.
#[pyfunction]
pub fn truth<'py>(a: &Object<'py>, b: &Object<'py>, form: input::Form) -> PyResult<Object<'py>> {
    with_pairs(a, b, form, |pairs| {
        records(a.py(), &pairs.shape, BLOCK_OF_TRUTHS, |place| {
            let pair = pairs.pair(place)?;
            truth_record(&pair).map_err(|error| {
                PyArithmeticError::new_err(format!("{error}, for the pair {:?}", pair.numbers()))
            })
        })
    })
}

fn truth_record(pair: &Pair) -> Result<[f64; 16], ReferenceError> {
    let analysis = Analysis::of(pair)?;
    let relation = f64::from(analysis.relation() as u8);
    let overlap = analysis.overlap()?;
    let depth = analysis.depth()?;
    let [nx, ny] = depth.normal;
    let points = analysis.points()?;
    let measures = [relation, analysis.gap()?, overlap.area, overlap.iou, depth.distance, nx, ny];

    let mut record = [0.0; 16];
    record[..7].copy_from_slice(&measures);
    record[7..].copy_from_slice(&points_record(points.count(), points.listed()));
    Ok(record)
}
