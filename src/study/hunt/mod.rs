//! Searches for a solver's worst wrong verdict, then for a simple pair that is still wrong.

mod breed;
mod shrink;

use rayon::prelude::*;

use super::judge::solve_guarded;
use super::{DEFAULT_SEED, Fault, StudyError};
use crate::family::{self, Domain, Draw, Family};
use crate::query::{Outcome, Pairs, Query, Verdict};
use crate::shape::Pair;
use crate::solver::AnySolver;

/// The evaluations that a hunt may use, unless it is told otherwise.
pub const DEFAULT_BUDGET: u64 = 200_000;

/// Pairs per call of the solver.
const BATCH: usize = 1000;
/// Pairs tried between two choices of parents.
const GENERATION: u64 = 4000;
/// The worst pairs kept of each family's line, so that one lucky line does not
/// crowd the others out.
const PARENTS: usize = 4;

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

/// The earlier name of [`Counterexample`].
pub type Quarry = Counterexample;
/// The earlier name of [`HuntResults`].
pub type Catch = HuntResults;

type Adapter = Box<dyn Fn(&Pair) -> Option<Pair> + Send + Sync>;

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
    adapter: Adapter,
}

impl Hunt {
    /// A hunt over the default set of families, on the default budget.
    pub fn new(solver: AnySolver) -> Self {
        Self {
            solver,
            families: family::all(),
            domain: Domain::default(),
            seed: DEFAULT_SEED,
            budget: DEFAULT_BUDGET,
            adapter: Box::new(|pair| Some(*pair)),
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
        let families: Vec<Family> =
            self.families.iter().filter_map(|family| self.domain.confine(family)).collect();
        let mut results = HuntResults::default();
        let mut lines: Vec<Vec<Counterexample>> = vec![Vec::new(); families.len()];
        let search = if families.is_empty() {
            0
        } else {
            self.budget - (self.budget / 10).min(shrink::BUDGET)
        };
        let step = GENERATION.min(search / 20).max(1);
        let mut sampled = 0;
        let mut stays_moderate = true;
        for start in (0..search).step_by(step as usize) {
            let indices = start..search.min(start + step);
            let is_sampling = start < search / 3 || lines.iter().all(Vec::is_empty);
            let candidates: Vec<Option<(usize, Pair)>> = if is_sampling {
                let first = sampled;
                let count = families.len() as u64;
                sampled += indices.end - start;
                let sample = |number: u64| {
                    Some((
                        (number % count) as usize,
                        families[(number % count) as usize].case(self.seed, number / count)?,
                    ))
                };
                (first..sampled).into_par_iter().map(sample).collect()
            } else {
                indices
                    .into_par_iter()
                    .map(|index| {
                        breed::child(
                            &lines,
                            stays_moderate,
                            &mut Draw::new(self.seed, "hunt", 1, index),
                        )
                    })
                    .collect()
            };
            let (origins, pairs): (Vec<usize>, Vec<Pair>) =
                candidates.into_iter().flatten().unzip();
            stays_moderate &= pairs.iter().all(breed::is_moderate);
            for (origin, counterexample) in
                origins.into_iter().zip(self.evaluate(&pairs, &mut results)?)
            {
                lines[origin].extend(counterexample);
            }
            for line in &mut lines {
                line.sort_by(|left, right| right.gap.abs().total_cmp(&left.gap.abs()));
                line.dedup();
                line.truncate(PARENTS);
            }
        }
        results.worst = lines
            .into_iter()
            .flatten()
            .max_by(|left, right| left.gap.abs().total_cmp(&right.gap.abs()));
        if let Some(worst) = results.worst.clone() {
            results.simplest = Some(shrink::shrink(self, worst, &mut results)?);
        }
        Ok(results)
    }

    /// For each pair, the wrong verdict on it, if there is one.
    fn evaluate(
        &self,
        pairs: &[Pair],
        results: &mut HuntResults,
    ) -> Result<Vec<Option<Counterexample>>, StudyError> {
        let adapted: Vec<Option<Pair>> = pairs
            .iter()
            .map(|pair| (self.adapter)(pair).filter(|pair| self.domain.holds(pair)))
            .collect();
        let asked: Vec<Pair> = adapted.iter().flatten().copied().collect();
        let outcomes: Vec<_> = asked
            .par_chunks(BATCH)
            .flat_map(|batch| solve_guarded(self.solver.as_ref(), batch))
            .collect();
        if let Some(reason) = self.solver.given_up() {
            return Err(StudyError::GivenUp { solver: self.solver.name().to_owned(), reason });
        }
        results.evaluations += asked.len() as u64;
        results.verdicts += outcomes
            .iter()
            .filter(|outcome| Verdict::of::<Pairs>(outcome).collide().is_some())
            .count() as u64;

        let judged = asked.par_iter().zip(outcomes).map(|(&pair, outcome)| {
            let truth = Pairs::truth(&pair)
                .map_err(|error| StudyError::Reference { case: format!("{pair:?}"), error })?;
            let facts = Pairs::facts(&truth);
            let counterexample =
                |fault, reason| Some(Counterexample { pair, gap: facts.gap, fault, reason });
            Ok(match (Verdict::of::<Pairs>(&outcome), facts.collide, outcome) {
                (.., Outcome::Failed(reason)) => counterexample(Fault::Failed, reason),
                (Verdict::Separate, true, _) => counterexample(Fault::Missed, String::new()),
                (Verdict::Collide, false, _) => counterexample(Fault::False, String::new()),
                _ => None,
            })
        });
        let mut judged = judged.collect::<Result<Vec<_>, StudyError>>()?.into_iter();
        let mut wrong_verdict = |counterexample: Counterexample| {
            if counterexample.fault.is_verdict() {
                return Some(counterexample);
            }
            results.failure.get_or_insert(counterexample);
            None
        };
        Ok(adapted
            .iter()
            .map(|pair| pair.and_then(|_| judged.next()?).and_then(&mut wrong_verdict))
            .collect())
    }
}
