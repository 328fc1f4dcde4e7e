//! Searches for a solver's worst wrong answer, then for a simple case that is still wrong.

mod counterexample;
pub(super) mod digits;
mod pairs;
mod quartics;
mod results;
mod search;
mod searchable;
mod shrink;
mod tester;

use std::sync::Arc;

pub use self::counterexample::Counterexample;
use self::counterexample::Goal;
pub use self::results::HuntResults;
use self::search::search;
pub use self::searchable::{Parent, Searchable};
use self::shrink::shrink;
use self::tester::{Subject, Tester};
use super::{Allowance, DEFAULT_SEED, StudyError};
use crate::family::{Domain, Family};
use crate::query::{Aspect, F32_ULP_SCALE, Leeway, Pairs};
use crate::solver::{AnySolver, Rounding};

/// The evaluations that a hunt may use, unless it is told otherwise.
pub const DEFAULT_BUDGET: u64 = 200_000;

/// A seeded search: it samples the families, breeds from the worst cases,
/// and shrinks the worst of all.
///
/// ```
/// use ellipse_lab::{solver, study::Hunt};
/// let results = Hunt::new(solver::named("radius-sum").unwrap()).budget(5_000).run()?;
/// assert!(results.simplest.unwrap().gap < -0.1);
/// # Ok::<(), ellipse_lab::study::StudyError>(())
/// ```
pub struct Hunt<Q: Searchable = Pairs> {
    subject: Subject<Q>,
    families: Vec<Family<Q>>,
    seed: u64,
    budget: u64,
    allows_unsupported: bool,
}

/// It is told how many more cases have been tried.
type Advance<'a> = &'a (dyn Fn(u64) + Sync);

impl Hunt {
    /// A hunt over the default set of families, on the default budget.
    pub fn new(solver: AnySolver) -> Self {
        Self::for_query(solver)
    }
}

impl<Q: Searchable> Hunt<Q> {
    /// As [`new`](Hunt::new), for a solver of any kind of question.
    pub fn for_query(solver: AnySolver<Q>) -> Self {
        let rounding = Rounding::for_solver(&*solver, false);
        let goal =
            Goal { sought: Q::MAIN_ASPECT, leeway: Leeway::DEFAULT, allowance: Allowance::Strict };
        let adapter = Arc::new(move |input: &Q::Input| Q::rounded(input, rounding));
        Self {
            subject: Subject { solver, domain: Domain::default(), adapter, goal },
            families: Q::default_families(),
            seed: DEFAULT_SEED,
            budget: DEFAULT_BUDGET,
            allows_unsupported: false,
        }
    }

    /// Sets the families that the search starts from.
    pub fn families(self, families: impl IntoIterator<Item = Family<Q>>) -> Self {
        Self { families: families.into_iter().collect(), ..self }
    }

    /// Confines the search and the shrinking.
    pub fn domain(mut self, domain: Domain) -> Self {
        self.subject.domain = domain;
        self
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many cases the solver may be given in all.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Replaces each case before the solver and the reference see it. `None` skips it.
    pub fn adapted(
        mut self,
        adapter: impl Fn(&Q::Input) -> Option<Q::Input> + Send + Sync + 'static,
    ) -> Self {
        self.subject.adapter = Arc::new(adapter);
        self
    }

    /// Looks for the largest defect in `aspect`, and not for the worst verdict. Rounding is left
    /// alone there, except in the verdict that a gap or a relation gives.
    pub fn seeking(mut self, aspect: Aspect) -> Self {
        self.subject.goal.sought = aspect;
        self
    }

    /// Sets the relative tolerance for numbers and points.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.subject.goal.leeway.tolerance = tolerance;
        self.subject.goal.leeway.point_tolerance = tolerance;
        self
    }

    /// Prefers the defects that this allowance does not forgive, however large the others are.
    pub fn allow_gap(mut self, gap: f64) -> Self {
        self.subject.goal.allowance = Allowance::Gap(gap);
        self
    }

    /// Lets the solver decline cases.
    pub fn allow_unsupported(self) -> Self {
        Self { allows_unsupported: true, ..self }
    }

    /// For a solver that works in f32: rounds each case to f32, in the place of any adapter,
    /// and counts ulps as those of f32.
    pub fn in_f32(mut self) -> Self {
        self.subject.goal.leeway.ulp_scale = F32_ULP_SCALE;
        let rounding = Rounding::for_solver(&*self.subject.solver, true);
        self.adapted(move |input| Q::rounded(input, rounding))
    }

    /// Runs the hunt. The result does not depend on the thread count.
    pub fn run(&self) -> Result<HuntResults<Q>, StudyError> {
        self.run_counting(&|_| {})
    }

    /// The same, telling `advance` how many more cases have been tried.
    pub(crate) fn run_counting(&self, advance: Advance) -> Result<HuntResults<Q>, StudyError> {
        let (families, _) = Q::confine(&self.subject.domain, &self.families);
        let shrinking_budget = (self.budget / 10).min(shrink::BUDGET);
        let mut tester = Tester::new(&self.subject, self.budget, advance);
        let worst = search(&mut tester, &families, self.seed, self.budget - shrinking_budget)?;
        let worst = worst.filter(Counterexample::counts);
        let simplest = worst.as_ref().map(|it| shrink(&mut tester, it, self.seed)).transpose()?;
        let allows_unsupported = self.allows_unsupported;
        Ok(HuntResults { worst, simplest, allows_unsupported, ..tester.finish() })
    }
}
