//! Searches for a solver's worst wrong verdict, then for a simple pair that is still wrong.

mod breed;
mod search;
mod shrink;
mod tester;

use self::search::search;
use self::shrink::shrink;
use self::tester::Tester;
use super::run::Adapter;
use super::{Allowance, DEFAULT_SEED, Fault, StudyError};
use crate::family::{self, Domain, Family};
use crate::query::Pairs;
use crate::shape::Pair;
use crate::solver::{AnySolver, Rounding};

/// The evaluations that a hunt may use, unless it is told otherwise.
pub const DEFAULT_BUDGET: u64 = 200_000;

/// A pair that a solver gets wrong.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The pair.
    pub pair: Pair,
    /// Its true gap.
    pub gap: f64,
    /// `Missed`, `False` or `Failed`.
    pub fault: Fault,
    /// Why the solver failed, if it did.
    pub reason: String,
}

/// What a hunt found.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct HuntResults {
    /// The wrong verdict with the largest |gap|.
    pub worst: Option<Counterexample>,
    /// The simplest pair with the same fault, at half that |gap| or at least 1/8.
    pub simplest: Option<Counterexample>,
    /// The first pair on which the solver failed.
    pub failure: Option<Counterexample>,
    /// How many pairs the solver was given.
    pub evaluations: u64,
    /// How many of them got a verdict.
    pub verdicts: u64,
}

impl HuntResults {
    /// Whether the solver answered, never failed, and had no wrong verdict beyond `allowance`.
    pub fn passes(&self, allowance: Allowance) -> bool {
        let is_forgiven = self.worst.as_ref().is_none_or(|worst| allowance.forgives(worst.gap));
        self.verdicts > 0 && self.failure.is_none() && is_forgiven
    }
}

/// The earlier name of [`Counterexample`].
pub type Quarry = Counterexample;
/// The earlier name of [`HuntResults`].
pub type Catch = HuntResults;

/// A seeded search: it samples the families, breeds from the worst pairs,
/// and shrinks the worst of all.
///
/// ```
/// use ellipse_lab::{solver, study::Hunt};
/// let results = Hunt::new(solver::named("radius-sum").unwrap()).budget(5_000).run()?;
/// assert!(results.simplest.unwrap().gap < -0.1);
/// # Ok::<(), ellipse_lab::study::StudyError>(())
/// ```
pub struct Hunt {
    solver: AnySolver,
    families: Vec<Family>,
    domain: Domain,
    seed: u64,
    budget: u64,
    adapter: Adapter<Pairs>,
}

impl Hunt {
    /// A hunt over the default set of families, on the default budget.
    pub fn new(solver: AnySolver) -> Self {
        let rounding = Rounding::for_solver(&*solver, false);
        Self {
            solver,
            families: family::all(),
            domain: Domain::default(),
            seed: DEFAULT_SEED,
            budget: DEFAULT_BUDGET,
            adapter: Box::new(move |pair| rounding.apply(pair)),
        }
    }

    /// Sets the families that the search starts from.
    pub fn families(self, families: impl IntoIterator<Item = Family>) -> Self {
        Self { families: families.into_iter().collect(), ..self }
    }

    /// Confines the search and the shrinking.
    pub fn domain(self, domain: Domain) -> Self {
        Self { domain, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many pairs the solver may be given in all.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Replaces each pair before the solver and the reference see it. `None` skips it.
    pub fn adapted(self, adapter: impl Fn(&Pair) -> Option<Pair> + Send + Sync + 'static) -> Self {
        Self { adapter: Box::new(adapter), ..self }
    }

    /// Runs the hunt. The result does not depend on the thread count.
    pub fn run(&self) -> Result<HuntResults, StudyError> {
        let (families, _) = self.domain.confine_all(&self.families);
        let shrinking_budget = (self.budget / 10).min(shrink::BUDGET);
        let mut tester = Tester::new(self);
        let worst = search(&mut tester, &families, self.seed, self.budget - shrinking_budget)?;
        let simplest = match &worst {
            Some(worst) => Some(shrink(&mut tester, worst.clone(), self.seed)?),
            None => None,
        };
        Ok(HuntResults { worst, simplest, ..tester.finish() })
    }
}
