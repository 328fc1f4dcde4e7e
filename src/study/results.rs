//! All that a study found.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Cell, Example, Tally};

/// What was studied.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The solvers' names, in order.
    pub solvers: Vec<String>,
    /// Each generated family's name and version. Empty for given cases.
    pub families: Vec<(String, u32)>,
    /// The seed.
    pub seed: u64,
    /// Cases per family.
    pub pairs: u64,
    /// The size of an ulp of the input, in ulps of f64.
    pub ulp_scale: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct FamilyResults {
    /// Families are listed by this: their place in the study, or their first row in the file.
    pub rank: u64,
    pub tallies: Vec<Tally>,
}

/// A tally for each solver and family.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub(super) setup: Setup,
    pub(super) families: BTreeMap<String, FamilyResults>,
    pub(super) skipped: u64,
    pub(super) times: Vec<Duration>,
}

impl Results {
    pub(super) fn empty(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            times: vec![Duration::ZERO; setup.solvers.len()],
            ..Self::default()
        }
    }

    /// What was studied.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The solvers' names, in order.
    pub fn solvers(&self) -> impl Iterator<Item = &str> + Clone {
        self.setup.solvers.iter().map(String::as_str)
    }

    /// A solver's place in the study.
    pub fn place(&self, solver: &str) -> Option<usize> {
        self.solvers().position(|name| name == solver)
    }

    /// The names of the families that had any case, in order.
    pub fn families(&self) -> Vec<&str> {
        let mut families: Vec<_> = self.families.iter().collect();
        families.sort_by_key(|(_, family)| family.rank);
        families.into_iter().map(|(name, _)| name.as_str()).collect()
    }

    /// One solver's results on one family.
    pub fn tally(&self, solver: &str, family: &str) -> Option<&Tally> {
        self.families.get(family)?.tallies.get(self.place(solver)?)
    }

    /// One solver's tally for each family, in order.
    pub fn tallies(&self, solver: &str) -> Vec<(&str, &Tally)> {
        self.families()
            .into_iter()
            .filter_map(|family| Some((family, self.tally(solver, family)?)))
            .collect()
    }

    /// One solver's total on one family. It is empty if either is not in the study.
    pub fn cell(&self, solver: &str, family: &str) -> Cell {
        self.tally(solver, family).map(Tally::total).unwrap_or_default()
    }

    /// One solver's results on all families together.
    pub fn pooled(&self, solver: &str) -> Tally {
        let mut pooled = Tally::default();
        self.tallies(solver).into_iter().for_each(|(_, tally)| pooled.merge(tally));
        pooled
    }

    /// A solver's worst case and its family:
    /// the wrong verdict with the largest |gap|, or else its gravest other fault.
    pub fn worst(&self, solver: &str) -> Option<(&str, &Example)> {
        let examples = self
            .tallies(solver)
            .into_iter()
            .flat_map(|(family, tally)| tally.examples().iter().map(move |e| (family, e)));
        examples.min_by_key(|(_, example)| {
            let (fault, excused, size, _) = example.rank();
            (Some(fault).filter(|fault| !fault.is_verdict()), excused, size)
        })
    }

    /// How many cases were left out: rejected by their family, or invalid once adapted.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    /// The time spent in each solver, summed over the threads.
    /// Unlike the rest, it differs between runs.
    pub fn times(&self) -> &[Duration] {
        &self.times
    }

    /// Adds the results of another part of the same study.
    pub(crate) fn merge(&mut self, other: Self) {
        for (name, theirs) in other.families {
            if let Some(mine) = self.families.get_mut(&name) {
                mine.rank = mine.rank.min(theirs.rank);
                mine.tallies
                    .iter_mut()
                    .zip(&theirs.tallies)
                    .for_each(|(mine, theirs)| mine.merge(theirs));
            } else {
                self.families.insert(name, theirs);
            }
        }
        self.skipped += other.skipped;
        self.times.iter_mut().zip(other.times).for_each(|(mine, theirs)| *mine += theirs);
    }
}
