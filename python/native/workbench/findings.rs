//! What a verification or a hunt found, for `src/ellipse_lab/_results.py`.

use ellipse_lab::query::Grade;
use ellipse_lab::report::{self, Shown};
use ellipse_lab::study::{Counterexample, Example, Fault};
use pyo3::prelude::*;

use super::function::NAME;

/// The fields of Python's `Counterexample`.
#[derive(IntoPyObject)]
pub struct WrongCase {
    /// The numbers that the function was given: both ellipses', or a quartic's.
    numbers: Vec<f64>,
    fault: &'static str,
    gap: f64,
    said: String,
    truth: String,
    is_defect: bool,
    /// How wrong the answer is, or why there was none.
    reason: String,
    /// Empty for a bare quartic.
    svg: String,
}

impl WrongCase {
    /// A root finder is sent nothing for a pair of copies, which has no quartic.
    pub fn of_example(example: &Example) -> Self {
        Self {
            numbers: example.sent().unwrap_or_else(|| example.numbers()),
            fault: example.fault.name(),
            gap: example.gap(),
            said: example.said.clone(),
            truth: example.truth.clone(),
            is_defect: example.grade().is_some_and(Grade::is_defect),
            reason: reason(example.fault, example.grade(), &example.reason),
            svg: report::draw_example(NAME, example)
                .map(|figure| figure.to_string())
                .unwrap_or_default(),
        }
    }

    pub fn of_counterexample<Q: Shown>(
        title: &str,
        wrong: &Counterexample<Q>,
        numbers: Vec<f64>,
    ) -> Self {
        let [said, truth] = wrong.words();
        Self {
            numbers,
            fault: wrong.fault.name(),
            gap: wrong.gap,
            said,
            truth,
            is_defect: wrong.grade.is_defect(),
            reason: reason(wrong.fault, Some(wrong.grade), &wrong.reason),
            svg: Q::drawing(title, wrong).unwrap_or_default().to_string(),
        }
    }
}

fn reason(fault: Fault, grade: Option<Grade>, failure: &str) -> String {
    match grade {
        _ if fault == Fault::Failed => failure.to_owned(),
        Some(grade) => format!("{grade:#}"),
        None => "it returned NotImplemented".to_owned(),
    }
}
