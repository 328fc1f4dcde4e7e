//! What a hunt found, and whether the solver passes.

use super::counterexample::Counterexample;
use super::searchable::Searchable;
use crate::query::Pairs;
use crate::study::Allowance;
use crate::study::coverage::complaint_of_declining;

/// What a hunt found.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct HuntResults<Q: Searchable = Pairs> {
    /// The wrong verdict with the largest |gap|, or the largest defect in what is
    /// [sought](super::Hunt::seeking).
    pub worst: Option<Counterexample<Q>>,
    /// The simplest case with the same fault, at half that size or at one that is plain to see.
    pub simplest: Option<Counterexample<Q>>,
    /// The first case on which the solver failed.
    pub failure: Option<Counterexample<Q>>,
    /// How many cases the solver was given.
    pub evaluations: u64,
    /// How many of them got a verdict.
    pub verdicts: u64,
    /// How many of them got the kind of answer that is sought.
    pub answers: u64,
    /// How many of them it declined. Each of those was tried again with its shapes swapped.
    pub declined: u64,
    /// The first case that it declined.
    pub first_declined: Option<Q::Input>,
    pub(super) allows_unsupported: bool,
}

impl<Q: Searchable> HuntResults<Q> {
    pub(super) fn empty() -> Self {
        Self {
            worst: None,
            simplest: None,
            failure: None,
            evaluations: 0,
            verdicts: 0,
            answers: 0,
            declined: 0,
            first_declined: None,
            allows_unsupported: false,
        }
    }

    /// Whether the solver answered, never failed, declined nothing unless that was allowed, and had
    /// nothing wrong beyond `allowance`.
    pub fn passes(&self, allowance: Allowance) -> bool {
        let is_forgiven = self.worst.as_ref().is_none_or(|worst| worst.is_forgiven(allowance));
        self.answers > 0
            && self.failure.is_none()
            && is_forgiven
            && self.declined_complaint().is_none()
    }

    /// The complaint that it declined cases, unless it declined none or was allowed to.
    pub fn declined_complaint(&self) -> Option<String> {
        (self.declined > 0 && !self.allows_unsupported)
            .then(|| complaint_of_declining(self.declined, self.evaluations, &Q::KIND.cases))
    }
}
