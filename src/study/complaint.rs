//! The rule by which a solver passes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Count, Example, Fault, Results};
use crate::solver::Reference;

/// The largest |gap| at which an f64 solver may be wrong by default.
pub const DEFAULT_ALLOWED_GAP: f64 = 1e-9;
/// The same for a solver that works in f32.
pub(super) const DEFAULT_ALLOWED_GAP_IN_F32: f64 = 1e-5;

/// Which wrong verdicts are forgiven.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Allowance {
    /// None.
    Strict,
    /// Those with |gap| up to this.
    Gap(f64),
}

impl Allowance {
    /// Whether a wrong verdict at `gap` is forgiven.
    pub fn forgives(self, gap: f64) -> bool {
        matches!(self, Self::Gap(allowed) if gap.abs() <= allowed)
    }
}

/// One reason why a solver does not pass.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Complaint {
    /// What is wrong, as a clause.
    pub what: String,
    /// The worst case of it.
    pub example: Option<Example>,
}

impl fmt::Display for Complaint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.what)?;
        let Some(example) = &self.example else { return Ok(()) };
        let numbers: Vec<String> =
            example.numbers().iter().map(|number| format!("{number:?}")).collect();
        write!(formatter, "\n  {} ({}): {}", example.id, example.fault.name(), numbers.join(" "))?;
        example.reason.lines().try_for_each(|line| write!(formatter, "\n    {line}"))
    }
}

/// Why `solver` does not pass: failures, wrong verdicts beyond the allowance, points or numbers
/// that are wrong where `reference-1ulp`'s are right, or no answer at all. Empty if it passes.
pub fn complaints(results: &Results, solver: &str, allowance: Allowance) -> Vec<Complaint> {
    let tally = match results.try_pooled(solver) {
        Ok(tally) => tally,
        Err(unknown) => return vec![Complaint { what: unknown.to_string(), example: None }],
    };
    let cell = tally.total();
    let mut complaints = Vec::new();
    let mut complain = |what: String, is_example: &dyn Fn(&Example) -> bool| {
        complaints.push(Complaint {
            what,
            example: tally.examples().iter().find(|example| is_example(example)).cloned(),
        });
    };
    let [pairs, failed, unsupported, unexcused] =
        [Count::Pairs, Count::Failed, Count::Unsupported, Count::Unexcused]
            .map(|count| cell.counts[count]);
    if let Some(gap) = cell.wrong_gaps.max().filter(|&gap| !allowance.forgives(gap)) {
        let allowed = if let Allowance::Gap(allowed) = allowance {
            format!("{allowed:e} is")
        } else {
            "none is".to_owned()
        };
        let what = format!(
            "wrong verdicts on {} of {pairs} cases, the worst at |gap| = {gap:.2e} where \
             {allowed} allowed",
            cell.counts.wrong_verdicts().count
        );
        complain(what, &|example| example.fault.is_verdict() && example.gap().abs() == gap);
    }
    if failed > 0 {
        complain(format!("it failed on {failed} of {pairs} cases"), &|example| {
            example.fault == Fault::Failed
        });
    }
    if unexcused > 0 {
        let what = format!(
            "on {unexcused} of {pairs} cases its answer is out of tolerance where {}'s is not",
            Reference::NUDGED_NAME
        );
        complain(what, &|example| example.fault > Fault::Failed && !example.excused);
    }
    if pairs == failed + unsupported {
        complain(format!("it answered none of the {pairs} cases"), &|_| false);
    }
    complaints
}
