//! All that a study found.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Cell, Count, Counts, Example, Fault, Tally};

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
    /// The version of each solver that is not at version 1.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) solver_versions: BTreeMap<String, u32>,
}

impl Setup {
    /// The [version](crate::solver::Solver::version) of `solver`, if the study has it.
    pub(crate) fn solver_version(&self, solver: &str) -> Option<u32> {
        let is_studied = self.solvers.iter().any(|name| name == solver);
        is_studied.then(|| self.solver_versions.get(solver).copied().unwrap_or(1))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct FamilyResults {
    /// Families are listed by this: their place in the study, or their first row in the file.
    pub rank: u64,
    pub tallies: Vec<Tally>,
}

/// A name that the study does not have.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the study has no {kind} called \"{name}\"; it has {known}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    known: String,
}

impl UnknownName {
    fn new(kind: &'static str, name: &str, known: &[&str]) -> Self {
        let known = if known.is_empty() { "none".to_owned() } else { known.join(", ") };
        Self { kind, name: name.to_owned(), known }
    }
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

    /// The tallies of the solver at `place`, in the order of the families.
    pub(super) fn tallies_mut(&mut self, place: usize) -> impl Iterator<Item = &mut Tally> {
        let mut families: Vec<&mut FamilyResults> = self.families.values_mut().collect();
        families.sort_by_key(|family| family.rank);
        families.into_iter().filter_map(move |family| family.tallies.get_mut(place))
    }

    /// One solver's total on one family.
    /// It is empty only if the family had no case, as in a small shard.
    pub fn try_cell(&self, solver: &str, family: &str) -> Result<Cell, UnknownName> {
        self.try_place(solver)?;
        if let Some(tally) = self.tally(solver, family) {
            return Ok(tally.total());
        }
        let generated: Vec<&str> =
            self.setup.families.iter().map(|(name, _)| name.as_str()).collect();
        if generated.contains(&family) {
            return Ok(Cell::default());
        }
        let known = if generated.is_empty() { self.families() } else { generated };
        Err(UnknownName::new("family", family, &known))
    }

    /// One solver's results on all families together.
    ///
    /// ```
    /// use ellipse_lab::{family, solver, study::Study};
    /// let results = Study::new(solver::named("ferrari"), family::all()).pairs(5).run()?;
    /// assert!(results.try_pooled("ferrari").is_ok());
    /// let typo = results.try_pooled("ferari").unwrap_err();
    /// assert_eq!(typo.to_string(), r#"the study has no solver called "ferari"; it has ferrari"#);
    /// # Ok::<(), ellipse_lab::study::StudyError>(())
    /// ```
    pub fn try_pooled(&self, solver: &str) -> Result<Tally, UnknownName> {
        Ok(self.pooled_at(self.try_place(solver)?))
    }

    /// Each solver's name, and its results on all families together.
    pub fn pooled_by_solver(&self) -> impl Iterator<Item = (&str, Tally)> {
        self.solvers().enumerate().map(|(place, solver)| (solver, self.pooled_at(place)))
    }

    /// Whether every fault was told as rounding or a defect. That is not so once a shard of format
    /// 1 is merged in.
    pub(crate) fn is_graded(&self) -> bool {
        let mut counts = Counts::default();
        for tally in self.families.values().filter_map(|family| family.tallies.first()) {
            tally.cells().for_each(|(.., cell)| counts.merge(&cell.counts));
        }
        counts.is_graded()
    }

    fn try_place(&self, solver: &str) -> Result<usize, UnknownName> {
        let unknown = || UnknownName::new("solver", solver, &self.solvers().collect::<Vec<_>>());
        self.place(solver).ok_or_else(unknown)
    }

    fn pooled_at(&self, place: usize) -> Tally {
        let mut pooled = Tally::default();
        for family in self.families() {
            if let Some(tally) = self.families[family].tallies.get(place) {
                pooled.merge(tally);
            }
        }
        pooled
    }

    /// A solver's worst case and its family: the defect that is furthest beyond rounding, or else
    /// a failure, or else the largest error of rounding.
    pub fn worst(&self, solver: &str) -> Option<(&str, &Example)> {
        let examples = self
            .tallies(solver)
            .into_iter()
            .flat_map(|(family, tally)| tally.examples().iter().map(move |e| (family, e)));
        examples.min_by_key(|(_, example)| {
            let class = match example.grade() {
                _ if example.fault == Fault::Failed => 1,
                Some(grade) if grade.is_defect() => 0,
                _ => 2,
            };
            (class, example.severity().worst_first())
        })
    }

    /// How many cases each solver was given.
    pub fn case_count(&self) -> u64 {
        self.pooled_at(0).total().counts[Count::Pairs]
    }

    /// How many cases were left out: rejected by their family, or invalid once adapted.
    pub fn skipped(&self) -> u64 {
        self.skipped
    }

    /// The time spent in each solver, summed over the threads. That of an outside program includes
    /// its start and its pipe. Unlike the rest, it differs between runs.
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
