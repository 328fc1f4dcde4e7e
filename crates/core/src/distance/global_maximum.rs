//! Finds the global maximum of the separation, which is the signed distance.
//!
//! Ellipses that overlap can have several local maxima. The one that is found first is usually
//! proven to be global by two inscribed discs. Otherwise a branch and bound searches the normals.

use super::arc::{HALVINGS, halfway, is_unsplittable, is_within};
use super::local_maximum::{MAX_STEPS, Maximum};
use super::separation::{Sample, SeparationFunction};
use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::vector_f64::VectorF64;

/// The search ignores normals that can beat the best separation by only this times the pair's size.
const SLACK: f64 = 32.0 * ROUNDOFF;
/// This depth is enough, since of any two splits in a row, one halves the arc.
pub const MAX_DEPTH: usize = 2 * HALVINGS;

/// These return `None` if a loop reaches its limit.
/// docs/derivations/distance.md shows that none does.
impl SeparationFunction {
    #[inline(always)]
    pub fn global_maximum(&self) -> Option<Maximum> {
        let maximum = self.first_maximum()?;
        if self.is_global_by_discs(&maximum) {
            Some(maximum)
        } else {
            self.branch_and_bound(maximum, MAX_DEPTH)
        }
    }

    /// Returns the local maximum that is uphill from the line of centres.
    #[inline(always)]
    pub fn first_maximum(&self) -> Option<Maximum> {
        self.local_maximum(self.sample(self.line_of_centres()), MAX_STEPS)
    }

    /// Whether two inscribed discs prove that no normal has a greater separation than `maximum`.
    #[inline(always)]
    pub fn is_global_by_discs(&self, maximum: &Maximum) -> bool {
        self.upper_bound_by_discs(maximum) <= maximum.separation() + SLACK * self.scale.size
    }

    /// Returns the global maximum, given any `local` one.
    ///
    /// It searches the half turn about the line of centres. Every other normal has a smaller
    /// separation than its opposite, which lies in that half turn.
    #[inline(never)]
    pub fn branch_and_bound(&self, local: Maximum, max_depth: usize) -> Option<Maximum> {
        let mut search =
            Search { function: self, best_separation: local.separation(), best: local };
        let to = self.sample(self.line_of_centres().perpendicular());
        let from = self.opposite(&to);
        search.record(&to)?;
        search.record(&from)?;
        search.search_arc([&from, &to], max_depth, true)?;
        Some(search.best)
    }

    /// Returns the direction from the first centre to the second, with a larger part of size 1.
    /// For concentric ellipses any direction serves.
    #[inline(always)]
    fn line_of_centres(&self) -> VectorF64 {
        let offset = self.offset;
        if offset.max_norm() > 0.0 {
            offset.divided_by(offset.max_norm())
        } else {
            VectorF64 { x: 1.0, y: 0.0 }
        }
    }
}

/// The state of the branch and bound.
struct Search<'a> {
    function: &'a SeparationFunction,
    /// The highest local maximum so far.
    best: Maximum,
    /// The greatest separation of any sample so far. Rounding may put it a little above `best`.
    best_separation: f64,
}

impl Search<'_> {
    /// Splits an arc until no part of it can beat the best separation.
    fn search_arc(
        &mut self,
        [from, to]: [&Sample; 2],
        depth_left: usize,
        may_split_at_best: bool,
    ) -> Option<()> {
        // Bound: drop an arc that cannot hold a better normal.
        let upper_bound = self.function.upper_bound_on_arc(from, to);
        let cannot_improve = upper_bound <= self.best_separation + self.slack();
        if cannot_improve || is_unsplittable(from.normal, to.normal) {
            return Some(());
        }

        // Branch: split at the best maximum if it is inside. The slope there is 0, so the bound on
        // an arc that ends there is tight. Otherwise split in the middle.
        let depth_left = depth_left.checked_sub(1)?;
        let is_inside = |end: &Sample| is_within(end.normal, from.normal, to.normal);
        let splits_at_best = may_split_at_best && self.best.ends.iter().all(is_inside);
        let [before, after] = if splits_at_best {
            self.best.ends
        } else {
            let middle = self.function.sample(halfway(from.normal, to.normal));
            self.record(&middle)?;
            [middle; 2]
        };
        self.search_arc([from, &before], depth_left, !splits_at_best)?;
        self.search_arc([&after, to], depth_left, !splits_at_best)
    }

    /// Takes account of a new sample. One that beats the best maximum starts a new ascent.
    #[inline(always)]
    fn record(&mut self, sample: &Sample) -> Option<()> {
        if sample.separation > self.best.separation() + self.slack() {
            self.ascend_from(sample)?;
        }
        self.best_separation = self.best_separation.max(sample.separation);
        Some(())
    }

    /// Finds the local maximum uphill from `sample`, and keeps it only if it is the best so far.
    /// Rounding can make an ascent end a little below its start.
    #[inline(never)]
    fn ascend_from(&mut self, sample: &Sample) -> Option<()> {
        let maximum = self.function.local_maximum(*sample, MAX_STEPS)?;
        if maximum.separation() > self.best.separation() {
            self.best = maximum;
            self.best_separation = self.best_separation.max(maximum.separation());
        }
        Some(())
    }

    fn slack(&self) -> f64 {
        SLACK * self.function.scale.size
    }
}
