//! Whether a solver passes, and the one assertion that asks.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Count, DEFAULT_SEED, Example, Fault, Results, Study, StudyError};
use crate::family::{self, Domain, Family};
use crate::solver::{AnySolver, Reference};

/// The largest |gap| at which an f64 solver may be wrong by default.
pub const DEFAULT_ALLOWED_GAP: f64 = 1e-9;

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

/// What `ellipse-lab verify` does, for a `#[test]`.
///
/// ```
/// use ellipse_lab::{solver, study::Verify};
/// Verify::new(solver::from_fn("mine", ellipse_lab::collide)).pairs(100).strict().assert_passes();
/// ```
pub struct Verify {
    solver: AnySolver,
    families: Vec<Family>,
    domain: Domain,
    seed: u64,
    pairs: u64,
    allowance: Allowance,
}

impl Verify {
    /// 1,000 pairs from each family of the default set, forgiving wrong verdicts up to
    /// [`DEFAULT_ALLOWED_GAP`].
    pub fn new(solver: AnySolver) -> Self {
        Self {
            solver,
            families: family::all(),
            domain: Domain::default(),
            seed: DEFAULT_SEED,
            pairs: 1000,
            allowance: Allowance::Gap(DEFAULT_ALLOWED_GAP),
        }
    }

    /// Sets the families.
    pub fn families(self, families: impl IntoIterator<Item = Family>) -> Self {
        Self { families: families.into_iter().collect(), ..self }
    }

    /// Confines the pairs. A family that cannot fit is left out.
    pub fn domain(self, domain: Domain) -> Self {
        Self { domain, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of pairs per family.
    pub fn pairs(self, pairs: u64) -> Self {
        Self { pairs, ..self }
    }

    /// Forgives wrong verdicts with |gap| up to `gap`.
    pub fn allow_gap(self, gap: f64) -> Self {
        Self { allowance: Allowance::Gap(gap), ..self }
    }

    /// Forgives no wrong verdict.
    pub fn strict(self) -> Self {
        Self { allowance: Allowance::Strict, ..self }
    }

    /// The solver's [`complaints`].
    pub fn run(&self) -> Result<Vec<Complaint>, StudyError> {
        let solvers: [AnySolver; 2] =
            [self.solver.clone(), Arc::new(Reference::nudged().with_area())];
        let families = self.families.iter().filter_map(|family| self.domain.confine(family));
        let results = Study::new(solvers, families).seed(self.seed).pairs(self.pairs).run()?;
        Ok(complaints(&results, self.solver.name(), self.allowance))
    }

    /// Passes, or panics with each complaint and its worst pair.
    #[track_caller]
    pub fn assert_passes(&self) {
        let lines: Vec<String> = match self.run() {
            Ok(complaints) => complaints.iter().map(Complaint::to_string).collect(),
            Err(error) => vec![error.to_string()],
        };
        assert!(
            lines.is_empty(),
            "{} does not pass (pairs are x y a b ux uy, twice):\n{}",
            self.solver.name(),
            lines.join("\n")
        );
    }
}
