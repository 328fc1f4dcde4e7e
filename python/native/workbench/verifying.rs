//! `verify`, set up as the command of that name sets it up.

use std::sync::Arc;

use ellipse_lab::Pair;
use ellipse_lab::family::{Choice, Family};
use ellipse_lab::outside::Form;
use ellipse_lab::query::Aspect;
use ellipse_lab::report::plain_diagnosis;
use ellipse_lab::solver::{self, AnySolver, OnPairs};
use ellipse_lab::study::{Count, RunRecord, StudyError, Verifiable, Verify};
use ellipse_lab_float_mode::DefaultMode;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::findings::WrongCase;
use super::function::{self, NAME, study_function};
use super::report::Report;
use super::settings::{self, Judging, Sampling, choose};
use super::{broken, stopped};
use crate::Object;
use crate::broadcast::Pairs;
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
    /// The first and the second ellipses, or under the form `quartic` the coefficients.
    given: Option<Object<'py>>,
    strict: bool,
    beside: Vec<String>,
}

#[derive(IntoPyObject)]
pub struct Verified {
    complaints: Vec<(String, Option<WrongCase>)>,
    coverage: String,
    diagnosis: Vec<String>,
    details: Vec<String>,
    counts: Vec<(&'static str, Option<u64>)>,
    unfit: Vec<String>,
    report: Report,
}

/// All of a verification but its solver and its cases.
struct Plan {
    sampling: Sampling,
    judging: Judging,
    pairs: u64,
    strict: bool,
    command: String,
}

impl Plan {
    fn verify<Q: Verifiable>(&self, solver: AnySolver<Q>, families: Vec<Family<Q>>) -> Verify<Q> {
        let mut verify = Verify::for_query(solver)
            .families(families)
            .domain(self.sampling.domain())
            .seed(self.sampling.seed)
            .pairs(self.pairs)
            .tolerance(self.judging.tolerance);
        if self.judging.f32 {
            verify = verify.in_f32();
        }
        if let Some(gap) = self.judging.allow_gap {
            verify = verify.allow_gap(gap);
        }
        if self.judging.allow_unsupported {
            verify = verify.allow_unsupported();
        }
        if self.strict { verify.strict() } else { verify }
    }

    fn record<Q: Verifiable>(
        &self,
        verify: Verify<Q>,
        given: Option<Vec<Q::Input>>,
    ) -> Result<RunRecord, StudyError> {
        match given {
            Some(given) => verify.record_on(&given, &self.command),
            None => verify.record(&self.command),
        }
    }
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
    let families = ask.py().detach(|| sampling.families(judging.form.is_none()))?;
    let plan = Plan { sampling, judging, pairs, strict, command };
    let record = match judging.form {
        Some(form) => of_pairs(ask, &mode, plan, form, families.named, given, &beside),
        None => of_root_finder(ask, &mode, plan, families.named, given, &beside),
    };
    let record = record?.map_err(stopped)?;

    ask.py().detach(|| {
        let counts = record.results().try_pooled(NAME).map_err(broken)?.total().counts;
        let complaints = record.complaints().into_iter().map(|complaint| {
            let example = complaint.shown().map(WrongCase::of_example);
            (complaint.what, example)
        });
        let in_python = |text: &String| text.replace("`--f32`", "f32=True").replace('`', "");
        Ok(Verified {
            complaints: complaints.collect(),
            coverage: record.coverage_in_words(0),
            diagnosis: record.diagnosis(0).iter().map(in_python).collect(),
            details: plain_diagnosis(&record).map_err(broken)?,
            counts: COUNTS.map(|(name, count)| (name, counts.answered(count))).into(),
            unfit: families.unfit,
            report: record.into(),
        })
    })
}

type Recorded = PyResult<Result<RunRecord, StudyError>>;

fn of_pairs(
    ask: &Object,
    mode: &DefaultMode,
    plan: Plan,
    form: Form,
    families: Choice,
    given: Option<Object>,
    beside: &[String],
) -> Recorded {
    let Judging { answers, f32, .. } = plan.judging;
    let read_given = |given: Object| {
        let [a, b]: [Object; 2] = given.extract()?;
        with_pairs(&a, &b, Some("direction"), |pairs| as_sent(pairs, form, f32))
    };
    let given = given.map(read_given).transpose()?;
    let is_distance = answers.aspect() == Some(Aspect::Distance);
    let peers = peers(beside, if is_distance { solver::with_contact() } else { solver::all() })?;
    study_function(
        ask,
        mode,
        |reply| function::answer(answers, reply),
        move |channel| {
            let verify = plan.verify(function::of_pairs(channel, form), families.pairs);
            plan.record(verify.beside(peers), given)
        },
    )
}

/// It meets pairs and then bare quartics, unless it is given quartics or only those are named.
fn of_root_finder(
    ask: &Object,
    mode: &DefaultMode,
    plan: Plan,
    Choice { pairs, quartics, .. }: Choice,
    given: Option<Object>,
    beside: &[String],
) -> Recorded {
    let given: Option<Vec<[f64; 5]>> = given.map(|given| given.extract()).transpose()?;
    if pairs.is_empty() || given.is_some() {
        let peers = peers(beside, solver::root_finders())?;
        return study_function(
            ask,
            mode,
            |reply| reply.extract(),
            move |channel| {
                plan.record(
                    plan.verify(function::of_quartics(channel), quartics).beside(peers),
                    given,
                )
            },
        );
    }
    let peers = peers(beside, solver::all())?;
    study_function(
        ask,
        mode,
        |reply| reply.extract(),
        move |channel| {
            let finder = function::of_quartics(channel);
            let verify = plan.verify(Arc::new(OnPairs::new(finder.clone())), pairs);
            plan.record(verify.also_on(finder, quartics).beside(peers), None)
        },
    )
}

/// The user's own pairs, each as near as the form can say it.
fn as_sent(given: &Pairs, form: Form, in_f32: bool) -> PyResult<Vec<Pair>> {
    let pair = |place| {
        form.fit(&given.pair(place)?, in_f32).ok_or_else(|| {
            PyValueError::new_err(format!("given pair {place} is invalid once it is rounded"))
        })
    };
    (0..given.shape.iter().product()).map(pair).collect()
}

/// The built-in solvers that stand beside the function in its report.
fn peers<Q: Verifiable>(
    names: &[String],
    choices: Vec<AnySolver<Q>>,
) -> PyResult<Vec<AnySolver<Q>>> {
    let named = || choices.iter().map(|solver| (solver.name(), solver.clone()));
    names.iter().map(|name| choose("beside", name, named())).collect()
}
