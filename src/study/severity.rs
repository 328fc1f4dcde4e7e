//! Which wrong cases are the worst, and which of them a tally keeps as examples.

use std::cmp::Reverse;

use super::Fault;
use crate::query::Grade;

/// How many of the worst cases of each fault are kept.
const WORST_KEPT: usize = 3;

/// How bad a wrong case is. It is cheap to make, while a whole example has to be put in words.
#[derive(Clone, Copy)]
pub(super) struct Severity {
    pub fault: Fault,
    pub grade: Option<Grade>,
    pub gap: f64,
    /// The case's index in its family.
    pub index: u64,
    pub is_swapped: bool,
}

impl Severity {
    /// A key that sorts the worst case first: the one that is the most ulps from being right, and
    /// among equals the one at the larger |gap|. The gap says nothing of a failure.
    pub fn worst_first(&self) -> impl Ord + use<> {
        let ulps = self.grade.map_or(0.0, |grade| grade.ulps);
        let gap = if self.fault == Fault::Failed { 0.0 } else { self.gap.abs() };
        (largest_first(ulps), largest_first(gap))
    }

    /// The least allowance that forgives the case, if it is a defect.
    pub fn allowance_needed(&self) -> Option<f64> {
        self.grade.filter(|grade| grade.is_defect()).map(|grade| grade.allowance)
    }

    /// The |gap| of the case, if its verdict is wrong.
    pub fn gap_of_wrong_verdict(&self) -> Option<f64> {
        self.fault.is_verdict().then_some(self.gap.abs())
    }

    /// Whether [`worth_keeping`] would surely drop it beside `kept`, which that function chose.
    /// This needs no sorting, and is true of nearly every case.
    pub fn is_outdone_by(&self, kept: impl Iterator<Item = Self> + Clone) -> bool {
        let is_exceeded = |size: fn(&Self) -> Option<f64>| {
            size(self).is_none_or(|own| kept.clone().any(|other| size(&other) > Some(own)))
        };
        // They are sorted, and those in the given order are of different cases.
        let last_of_the_worst = kept.clone().filter(|it| !it.is_swapped).nth(WORST_KEPT - 1);
        last_of_the_worst.is_some_and(|last| last.worst_first() < self.worst_first())
            && is_exceeded(Self::allowance_needed)
            && is_exceeded(Self::gap_of_wrong_verdict)
    }
}

/// A sort key for a number that is not negative. The bits of such numbers are in their order.
fn largest_first(size: f64) -> Reverse<u64> {
    Reverse(size.to_bits())
}

/// Chooses the examples to keep among `cases`, which all have the same fault. It gives their
/// positions in `cases`, the worst first.
///
/// Ties go to the lower index, so that threads and shards keep the same examples.
pub(super) fn worth_keeping(cases: &[Severity]) -> Vec<usize> {
    let mut sorted: Vec<usize> = (0..cases.len()).collect();
    sorted.sort_by_key(|&at| (cases[at].worst_first(), cases[at].index, cases[at].is_swapped));

    // Keep the worst few. A case that is wrong in both orders is kept only once.
    let mut kept: Vec<usize> = Vec::new();
    for &at in &sorted {
        let is_new_case = kept.iter().all(|&other| cases[other].index != cases[at].index);
        if is_new_case && kept.len() < WORST_KEPT {
            kept.push(at);
        }
    }

    // Also keep the two cases that decide whether the solver passes, whatever its allowance is.
    let with_largest = |size: fn(&Severity) -> Option<f64>| {
        let sizes = sorted.iter().filter_map(|&at| Some((at, size(&cases[at])?)));
        sizes.min_by_key(|&(_, size)| largest_first(size)).map(|(at, _)| at)
    };
    kept.extend(with_largest(Severity::allowance_needed));
    kept.extend(with_largest(Severity::gap_of_wrong_verdict));

    sorted.retain(|at| kept.contains(at));
    sorted
}
