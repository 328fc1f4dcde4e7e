//! `hunt`, set up as the command of that name sets it up.

use ellipse_lab::family::Family;
use ellipse_lab::query::Aspect;
use ellipse_lab::report::{Shown, hunt_report};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Allowance, Counterexample, Hunt, StudyError};
use ellipse_lab_float_mode::DefaultMode;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::findings::WrongCase;
use super::function::{self, study_function};
use super::report::Report;
use super::settings::{self, Judging, Sampling};
use super::stopped;
use crate::Object;

#[derive(IntoPyObject)]
pub struct Hunted {
    passed: bool,
    tried: u64,
    answered: u64,
    /// Why it does not pass for declining cases, and the numbers of the first.
    declined: Option<(String, Vec<f64>)>,
    simplest: Option<WrongCase>,
    worst: Option<WrongCase>,
    failure: Option<WrongCase>,
    unfit: Vec<String>,
    report: Report,
}

/// All of a hunt but its solver and its families.
struct Plan {
    sampling: Sampling,
    judging: Judging,
    budget: u64,
    command: String,
    unfit: Vec<String>,
}

#[pyfunction]
pub fn hunt(
    ask: &Object,
    sampling: Sampling,
    #[pyo3(from_py_with = settings::judging)] judging: Judging,
    budget: u64,
    command: String,
) -> PyResult<Hunted> {
    let mode = DefaultMode::enter();
    let families = ask.py().detach(|| sampling.families(judging.form.is_none()))?;
    if judging.form.is_none() && !sampling.choice()?.pairs.is_empty() {
        return Err(PyValueError::new_err(
            "a root finder is hunted on bare quartics, so family must name families of quartics",
        ));
    }
    let plan = Plan { sampling, judging, budget, command, unfit: families.unfit };
    let (named, answers) = (families.named, judging.answers);
    let hunted = match judging.form {
        Some(form) => study_function(
            ask,
            &mode,
            |it| function::answer(answers, it),
            move |channel| {
                plan.run(function::of_pairs(channel, form), named.pairs, answers.aspect())
            },
        ),
        None => study_function(
            ask,
            &mode,
            |reply| reply.extract(),
            move |channel| plan.run(function::of_quartics(channel), named.quartics, None),
        ),
    };
    hunted?.map_err(stopped)
}

impl Plan {
    fn run<Q: Shown>(
        self,
        solver: AnySolver<Q>,
        families: Vec<Family<Q>>,
        sought: Option<Aspect>,
    ) -> Result<Hunted, StudyError> {
        let Judging { tolerance, allow_gap, allow_unsupported, f32, .. } = self.judging;
        let mut hunt = Hunt::for_query(solver.clone())
            .families(families)
            .domain(self.sampling.domain())
            .seed(self.sampling.seed)
            .budget(self.budget)
            .tolerance(tolerance);
        if let Some(aspect) = sought {
            hunt = hunt.seeking(aspect);
        }
        if let Some(gap) = allow_gap {
            hunt = hunt.allow_gap(gap);
        }
        if allow_unsupported {
            hunt = hunt.allow_unsupported();
        }
        let results = if f32 { hunt.in_f32() } else { hunt }.run()?;

        let allowance = allow_gap.map_or(Allowance::Strict, Allowance::Gap);
        let wrong = |title, found: &Option<Counterexample<Q>>| {
            let found = found.as_ref()?;
            Some(WrongCase::of_counterexample(title, found, solver.sent(&found.pair)?))
        };
        let first_declined = results.first_declined.as_ref().and_then(|case| solver.sent(case));
        Ok(Hunted {
            passed: results.passes(allowance),
            tried: results.evaluations,
            answered: results.answers,
            declined: results.declined_complaint().zip(first_declined),
            simplest: wrong("The simplest wrong pair", &results.simplest),
            worst: wrong("The worst pair", &results.worst),
            failure: wrong("The first failure", &results.failure),
            unfit: self.unfit,
            report: hunt_report(&results, allowance, &self.command).into(),
        })
    }
}
