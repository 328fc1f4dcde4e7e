//! Puts a hunt's pairs to its solver, and keeps count.

use rayon::prelude::*;

use super::counterexample::part_of;
use super::{Counterexample, Hunt, HuntResults};
use crate::query::{Answer, Outcome, Pairs, Verdict};
use crate::shape::Pair;
use crate::study::{Fault, StudyError, check_not_given_up, solve_guarded};

/// Pairs per call of the solver.
const BATCH: usize = 1000;

/// A hunt's solver, with the counts and the first failure so far.
pub struct Tester<'a> {
    hunt: &'a Hunt,
    advance: &'a (dyn Fn(u64) + Sync),
    results: HuntResults,
}

impl<'a> Tester<'a> {
    pub fn new(hunt: &'a Hunt, advance: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self { hunt, advance, results: HuntResults::default() }
    }

    /// How many more pairs the solver may be given.
    pub fn budget_left(&self) -> u64 {
        self.hunt.budget.saturating_sub(self.results.evaluations)
    }

    /// The wrong answers among `pairs`, in order, each with its place in `pairs`.
    pub fn wrong_answers(
        &mut self,
        pairs: &[Pair],
    ) -> Result<Vec<(usize, Counterexample)>, StudyError> {
        let (places, asked) = self.admitted(pairs);
        let outcomes = self.ask(&asked)?;
        let faults: Vec<Option<Counterexample>> = asked
            .par_iter()
            .zip(outcomes)
            .map(|(pair, outcome)| {
                Counterexample::find(self.hunt, pair, outcome)
                    .map_err(|error| StudyError::Reference { case: format!("{pair:?}"), error })
            })
            .collect::<Result<_, _>>()?;
        (self.advance)(asked.len() as u64);

        let mut wrong = Vec::new();
        for (place, fault) in places.into_iter().zip(faults) {
            let Some(counterexample) = fault else { continue };
            if counterexample.fault != Fault::Failed {
                wrong.push((place, counterexample));
            } else if self.results.failure.is_none() {
                self.results.failure = Some(counterexample);
            }
        }
        Ok(wrong)
    }

    /// The counts and the first failure.
    pub fn finish(self) -> HuntResults {
        self.results
    }

    /// The places of the pairs that are in the domain once adapted, and those adapted pairs.
    fn admitted(&self, pairs: &[Pair]) -> (Vec<usize>, Vec<Pair>) {
        let Hunt { adapter, domain, .. } = self.hunt;
        let adapted =
            pairs.iter().enumerate().filter_map(|(place, pair)| Some((place, adapter(pair)?)));
        adapted.filter(|(_, pair)| domain.holds(pair)).unzip()
    }

    /// The outcomes, cut down to what is sought.
    fn ask(&mut self, pairs: &[Pair]) -> Result<Vec<Outcome<Answer>>, StudyError> {
        let solver = self.hunt.solver.as_ref();
        let outcomes: Vec<_> =
            pairs.par_chunks(BATCH).flat_map(|batch| solve_guarded(solver, batch)).collect();
        check_not_given_up(solver)?;
        let verdicts =
            outcomes.iter().filter_map(|outcome| Verdict::of::<Pairs>(outcome).collide());
        self.results.verdicts += verdicts.count() as u64;
        self.results.evaluations += pairs.len() as u64;
        let sought = |outcome| match outcome {
            Outcome::Answered(answer) => {
                part_of(answer, self.hunt.sought).map_or(Outcome::Unsupported, Outcome::Answered)
            }
            other => other,
        };
        let outcomes: Vec<_> = outcomes.into_iter().map(sought).collect();
        self.results.answers += outcomes.iter().filter_map(Outcome::answer).count() as u64;
        Ok(outcomes)
    }
}
