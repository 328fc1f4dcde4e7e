//! One block of a study's cases: made, answered, judged and tallied, on one thread.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Study, Watchers};
use crate::query::{Leeway, Outcome, Query};
use crate::reference::ReferenceError;
use crate::solver::Solver;
use crate::study::judge::Reply;
use crate::study::results::FamilyResults;
use crate::study::{
    Case, CaseEntry, CaseResult, Judged, Results, StudyError, Tally, check_not_given_up,
    solve_guarded,
};

pub enum Block<Q: Query> {
    Generated { family: usize, indices: Range<u64> },
    Given(Vec<Case<Q>>),
}

/// What one solver said of a block.
struct Replies<Q: Query> {
    outcomes: Vec<Outcome<Q::Answer>>,
    /// The outcome of each swapped case that it was asked.
    swapped: Vec<Option<Outcome<Q::Answer>>>,
    time: Duration,
}

impl<Q: Query> Study<Q> {
    /// The block's results, and its cases one by one if there is a sink for them.
    pub(super) fn run_block(
        &self,
        block: Block<Q>,
        watchers: Watchers<Q>,
    ) -> Result<(Results, Vec<CaseEntry>), StudyError> {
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
        let mut entries = Vec::new();
        for (row, case) in cases.iter().enumerate() {
            let family =
                results.families.entry(case.family.to_string()).or_insert_with(|| FamilyResults {
                    rank: family_place.unwrap_or(case.index),
                    tallies: vec![Tally::default(); self.solvers.len()],
                });
            let entry = self
                .judge(case, row, &replies, &mut family.tallies, watchers)
                .map_err(|error| StudyError::Reference { case: case.label(), error })?;
            entries.extend(entry);
        }
        Ok((results, entries))
    }

    /// The block's cases, adapted. Those that their family or the adapter rejects are left out.
    fn cases(&self, block: Block<Q>) -> Vec<Case<Q>> {
        let cases = match block {
            Block::Generated { family, indices } => self.generate(family, indices),
            Block::Given(cases) => cases,
        };
        let adapted = |case: Case<Q>| Some(Case { input: self.adapt(&case.input)?, ..case });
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
        let swapped = if self.swap.iter().any(|name| name == solver.name()) {
            swapped_outcomes(solver, inputs, &outcomes)
        } else {
            vec![None; inputs.len()]
        };
        check_not_given_up(solver)?;
        Ok(Replies { outcomes, swapped, time })
    }

    /// Judges every solver's reply to the case in this `row` of the block, and adds it to
    /// `tallies`.
    fn judge(
        &self,
        case: &Case<Q>,
        row: usize,
        replies: &[Replies<Q>],
        tallies: &mut [Tally],
        watchers: Watchers<Q>,
    ) -> Result<Option<CaseEntry>, ReferenceError> {
        let given = Asked::<Q>::new(case.input.clone(), false)?;
        let mut results = Vec::with_capacity(replies.len());
        for (solver, of_solver) in self.solvers.iter().zip(replies) {
            results.push(given.judge(&**solver, &of_solver.outcomes[row], &self.leeway)?);
        }
        let swapped = self.judge_swapped(&case.input, row, replies, &mut results)?;
        let any_is_wrong = results.iter().any(|result| result.wrong_verdict);
        let ulps = if any_is_wrong { Q::ulps(&given.truth)? } else { None };
        let judged = Judged {
            case,
            truth: &given.truth,
            facts: Q::facts(&given.truth),
            ulps: ulps.map(|ulps| ulps / self.leeway.ulp_scale),
            results: &results,
        };

        let mut entry = watchers.sink.map(|_| CaseEntry::new(case, judged.facts.gap));
        let mut given_replies = Vec::with_capacity(replies.len());
        for (place, (of_solver, result)) in replies.iter().zip(&results).enumerate() {
            let solver = self.solvers[place].as_ref();
            let reply = given.reply(solver, &of_solver.outcomes[row], result);
            let swapped_outcome = of_solver.swapped[row].as_ref();
            let swapped_reply = swapped.as_ref().and_then(|swapped| {
                Some(swapped.reply(solver, swapped_outcome?, result.swapped_result.as_ref()?))
            });
            tallies[place].add(&judged, &reply, swapped_reply.as_ref());
            if let Some(examination) = self.examination.as_ref().filter(|it| place < it.solvers) {
                let symptoms = tallies[place].symptoms_mut();
                symptoms.add(examination, &judged, &reply, swapped_reply.as_ref());
            }
            if let Some(entry) = &mut entry {
                entry.add(&reply, swapped_outcome);
            }
            given_replies.push(reply);
        }
        if let Some(measuring) = &self.measuring {
            measuring.add(&given_replies, &self.leeway, tallies)?;
        }
        (watchers.observer)(&judged);
        Ok(entry)
    }

    /// Adds to `results` those on the swapped case. It gives that case with its truth, unless every
    /// answer to it repeats a right one, since the truth is most of the cost of a verification.
    fn judge_swapped(
        &self,
        input: &Q::Input,
        row: usize,
        replies: &[Replies<Q>],
        results: &mut [CaseResult],
    ) -> Result<Option<Asked<Q>>, ReferenceError> {
        let mut swapped: Option<Asked<Q>> = None;
        for ((solver, of_solver), result) in self.solvers.iter().zip(replies).zip(results) {
            let Some(outcome) = &of_solver.swapped[row] else { continue };
            let answers = of_solver.outcomes[row].answer().zip(outcome.answer());
            if result.is_right() && answers.is_some_and(|(one, other)| Q::says_the_same(one, other))
            {
                result.swapped_result = Some(Box::new(result.clone()));
                continue;
            }
            if swapped.is_none() {
                swapped = Q::swapped(input).map(|input| Asked::new(input, true)).transpose()?;
            }
            let judge = |asked: &Asked<Q>| asked.judge(&**solver, outcome, &self.leeway);
            result.swapped_result = swapped.as_ref().map(judge).transpose()?.map(Box::new);
        }
        Ok(swapped)
    }
}

/// A case in one order, and its truth.
struct Asked<Q: Query> {
    input: Q::Input,
    truth: Q::Truth,
    is_swapped: bool,
}

impl<Q: Query> Asked<Q> {
    fn new(input: Q::Input, is_swapped: bool) -> Result<Self, ReferenceError> {
        Ok(Self { truth: Q::truth(&input)?, input, is_swapped })
    }

    fn judge(
        &self,
        solver: &dyn Solver<Q>,
        outcome: &Outcome<Q::Answer>,
        leeway: &Leeway,
    ) -> Result<CaseResult, ReferenceError> {
        let mut judged = CaseResult::new::<Q>(&self.input, &self.truth, outcome, leeway);
        // Changed where it lies, since a result is large.
        if let Ok(result) = &mut judged {
            result.was_sent = result.outcome != Outcome::Unsupported || solver.accepts(&self.input);
        }
        judged
    }

    fn reply<'a>(
        &'a self,
        solver: &'a dyn Solver<Q>,
        outcome: &'a Outcome<Q::Answer>,
        result: &'a CaseResult,
    ) -> Reply<'a, Q> {
        let Self { input, truth, is_swapped } = self;
        Reply { solver, input, truth, outcome, result, is_swapped: *is_swapped }
    }
}

/// The solver's outcome on each swapped input. One on which it failed is not asked again, since a
/// crash or a hang is costly.
fn swapped_outcomes<Q: Query>(
    solver: &dyn Solver<Q>,
    inputs: &[Q::Input],
    outcomes: &[Outcome<Q::Answer>],
) -> Vec<Option<Outcome<Q::Answer>>> {
    let (rows, swapped): (Vec<usize>, Vec<Q::Input>) = (0..inputs.len())
        .filter(|&row| outcomes[row].failure().is_none())
        .filter_map(|row| Some((row, Q::swapped(&inputs[row])?)))
        .unzip();
    let mut by_row = vec![None; inputs.len()];
    if swapped.is_empty() {
        return by_row;
    }
    for (row, outcome) in rows.into_iter().zip(solve_guarded(solver, &swapped)) {
        by_row[row] = Some(outcome);
    }
    by_row
}
