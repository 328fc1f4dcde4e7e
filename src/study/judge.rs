//! Puts a block of cases to the solvers and judges their answers.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Case;
use crate::query::{Facts, Judgement, Outcome, Pairs, Query, Verdict};
use crate::reference::ReferenceError;
use crate::shape::{Ellipse, Pair};
use crate::solver::Solver;

/// A wrong verdict within this many ulps of contact is put down to rounding. A sound method of a
/// hundred operations can lose that much; a broken one is wrong by many orders of magnitude more.
pub const ROUNDING_ULPS: f64 = 100.0;

/// Whether the pair's count of ulps can be far too high. That count is of first order, which fails
/// where a turn of [`ROUNDING_ULPS`] moves an ellipse's tip by more than its width.
pub(crate) fn ulps_may_overstate(pair: &Pair) -> bool {
    // A direction along x or y has a part of 0, whose ulp turns nothing.
    let is_turned_needle = |ellipse: &Ellipse| {
        !ellipse.is_axis_aligned()
            && ellipse.minor() / ellipse.major() < ROUNDING_ULPS * f64::EPSILON
    };
    is_turned_needle(&pair.first) || is_turned_needle(&pair.second)
}

/// One solver's result on one case.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CaseResult {
    /// The judgement of what it said beyond its verdict, or why it said nothing.
    pub outcome: Outcome<Judgement>,
    /// Its verdict.
    pub verdict: Verdict,
    /// Whether that verdict is wrong.
    pub wrong_verdict: bool,
    /// Its verdict on the swapped case, if that was asked.
    pub swapped: Option<Verdict>,
}

/// The earlier name of [`CaseResult`].
pub type Mark = CaseResult;

impl CaseResult {
    pub(super) fn new<Q: Query>(
        truth: &Q::Truth,
        outcome: &Outcome<Q::Answer>,
        tolerance: f64,
    ) -> Result<Self, ReferenceError> {
        let verdict = Verdict::of::<Q>(outcome);
        let outcome = match outcome {
            Outcome::Answered(answer) => Outcome::Answered(Q::judge(truth, answer, tolerance)?),
            Outcome::Failed(reason) => Outcome::Failed(reason.clone()),
            Outcome::Unsupported => Outcome::Unsupported,
        };
        Ok(Self {
            outcome,
            verdict,
            wrong_verdict: verdict.collide() == Some(!Q::facts(truth).collide),
            swapped: None,
        })
    }

    /// Whether it answered, with nothing wrong.
    pub fn is_right(&self) -> bool {
        !self.wrong_verdict
            && self.outcome.answer().is_some_and(|judgement| judgement.faults().next().is_none())
    }
}

/// A case with its truth and every solver's result.
#[non_exhaustive]
pub struct Judged<'a, Q: Query = Pairs> {
    /// The case.
    pub case: &'a Case<Q>,
    /// All that the reference knows of it.
    pub truth: &'a Q::Truth,
    /// Its true verdict and gap.
    pub facts: Facts,
    /// How many ulps it is from the other verdict; computed only if some verdict was wrong.
    pub ulps: Option<f64>,
    /// A result for each solver, in the study's order.
    pub results: &'a [CaseResult],
    /// The same as `results`, under its earlier name.
    pub marks: &'a [CaseResult],
}

/// One outcome for each input, whatever the solver does.
pub(crate) fn solve_guarded<Q: Query>(
    solver: &dyn Solver<Q>,
    inputs: &[Q::Input],
) -> Vec<Outcome<Q::Answer>> {
    // A solver is only read, and after a panic it is asked again rather than trusted.
    let reason = match catch_unwind(AssertUnwindSafe(|| solver.solve_batch(inputs))) {
        Ok(outcomes) if outcomes.len() == inputs.len() => return outcomes,
        Ok(outcomes) => format!("gave {} outcomes for one input", outcomes.len()),
        Err(panic) => {
            let text = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            format!("panicked: {}", text.unwrap_or("no message"))
        }
    };
    match inputs {
        [_] => vec![Outcome::Failed(reason)],
        _ => inputs.chunks(1).flat_map(|input| solve_guarded(solver, input)).collect(),
    }
}
