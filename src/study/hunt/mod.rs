//! Searches for a solver's worst wrong answer, then for a simple pair that is still wrong.

mod breed;
mod counterexample;
mod search;
mod shrink;
mod tester;

pub use self::counterexample::Counterexample;
use self::search::search;
use self::shrink::shrink;
use self::tester::Tester;
use super::run::Adapter;
use super::{Allowance, DEFAULT_SEED, F32_ULP_SCALE, StudyError};
use crate::family::{self, Domain, Family};
use crate::query::{Aspect, Leeway, Pairs};
use crate::shape::Pair;
use crate::solver::{AnySolver, Rounding};

/// The evaluations that a hunt may use, unless it is told otherwise.
pub const DEFAULT_BUDGET: u64 = 200_000;

/// What a hunt found.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct HuntResults {
    /// The wrong verdict with the largest |gap|, or the largest defect in what is
    /// [sought](Hunt::seeking).
    pub worst: Option<Counterexample>,
    /// The simplest pair with the same fault, at half that size or at one that is plain to see.
    pub simplest: Option<Counterexample>,
    /// The first pair on which the solver failed.
    pub failure: Option<Counterexample>,
    /// How many pairs the solver was given.
    pub evaluations: u64,
    /// How many of them got a verdict.
    pub verdicts: u64,
    /// How many of them got the kind of answer that is sought.
    pub answers: u64,
}

impl HuntResults {
    /// Whether the solver answered, never failed, and had nothing wrong beyond `allowance`.
    pub fn passes(&self, allowance: Allowance) -> bool {
        let is_forgiven = self.worst.as_ref().is_none_or(|worst| worst.is_forgiven(allowance));
        self.answers > 0 && self.failure.is_none() && is_forgiven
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
    /// `None` for verdicts.
    sought: Option<Aspect>,
    leeway: Leeway,
    allowance: Allowance,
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
            sought: None,
            leeway: Leeway::DEFAULT,
            allowance: Allowance::Strict,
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

    /// Looks for the largest defect in `aspect`, and not for the worst verdict. Rounding is left
    /// alone there, except in the verdict that a gap or a relation gives.
    pub fn seeking(self, aspect: Aspect) -> Self {
        Self { sought: Some(aspect), ..self }
    }

    /// Sets the relative tolerance for numbers and points.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.leeway.tolerance = tolerance;
        self.leeway.point_tolerance = tolerance;
        self
    }

    /// Prefers the defects that this allowance does not forgive, however large the others are.
    pub fn allow_gap(self, gap: f64) -> Self {
        Self { allowance: Allowance::Gap(gap), ..self }
    }

    /// For a solver that works in f32: rounds each pair to f32, in the place of any adapter,
    /// and counts ulps as those of f32.
    pub fn in_f32(mut self) -> Self {
        self.leeway.ulp_scale = F32_ULP_SCALE;
        let rounding = Rounding::for_solver(&*self.solver, true);
        self.adapted(move |pair| rounding.apply(pair))
    }

    /// Runs the hunt. The result does not depend on the thread count.
    pub fn run(&self) -> Result<HuntResults, StudyError> {
        self.run_counting(&|_| {})
    }

    /// The same, telling `advance` how many more pairs have been tried.
    pub(crate) fn run_counting(
        &self,
        advance: &(dyn Fn(u64) + Sync),
    ) -> Result<HuntResults, StudyError> {
        let (families, _) = self.domain.confine_all(&self.families);
        let shrinking_budget = (self.budget / 10).min(shrink::BUDGET);
        let mut tester = Tester::new(self, advance);
        let worst = search(&mut tester, &families, self.seed, self.budget - shrinking_budget)?;
        let worst = worst.filter(Counterexample::counts);
        let simplest = match &worst {
            Some(worst) => Some(shrink(&mut tester, worst.clone(), self.seed)?),
            None => None,
        };
        Ok(HuntResults { worst, simplest, ..tester.finish() })
    }
}
