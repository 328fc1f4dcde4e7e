//! What a verification or a hunt found, for `src/ellipse_lab/_results.py`.

use std::path::PathBuf;

use ellipse_lab::Pair;
use ellipse_lab::outside::Form;
use ellipse_lab::query::Grade;
use ellipse_lab::report::{self, Page};
use ellipse_lab::study::{Counterexample, Example, Fault, RunRecord};
use pyo3::exceptions::{PyOSError, PyRuntimeError};
use pyo3::prelude::*;

use super::function::NAME;

/// The fields of Python's `Counterexample`.
#[derive(IntoPyObject)]
pub struct WrongPair {
    /// Both ellipses' numbers, as the function was given them.
    numbers: Vec<f64>,
    fault: &'static str,
    gap: f64,
    said: String,
    truth: String,
    is_defect: bool,
    /// How wrong the answer is, or why there was none.
    reason: String,
    svg: String,
}

impl WrongPair {
    pub fn of_example(example: &Example, form: Form) -> Option<Self> {
        let pair = Pair::from_numbers(example.numbers().as_chunks().0.try_into().ok()?).ok()?;
        let grade = example.grade()?;
        Some(Self {
            numbers: form.numbers(&pair)?,
            fault: example.fault.name(),
            gap: example.gap(),
            said: example.said.clone(),
            truth: example.truth.clone(),
            is_defect: grade.is_defect(),
            reason: reason(example.fault, grade, &example.reason),
            svg: report::draw_example(NAME, example)?,
        })
    }

    pub fn of_counterexample(title: &str, wrong: &Counterexample, form: Form) -> Option<Self> {
        let [said, truth] = wrong.words();
        Some(Self {
            numbers: form.numbers(&wrong.pair)?,
            fault: wrong.fault.name(),
            gap: wrong.gap,
            said,
            truth,
            is_defect: wrong.grade.is_defect(),
            reason: reason(wrong.fault, wrong.grade, &wrong.reason),
            svg: report::draw_counterexample(title, wrong),
        })
    }
}

fn reason(fault: Fault, grade: Grade, failure: &str) -> String {
    if fault == Fault::Failed { failure.to_owned() } else { grade.to_string() }
}

/// A report that is drawn only if it is asked for.
#[pyclass(frozen, module = "ellipse_lab._native")]
pub struct Report(Subject);

enum Subject {
    Verification(Box<RunRecord>),
    Hunt(Page),
}

impl From<RunRecord> for Report {
    fn from(record: RunRecord) -> Self {
        Self(Subject::Verification(Box::new(record)))
    }
}

impl From<Page> for Report {
    fn from(page: Page) -> Self {
        Self(Subject::Hunt(page))
    }
}

#[pymethods]
impl Report {
    fn write(&self, py: Python, folder: PathBuf) -> PyResult<()> {
        py.detach(|| {
            let page = match &self.0 {
                Subject::Hunt(page) => page,
                Subject::Verification(record) => &report::run_report(record).map_err(broken)?,
            };
            page.write(folder).map_err(|error| PyOSError::new_err(error.to_string()))
        })
    }
}

/// The error for what no argument is to blame for.
pub fn broken(error: impl ToString) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}
