//! The one or two features that best separate the cases with a defect from the rest.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::clues::{Clues, FeatureSet};
use crate::query::Query;
use crate::study::Rate;

/// Fewer defects than this share too many features by chance.
const LEAST_DEFECTS: u64 = 5;

/// A feature stands out if it has this share of the defects...
const LEAST_SHARE: f64 = 0.9;
/// ...and their rate is this many times as high with it as without.
const LEAST_RATIO: f64 = 20.0;

/// A feature with this share of the defects is preferred to any with less. A second one must keep
/// this share of the first one's defects, and drop half of its cases.
const NEARLY_ALL: f64 = 0.98;

/// The least logarithm of the likelihood ratio. Chance gives one feature as much about once in ten
/// million tries.
const LEAST_EVIDENCE: f64 = 14.0;

/// The cases with exactly one set of features.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Group {
    cases: u64,
    defects: u64,
    /// The cases with a defect that the allowance does not forgive.
    unforgiven: u64,
}

/// The cases, by their features.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct FeatureCounts(BTreeMap<FeatureSet, Group>);

/// The rate of defects among the cases that have some features, and among the others.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Split {
    pub with: Rate,
    pub without: Rate,
}

/// Where the defects lie.
#[derive(Debug, Clone)]
pub(crate) struct Location {
    /// The cases there, as in "rotated pairs".
    pub cases: String,
    pub split: Split,
    /// Whether the split leaves out the defects that the allowance forgives, which lie elsewhere.
    pub is_of_unforgiven: bool,
}

impl Split {
    pub fn defects(self) -> u64 {
        self.with.count + self.without.count
    }

    fn share_of_defects(self) -> f64 {
        self.with.count as f64 / self.defects() as f64
    }

    /// The logarithm of how much likelier the counts are under two rates than under one. It is
    /// half the statistic of the G-test.
    fn evidence(self) -> f64 {
        let log_likelihood = |Rate { count, out_of }: Rate| -> f64 {
            let term = |part: u64| part as f64 * libm::log(part as f64 / out_of as f64);
            [count, out_of - count].into_iter().filter(|&part| part > 0).map(term).sum()
        };
        let pooled: Rate = [self.with, self.without].into_iter().sum();
        log_likelihood(self.with) + log_likelihood(self.without) - log_likelihood(pooled)
    }

    fn stands_out(self) -> bool {
        let Some((with, without)) = self.with.share().zip(self.without.share()) else {
            return false;
        };
        self.defects() >= LEAST_DEFECTS
            && self.share_of_defects() >= LEAST_SHARE
            && with >= LEAST_RATIO * without
            && self.evidence() >= LEAST_EVIDENCE
    }

    fn has_nearly_all(self) -> bool {
        self.stands_out() && self.share_of_defects() >= NEARLY_ALL
    }

    fn narrows(self) -> bool {
        self.has_nearly_all() && self.with.out_of <= self.without.out_of
    }
}

impl FeatureCounts {
    pub fn add(&mut self, features: FeatureSet, has_defect: bool, is_unforgiven: bool) {
        let one = Group { cases: 1, defects: has_defect.into(), unforgiven: is_unforgiven.into() };
        self.add_group(features, one);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&features, &group)| self.add_group(features, group));
    }

    fn add_group(&mut self, features: FeatureSet, more: Group) {
        let group = self.0.entry(features).or_default();
        group.cases += more.cases;
        group.defects += more.defects;
        group.unforgiven += more.unforgiven;
    }

    /// Splits the cases that have all of `among` by whether they have all of `by`.
    fn split(&self, among: FeatureSet, by: FeatureSet, defects: fn(&Group) -> u64) -> Split {
        let mut split = Split::default();
        for (&features, group) in self.0.iter().filter(|(features, _)| *features & among == among) {
            let side = if features & by == by { &mut split.with } else { &mut split.without };
            *side += Rate { count: defects(group), out_of: group.cases };
        }
        split
    }

    /// The split by each feature that some cases have and some lack, the most telling first.
    pub fn each<Q: Query>(&self, clues: &Clues<Q>) -> Vec<(String, Split)> {
        let named = |feature| (clues.name_of(feature), self.split(0, feature, |it| it.defects));
        let mut all: Vec<(String, Split)> = clues.single_features().map(named).collect();
        all.retain(|(_, split)| split.with.out_of > 0 && split.without.out_of > 0);
        let weight = |split: Split| {
            if split.with.share() > split.without.share() { split.evidence() } else { 0.0 }
        };
        all.sort_by(|left, right| weight(right.1).total_cmp(&weight(left.1)));
        all
    }

    /// It goes by the defects that make the solver fail, so that forgiven ones cannot hide them.
    pub fn locate<Q: Query>(&self, clues: &Clues<Q>) -> Option<Location> {
        let best = |among: FeatureSet, is_good: fn(Split) -> bool| {
            let splits =
                clues.single_features().map(|it| (it, self.split(among, it, |it| it.unforgiven)));
            // Of equals the first is taken, which is the plainer.
            (splits.filter(|&(_, split)| is_good(split)))
                .min_by(|left, right| right.1.evidence().total_cmp(&left.1.evidence()))
                .map(|(feature, _)| feature)
        };
        let first = best(0, Split::has_nearly_all).or_else(|| best(0, Split::stands_out))?;
        let features = first | best(first, Split::narrows).unwrap_or(0);
        let of_all = self.split(0, features, |it| it.defects);
        let of_unforgiven = self.split(0, features, |it| it.unforgiven);
        let is_of_unforgiven = !of_all.stands_out() && of_all.defects() > of_unforgiven.defects();
        let split = if is_of_unforgiven { of_unforgiven } else { of_all };
        Some(Location { cases: clues.name_of(features), split, is_of_unforgiven })
    }
}
