//! Shrinks a verification's simplest wrong case a little further. A hunt does it at length.

use std::convert::Infallible;
use std::sync::Arc;

use super::simplest::{Found, complexity};
use crate::family::Domain;
use crate::query::{Outcome, Query};
use crate::solver::{AnySolver, Solver};
use crate::study::{Case, Results, Study, Verifiable};

/// Each round starts a program once, on a few hundred cases.
const ROUNDS: usize = 8;

/// Shrinks the simplest defect of the solver at `place` in `study`, within `domain`, and keeps the
/// outcome beside that defect in `results`.
pub fn shrink<Q: Verifiable>(
    study: &Study<Q>,
    place: usize,
    domain: &Domain,
    results: &mut Results,
) {
    let tallies = results.tallies_mut(place);
    let found = tallies.filter_map(|tally| tally.symptoms_mut().simplest_defect.0.as_mut());
    let Some(start) = found.min_by_key(|found| found.difficulty) else { return };
    let alone = study.of_one(Arc::new(Impatient(study.solvers()[place].clone())));

    let mut shrunk: Option<Found> = None;
    for _ in 0..ROUNDS {
        let Some(simpler) = simpler_than(shrunk.as_ref().unwrap_or(start), &alone, domain) else {
            break;
        };
        shrunk = Some(simpler);
    }
    start.shrunk = shrunk.map(|Found { mut example, .. }| {
        example.id = format!("{}-shrunk", start.example.id);
        example
    });
}

/// `None` if no simpler case is as plainly wrong. The verdict is settled already, so a round that
/// cannot be run only ends the shrinking.
fn simpler_than<Q: Verifiable>(found: &Found, study: &Study<Q>, domain: &Domain) -> Option<Found> {
    let solver = study.solvers()[0].as_ref();
    let is_wanted = |input: &Q::Input| {
        Q::is_within(domain, input)
            && solver.accepts(input)
            && complexity(solver, input) < found.difficulty.complexity
    };
    let inputs = (Q::clues().simpler)(&found.example).into_iter();
    let inputs = inputs.filter_map(|input| study.adapt(&input)).filter(is_wanted);
    let family: Arc<str> = "shrunk".into();
    let case = |(input, index)| {
        Ok::<_, Infallible>(Case { family: family.clone(), index, id: None, input })
    };
    let mut results = study.run_on(inputs.zip(0..).map(case), &|_| {}).ok()?;
    let simplest = results.tallies_mut(0).next()?.symptoms_mut().simplest_defect.0.take()?;
    (simplest.difficulty < found.difficulty).then_some(simplest)
}

/// A solver that is not run again to find which case made it crash or hang.
struct Impatient<Q: Query>(AnySolver<Q>);

impl<Q: Query> Solver<Q> for Impatient<Q> {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn solve(&self, input: &Q::Input) -> Outcome<Q::Answer> {
        self.0.solve(input)
    }

    fn solve_batch(&self, inputs: &[Q::Input]) -> Vec<Outcome<Q::Answer>> {
        self.0.solve_batch_once(inputs)
    }

    fn sent(&self, input: &Q::Input) -> Option<Vec<f64>> {
        self.0.sent(input)
    }

    fn accepts(&self, input: &Q::Input) -> bool {
        self.0.accepts(input)
    }
}
