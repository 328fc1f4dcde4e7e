//! Holds a solver to the kind of answer that it is said to give.

use super::Verifiable;
use crate::query::{Aspect, Outcome};
use crate::solver::{AnySolver, Solver};

/// `solver`, but for its answers that leave out `aspect`, which count as declined.
pub(super) struct Answering<Q: Verifiable> {
    pub solver: AnySolver<Q>,
    pub aspect: Aspect,
}

impl<Q: Verifiable> Answering<Q> {
    fn held(&self, outcome: Outcome<Q::Answer>) -> Outcome<Q::Answer> {
        let is_lacking =
            outcome.answer().is_some_and(|answer| Q::part_of(answer, self.aspect).is_none());
        if is_lacking { Outcome::Unsupported } else { outcome }
    }
}

impl<Q: Verifiable> Solver<Q> for Answering<Q> {
    fn name(&self) -> &str {
        self.solver.name()
    }

    fn version(&self) -> u32 {
        self.solver.version()
    }

    fn solve(&self, input: &Q::Input) -> Outcome<Q::Answer> {
        self.held(self.solver.solve(input))
    }

    fn solve_batch(&self, inputs: &[Q::Input]) -> Vec<Outcome<Q::Answer>> {
        self.solver.solve_batch(inputs).into_iter().map(|outcome| self.held(outcome)).collect()
    }

    fn solve_batch_once(&self, inputs: &[Q::Input]) -> Vec<Outcome<Q::Answer>> {
        self.solver.solve_batch_once(inputs).into_iter().map(|it| self.held(it)).collect()
    }

    fn sent(&self, input: &Q::Input) -> Option<Vec<f64>> {
        self.solver.sent(input)
    }

    fn accepts(&self, input: &Q::Input) -> bool {
        self.solver.accepts(input)
    }

    fn takes_angles(&self) -> bool {
        self.solver.takes_angles()
    }

    fn takes_unit_quaternions(&self) -> bool {
        self.solver.takes_unit_quaternions()
    }

    fn given_up(&self) -> Option<String> {
        self.solver.given_up()
    }
}
