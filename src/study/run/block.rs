//! One block of a study's cases: made, answered, judged and tallied, on one thread.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Observer, Study};
use crate::query::{Outcome, Query, Verdict};
use crate::reference::ReferenceError;
use crate::solver::{Reference, Solver};
use crate::study::results::FamilyResults;
use crate::study::{Case, CaseResult, Judged, Results, StudyError, Tally, solve_guarded};

pub enum Block<Q: Query> {
    Generated { family: usize, indices: Range<u64> },
    Given(Vec<Case<Q>>),
}

/// What one solver said of a block.
struct Replies<Q: Query> {
    outcomes: Vec<Outcome<Q::Answer>>,
    /// Its verdict on each swapped case that it was asked.
    swapped: Vec<Option<Verdict>>,
    time: Duration,
}

impl<Q: Query> Study<Q> {
    pub(super) fn run_block(
        &self,
        block: Block<Q>,
        observer: Observer<Q>,
    ) -> Result<Results, StudyError> {
        let (family_place, wanted) = match &block {
            Block::Generated { family, indices } => {
                (Some(*family as u64), indices.end - indices.start)
            }
            Block::Given(cases) => (None, cases.len() as u64),
        };
        let cases = self.cases(block);
        let inputs: Vec<Q::Input> = cases.iter().map(|case| case.input.clone()).collect();
        let replies = self.solvers.iter().map(|solver| self.ask(solver.as_ref(), &inputs));
        let replies: Vec<Replies<Q>> = replies.collect::<Result<_, _>>()?;

        let mut results = Results::empty(&self.setup);
        results.skipped = wanted - cases.len() as u64;
        results.times = replies.iter().map(|of_solver| of_solver.time).collect();
        let yardstick = results.place(Reference::NUDGED_NAME);
        for (row, case) in cases.iter().enumerate() {
            let family =
                results.families.entry(case.family.to_string()).or_insert_with(|| FamilyResults {
                    rank: family_place.unwrap_or(case.index),
                    tallies: vec![Tally::default(); self.solvers.len()],
                });
            let record = |judged: &Judged<Q>| {
                for (solver, tally) in family.tallies.iter_mut().enumerate() {
                    tally.add(judged, solver, yardstick);
                }
                observer(judged);
            };
            self.judge(case, row, &replies, record)
                .map_err(|error| StudyError::Reference { case: case.label(), error })?;
        }
        Ok(results)
    }

    /// The block's cases, adapted. Those that their family or the adapter rejects are left out.
    fn cases(&self, block: Block<Q>) -> Vec<Case<Q>> {
        let cases = match block {
            Block::Generated { family, indices } => self.generate(family, indices),
            Block::Given(cases) => cases,
        };
        let Some(adapt) = &self.adapter else { return cases };
        let adapted = |case: Case<Q>| Some(Case { input: adapt(&case.input)?, ..case });
        cases.into_iter().filter_map(adapted).collect()
    }

    fn generate(&self, family: usize, indices: Range<u64>) -> Vec<Case<Q>> {
        let family = &self.families[family];
        let name: Arc<str> = family.name().into();
        let case = |index| {
            let input = family.case(self.setup.seed, index)?;
            Some(Case { family: name.clone(), index, id: None, input })
        };
        indices.filter_map(case).collect()
    }

    fn ask(&self, solver: &dyn Solver<Q>, inputs: &[Q::Input]) -> Result<Replies<Q>, StudyError> {
        let started = Instant::now();
        let outcomes = solve_guarded(solver, inputs);
        let time = started.elapsed();
        let swapped = if self.swap.as_deref() == Some(solver.name()) {
            swapped_verdicts(solver, inputs, &outcomes)
        } else {
            vec![None; inputs.len()]
        };
        match solver.given_up() {
            Some(reason) => Err(StudyError::GivenUp { solver: solver.name().to_owned(), reason }),
            None => Ok(Replies { outcomes, swapped, time }),
        }
    }

    /// Judges every solver's reply to the case in this `row` of the block,
    /// and hands that to `record`.
    fn judge(
        &self,
        case: &Case<Q>,
        row: usize,
        replies: &[Replies<Q>],
        record: impl FnOnce(&Judged<Q>),
    ) -> Result<(), ReferenceError> {
        let truth = Q::truth(&case.input)?;
        let mut results = Vec::with_capacity(replies.len());
        for of_solver in replies {
            let mut result =
                CaseResult::new::<Q>(&truth, &of_solver.outcomes[row], self.tolerance)?;
            result.swapped = of_solver.swapped[row];
            results.push(result);
        }
        let any_is_wrong = results.iter().any(|result| result.wrong_verdict);
        let ulps = if any_is_wrong { Q::ulps(&truth)? } else { None };
        record(&Judged {
            case,
            truth: &truth,
            facts: Q::facts(&truth),
            ulps: ulps.map(|ulps| ulps / self.setup.ulp_scale),
            results: &results,
            marks: &results,
        });
        Ok(())
    }
}

/// The solver's verdict on each swapped input, where it gave one on the input itself.
fn swapped_verdicts<Q: Query>(
    solver: &dyn Solver<Q>,
    inputs: &[Q::Input],
    outcomes: &[Outcome<Q::Answer>],
) -> Vec<Option<Verdict>> {
    let (rows, swapped): (Vec<usize>, Vec<Q::Input>) = (0..inputs.len())
        .filter(|&row| Verdict::of::<Q>(&outcomes[row]).collide().is_some())
        .filter_map(|row| Some((row, Q::swapped(&inputs[row])?)))
        .unzip();
    let mut verdicts = vec![None; inputs.len()];
    for (row, outcome) in rows.into_iter().zip(solve_guarded(solver, &swapped)) {
        verdicts[row] = Some(Verdict::of::<Q>(&outcome));
    }
    verdicts
}
