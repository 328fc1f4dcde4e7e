//! The wrong case that is the easiest to read.

use serde::{Deserialize, Serialize};

use crate::query::{Grade, Query};
use crate::solver::Solver;
use crate::study::hunt::digits;
use crate::study::judge::Reply;
use crate::study::{Example, Fault, Judged};

/// An error of these shares of the case's size is plain to see in a drawing, and in the numbers.
const PLAIN_SIZES: [f64; 2] = [0.1, 1e-3];

/// How hard a wrong case is to follow. The least is the best to show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Difficulty {
    /// How many of [`PLAIN_SIZES`] the error is under.
    faintness: usize,
    /// The bits of its [`complexity`], which are in the order of the numbers.
    pub complexity: u64,
    /// Ties go to the lower index, so that threads and shards keep the same case.
    index: u64,
}

/// Roughly the effort of reading a case and what `solver` is sent for it, as bits.
pub(super) fn complexity<Q: Query>(solver: &dyn Solver<Q>, input: &Q::Input) -> u64 {
    let numbers = Q::numbers(input).into_iter().chain(solver.sent(input).into_iter().flatten());
    numbers.map(digits::complexity).sum::<f64>().to_bits()
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Found {
    pub difficulty: Difficulty,
    pub example: Example,
    /// The case that it was shrunk to.
    pub shrunk: Option<Example>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Simplest(pub Option<Found>);

impl Simplest {
    pub fn offer<Q: Query>(&mut self, judged: &Judged<Q>, reply: &Reply<Q>, grade: Grade) {
        // A root has no allowance, which is a length.
        let size =
            if grade.allowance.is_finite() { grade.allowance } else { grade.ulps * f64::EPSILON };
        let faintness = PLAIN_SIZES.iter().filter(|&&plain| size < plain).count();
        if self.0.as_ref().is_some_and(|kept| kept.difficulty.faintness < faintness) {
            return;
        }
        let complexity = complexity(reply.solver, reply.input);
        let difficulty = Difficulty { faintness, complexity, index: judged.case.index };
        if self.0.as_ref().is_none_or(|kept| difficulty < kept.difficulty) {
            let fault = reply.result.main_fault().unwrap_or(Fault::Failed);
            let example = Example::new(judged, reply, fault);
            self.0 = Some(Found { difficulty, example, shrunk: None });
        }
    }

    /// The simplest case of a whole run is also that of its own shard, where it was shrunk.
    pub fn merge(&mut self, other: &Self) {
        let Some(theirs) = &other.0 else { return };
        if self.0.as_ref().is_none_or(|mine| theirs.difficulty < mine.difficulty) {
            self.0 = Some(theirs.clone());
        }
    }

    pub fn shown(&self) -> Option<&Example> {
        self.0.as_ref().map(|found| found.shrunk.as_ref().unwrap_or(&found.example))
    }
}
