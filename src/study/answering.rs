//! Holds a solver to the kind of answer that it is said to give.

use crate::query::{Answer, Aspect, Outcome};
use crate::shape::Pair;
use crate::solver::{AnySolver, Solver};

/// `solver`, but for its answers that leave out `aspect`, which count as declined.
pub(super) struct Answering {
    pub solver: AnySolver,
    pub aspect: Aspect,
}

impl Answering {
    fn held(&self, outcome: Outcome<Answer>) -> Outcome<Answer> {
        let is_lacking = outcome.answer().is_some_and(|answer| answer.only(self.aspect).is_none());
        if is_lacking { Outcome::Unsupported } else { outcome }
    }
}

impl Solver for Answering {
    fn name(&self) -> &str {
        self.solver.name()
    }

    fn version(&self) -> u32 {
        self.solver.version()
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        self.held(self.solver.solve(pair))
    }

    fn solve_batch(&self, pairs: &[Pair]) -> Vec<Outcome<Answer>> {
        self.solver.solve_batch(pairs).into_iter().map(|outcome| self.held(outcome)).collect()
    }

    fn accepts(&self, pair: &Pair) -> bool {
        self.solver.accepts(pair)
    }

    fn takes_angles(&self) -> bool {
        self.solver.takes_angles()
    }

    fn given_up(&self) -> Option<String> {
        self.solver.given_up()
    }
}
