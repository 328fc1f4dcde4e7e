//! Whether a solver's defects depend on which shape comes first.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::study::CaseResult;

/// The order stands out if it decides this share of the defects, and there are enough of them.
/// An error that is as good as random shows in only one order on about two cases in three.
const LEAST_SHARE: f64 = 0.95;
const LEAST_DEFECTS: u64 = 20;

/// The cases with a defect, by the orders in which it shows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OrderCounts {
    pub defects: u64,
    /// Those that were answered with no defect in the other order.
    pub in_one_order: u64,
    /// Of those, the ones whose defect shows with the larger shape first, and with the smaller.
    pub larger_first: u64,
    pub smaller_first: u64,
}

impl OrderCounts {
    /// `compare_shapes` says how the case's first shape compares with its second.
    pub(super) fn add(&mut self, result: &CaseResult, compare_shapes: impl Fn() -> Ordering) {
        let has_defect = |it: &CaseResult| it.grade().is_some_and(|grade| grade.is_defect());
        let is_sound = |it: &CaseResult| it.outcome.answer().is_some() && !has_defect(it);
        if !result.in_both_orders().any(has_defect) {
            return;
        }
        self.defects += 1;
        if result.in_both_orders().any(is_sound) {
            let wrong_order =
                if is_sound(result) { compare_shapes().reverse() } else { compare_shapes() };
            self.in_one_order += 1;
            self.larger_first += u64::from(wrong_order.is_gt());
            self.smaller_first += u64::from(wrong_order.is_lt());
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.defects += other.defects;
        self.in_one_order += other.in_one_order;
        self.larger_first += other.larger_first;
        self.smaller_first += other.smaller_first;
    }

    pub(super) fn stands_out(&self) -> bool {
        self.defects >= LEAST_DEFECTS
            && self.in_one_order as f64 >= LEAST_SHARE * self.defects as f64
    }
}
