//! `verify` and `hunt`, set up as the commands of those names set them up.

use ellipse_lab::Pair;
use ellipse_lab::query::Aspect;
use ellipse_lab::report::{hunt_report, plain_diagnosis};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::study::{Allowance, Count, Counterexample, Hunt, StudyError, Verify};
use pyo3::exceptions::{PyArithmeticError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

use super::findings::WrongPair;
use super::function::{NAME, study_function};
use super::report::Report;
use super::settings::{self, Judging, Sampling, choose};
use crate::Object;
use crate::broadcast::Pairs;
use crate::mode::DefaultMode;
use crate::pairwise::with_pairs;

/// The counts that a result shows. Those that summary.csv has keep their names there.
const COUNTS: [(&str, Count); 11] = [
    ("pairs", Count::Pairs),
    ("missed", Count::Missed),
    ("false", Count::False),
    ("failed", Count::Failed),
    ("unsupported", Count::Unsupported),
    ("missed_points", Count::MissedPoints),
    ("false_points", Count::FalsePoints),
    ("rounding", Count::Rounding),
    ("defects", Count::Defects),
    ("swap_wrong", Count::SwapWrong),
    ("swap_failed", Count::SwapFailed),
];

/// What `verify` takes beyond what `hunt` does.
#[derive(FromPyObject)]
pub struct Verifying<'py> {
    pairs: u64,
    given: Option<[Object<'py>; 2]>,
    strict: bool,
    /// `None` for the usual solvers.
    beside: Option<Vec<String>>,
}

#[derive(IntoPyObject)]
pub struct Verified {
    complaints: Vec<(String, Option<WrongPair>)>,
    coverage: String,
    diagnosis: Vec<String>,
    counts: Vec<(&'static str, Option<u64>)>,
    unfit: Vec<String>,
    report: Report,
}

#[pyfunction]
pub fn verify(
    ask: &Object,
    sampling: Sampling,
    #[pyo3(from_py_with = settings::judging)] judging: Judging,
    verifying: Verifying,
    command: String,
) -> PyResult<Verified> {
    let mode = DefaultMode::enter();
    let Verifying { pairs, given, strict, beside } = verifying;
    let Judging { answers, form, tolerance, allow_gap, allow_unsupported, f32 } = judging;
    let given =
        given.map(|[a, b]| with_pairs(&a, &b, Some("direction"), |pairs| as_sent(pairs, &judging)));
    let given = given.transpose()?;
    let families = ask.py().detach(|| sampling.families())?;
    let peers = peers(beside, answers.aspect())?;

    let study = move |function| {
        let mut verify = Verify::new(function)
            .families(families.named)
            .domain(sampling.domain())
            .seed(sampling.seed)
            .pairs(pairs)
            .tolerance(tolerance)
            .beside(peers);
        if f32 {
            verify = verify.in_f32();
        }
        if let Some(gap) = allow_gap {
            verify = verify.allow_gap(gap);
        }
        if allow_unsupported {
            verify = verify.allow_unsupported();
        }
        if strict {
            verify = verify.strict();
        }
        match given {
            Some(given) => verify.record_on(&given, &command),
            None => verify.record(&command),
        }
    };
    let record = study_function(ask, &mode, form, answers, study)?.map_err(stopped)?;

    ask.py().detach(|| {
        let counts = record.results().try_pooled(NAME).map_err(broken)?.total().counts;
        let complaints = record.complaints().into_iter().map(|complaint| {
            let example = complaint.example.and_then(|one| WrongPair::of_example(&one, form));
            (complaint.what, example)
        });
        Ok(Verified {
            complaints: complaints.collect(),
            coverage: record.coverage_in_words(0),
            diagnosis: plain_diagnosis(&record).map_err(broken)?,
            counts: COUNTS.map(|(name, count)| (name, counts.answered(count))).into(),
            unfit: families.unfit,
            report: record.into(),
        })
    })
}

/// The user's own pairs, each as near as the form can say it.
fn as_sent(given: &Pairs, judging: &Judging) -> PyResult<Vec<Pair>> {
    let pair = |place| {
        judging.form.fit(&given.pair(place)?, judging.f32).ok_or_else(|| {
            PyValueError::new_err(format!("given pair {place} is invalid once it is rounded"))
        })
    };
    (0..given.shape.iter().product()).map(pair).collect()
}

/// The built-in solvers that stand beside the function in its report.
fn peers(names: Option<Vec<String>>, aspect: Option<Aspect>) -> PyResult<Vec<AnySolver>> {
    let is_distance = aspect == Some(Aspect::Distance);
    let names = match names {
        Some(names) => names,
        None if is_distance => vec!["certified".to_owned()],
        None => return Ok(solver::contestants()),
    };
    let choices = if is_distance { solver::with_contact() } else { solver::all() };
    let named = || choices.iter().map(|solver| (solver.name(), solver.clone()));
    names.iter().map(|name| choose("beside", name, named())).collect()
}

#[derive(IntoPyObject)]
pub struct Hunted {
    passed: bool,
    tried: u64,
    answered: u64,
    /// Why it does not pass for declining pairs, and the numbers of the first.
    declined: Option<(String, Vec<f64>)>,
    simplest: Option<WrongPair>,
    worst: Option<WrongPair>,
    failure: Option<WrongPair>,
    unfit: Vec<String>,
    report: Report,
}

#[pyfunction]
pub fn hunt(
    ask: &Object,
    sampling: Sampling,
    #[pyo3(from_py_with = settings::judging)] judging: Judging,
    budget: u64,
    command: &str,
) -> PyResult<Hunted> {
    let mode = DefaultMode::enter();
    let Judging { answers, form, tolerance, allow_gap, allow_unsupported, f32 } = judging;
    let families = ask.py().detach(|| sampling.families())?;

    let study = move |function| {
        let mut hunt = Hunt::new(function)
            .families(families.named)
            .domain(sampling.domain())
            .seed(sampling.seed)
            .budget(budget)
            .tolerance(tolerance);
        if let Some(aspect) = answers.aspect() {
            hunt = hunt.seeking(aspect);
        }
        if let Some(gap) = allow_gap {
            hunt = hunt.allow_gap(gap);
        }
        if allow_unsupported {
            hunt = hunt.allow_unsupported();
        }
        if f32 { hunt.in_f32() } else { hunt }.run()
    };
    let results = study_function(ask, &mode, form, answers, study)?.map_err(stopped)?;

    let allowance = allow_gap.map_or(Allowance::Strict, Allowance::Gap);
    let wrong = |title, found: &Option<Counterexample>| {
        WrongPair::of_counterexample(title, found.as_ref()?, form)
    };
    Ok(ask.py().detach(|| Hunted {
        passed: results.passes(allowance),
        tried: results.evaluations,
        answered: results.answers,
        declined: (results.declined_complaint())
            .zip(results.first_declined.and_then(|pair| form.numbers(&pair))),
        simplest: wrong("The simplest wrong pair", &results.simplest),
        worst: wrong("The worst pair", &results.worst),
        failure: wrong("The first failure", &results.failure),
        unfit: families.unfit,
        report: hunt_report(&results, allowance, command).into(),
    }))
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
