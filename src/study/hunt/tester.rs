//! Puts a hunt's pairs to its solver, and keeps count.

use rayon::prelude::*;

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
    /// How many pairs the solver may be given in all.
    budget: u64,
    results: HuntResults,
}

impl<'a> Tester<'a> {
    pub fn new(hunt: &'a Hunt, budget: u64, advance: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self { hunt, advance, budget, results: HuntResults::default() }
    }

    /// How many more pairs the solver may be given.
    pub fn budget_left(&self) -> u64 {
        self.budget.saturating_sub(self.results.evaluations)
    }

    /// The wrong answers among `pairs`, in order, each with its place in `pairs`.
    pub fn wrong_answers(
        &mut self,
        pairs: &[Pair],
    ) -> Result<Vec<(usize, Counterexample)>, StudyError> {
        let (places, mut asked) = self.admitted(pairs);
        let mut outcomes = self.ask(&asked)?;
        self.swap_declined(&mut asked, &mut outcomes)?;
        self.count(&outcomes);
        let faults: Vec<Option<Counterexample>> = asked
            .par_iter()
            .zip(outcomes)
            .map(|(pair, outcome)| {
                Counterexample::find(self.hunt, pair, self.sought_part(&outcome))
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

    fn ask(&self, pairs: &[Pair]) -> Result<Vec<Outcome<Answer>>, StudyError> {
        let solver = self.hunt.solver.as_ref();
        let outcomes =
            pairs.par_chunks(BATCH).flat_map(|batch| solve_guarded(solver, batch)).collect();
        check_not_given_up(solver)?;
        Ok(outcomes)
    }

    /// Counts the pairs that were declined, and puts each in the other order, with its outcome.
    fn swap_declined(
        &mut self,
        pairs: &mut [Pair],
        outcomes: &mut [Outcome<Answer>],
    ) -> Result<(), StudyError> {
        let is_declined = |&row: &usize| {
            self.sought_part(&outcomes[row]) == Outcome::Unsupported
                && self.hunt.solver.accepts(&pairs[row])
        };
        let rows: Vec<usize> = (0..pairs.len()).filter(is_declined).collect();
        self.results.declined += rows.len() as u64;
        let first = rows.first().map(|&row| pairs[row]);
        self.results.first_declined = self.results.first_declined.or(first);

        let swapped: Vec<Pair> = rows.iter().map(|&row| pairs[row].swapped()).collect();
        for ((row, outcome), pair) in rows.into_iter().zip(self.ask(&swapped)?).zip(swapped) {
            (pairs[row], outcomes[row]) = (pair, outcome);
        }
        Ok(())
    }

    fn count(&mut self, outcomes: &[Outcome<Answer>]) {
        let verdicts =
            outcomes.iter().filter_map(|outcome| Verdict::of::<Pairs>(outcome).collide());
        let answers = outcomes.iter().filter(|it| self.sought_part(it).answer().is_some());
        self.results.answers += answers.count() as u64;
        self.results.verdicts += verdicts.count() as u64;
        self.results.evaluations += outcomes.len() as u64;
    }

    /// The outcome, cut down to what is sought.
    fn sought_part(&self, outcome: &Outcome<Answer>) -> Outcome<Answer> {
        let Some(answer) = outcome.answer() else { return outcome.clone() };
        answer.only(self.hunt.sought).map_or(Outcome::Unsupported, Outcome::Answered)
    }
}
