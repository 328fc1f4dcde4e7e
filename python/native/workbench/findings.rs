//! What a verification or a hunt found, for `src/ellipse_lab/_results.py`.

use ellipse_lab::format::pair_from;
use ellipse_lab::outside::Form;
use ellipse_lab::query::Grade;
use ellipse_lab::report;
use ellipse_lab::study::{Counterexample, Example, Fault};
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
        let pair = pair_from(example)?;
        Some(Self {
            numbers: form.numbers(&pair)?,
            fault: example.fault.name(),
            gap: example.gap(),
            said: example.said.clone(),
            truth: example.truth.clone(),
            is_defect: example.grade().is_some_and(Grade::is_defect),
            reason: reason(example.fault, example.grade(), &example.reason),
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
            reason: reason(wrong.fault, Some(wrong.grade), &wrong.reason),
            svg: report::draw_counterexample(title, wrong),
        })
    }
}

fn reason(fault: Fault, grade: Option<Grade>, failure: &str) -> String {
    match grade {
        _ if fault == Fault::Failed => failure.to_owned(),
        Some(grade) => grade.to_string(),
        None => "it returned NotImplemented".to_owned(),
    }
}
