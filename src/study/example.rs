//! Faults, and the cases kept as examples of them.

use serde::{Deserialize, Serialize};

use super::CaseResult;
use crate::query::{Aspect, Judgement, Outcome};

/// The gravest thing wrong with an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fault {
    /// A collision was called separate.
    Missed,
    /// A separate case was called a collision.
    False,
    /// There was no answer.
    Failed,
    /// The points are wrong.
    Points,
    /// The relation is wrong.
    Relation,
    /// The gap or the area is out of tolerance.
    Number,
}

impl Fault {
    /// The fault in `result`, on a case that does or does not `collide`.
    pub fn of(result: &CaseResult, collide: bool) -> Option<Self> {
        let is_wrong = |judgement: &Judgement, aspect| judgement.is_wrong(aspect) == Some(true);
        match &result.outcome {
            _ if result.wrong_verdict => Some(if collide { Self::Missed } else { Self::False }),
            Outcome::Failed(_) => Some(Self::Failed),
            Outcome::Answered(judgement) if is_wrong(judgement, Aspect::Points) => {
                Some(Self::Points)
            }
            Outcome::Answered(judgement) if is_wrong(judgement, Aspect::Relation) => {
                Some(Self::Relation)
            }
            _ => result.outcome.answer()?.faults().next().map(|_| Self::Number),
        }
    }

    /// Whether it is a wrong verdict.
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Missed | Self::False)
    }

    /// The word used in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Missed => "missed",
            Self::False => "false",
            Self::Failed => "failed",
            Self::Points => "wrong-points",
            Self::Relation => "wrong-relation",
            Self::Number => "wrong-number",
        }
    }
}

/// A case that a solver got wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Example {
    /// What was wrong.
    pub fault: Fault,
    /// The case's id.
    pub id: String,
    /// Whether `reference-1ulp` gets the same relation, points or number wrong.
    pub excused: bool,
    /// Why the solver failed, if it did.
    pub reason: String,
    /// The solvers whose verdict on the case was right, by their place in the study.
    pub right_solvers: Vec<usize>,
    pub(super) index: u64,
    /// As bits, which survive any file format.
    pub(super) gap: u64,
    pub(super) numbers: Vec<u64>,
}

impl Example {
    /// The case's true gap.
    pub fn gap(&self) -> f64 {
        f64::from_bits(self.gap)
    }

    /// The case's numbers, as [`Query::numbers`](crate::query::Query::numbers) gives them.
    pub fn numbers(&self) -> Vec<f64> {
        self.numbers.iter().copied().map(f64::from_bits).collect()
    }

    pub(super) fn rank(&self) -> Rank {
        rank(self.fault, self.excused, self.gap(), self.index)
    }
}

type Rank = (Fault, bool, std::cmp::Reverse<u64>, u64);

/// Orders examples by fault, then the gravest first, then by index.
pub(super) fn rank(fault: Fault, excused: bool, gap: f64, index: u64) -> Rank {
    let size = if fault == Fault::Failed { 0 } else { gap.abs().to_bits() };
    (fault, excused, std::cmp::Reverse(size), index)
}
