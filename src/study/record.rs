//! A finished run, or a shard of one, with all that is needed to report on it.

use serde::{Deserialize, Serialize};

use super::run::Observer;
use super::{Allowance, Complaint, GivenCases, Results, Shard, complaints};
use crate::query::{Pairs, Quartics};

/// What a run is. Shards merge only if theirs are equal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Job {
    /// The release that computed it.
    pub release: String,
    /// The command that does the whole run, with every flag that affects the results.
    pub command: String,
    /// The checksum of the input file, if there was one.
    pub input: Option<String>,
    /// The families that did not fit the domain.
    pub unfit: Vec<String>,
    /// The allowance of the first solver, in a verification.
    pub allowance: Option<Allowance>,
    /// In a run from Rust, the settings that its results do not show. The program's are all in
    /// `command`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub settings: String,
}

impl Job {
    pub fn new(command: &str) -> Self {
        Self {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            command: command.to_owned(),
            input: None,
            unfit: Vec::new(),
            allowance: None,
            settings: String::new(),
        }
    }
}

/// A run that is about to start.
pub(crate) struct Workload<'a> {
    pub job: Job,
    /// Pairs to use in the place of the families'.
    pub pairs: Option<GivenCases<'a, Pairs>>,
    /// Likewise for a root finder's bare quartics.
    pub quartics: Option<GivenCases<'a, Quartics>>,
    /// It is shown each pair once that is judged.
    pub observer: Observer<'a, Pairs>,
}

impl<'a> Workload<'a> {
    pub fn generated(command: &str) -> Self {
        Self { job: Job::new(command), pairs: None, quartics: None, observer: &|_| {} }
    }

    pub fn with_settings(mut self, settings: String) -> Self {
        self.job.settings = settings;
        self
    }

    pub fn observed_by(self, observer: Observer<'a, Pairs>) -> Self {
        Self { observer, ..self }
    }
}

/// A finished run or verification, or a shard of one.
///
/// [`Study::record`](super::Study::record), [`Verify::record`](super::Verify::record) and
/// [`merge_shards`](crate::format::merge_shards) make one,
/// and `report::run_report` makes its report.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub(crate) job: Job,
    pub(crate) shard: Shard,
    pub(crate) pairs: Results,
    /// A root finder's results on bare quartics.
    pub(crate) quartics: Option<Results>,
}

impl RunRecord {
    /// The results on pairs of ellipses.
    pub fn results(&self) -> &Results {
        &self.pairs
    }

    /// Why the solver under verification does not pass.
    /// Empty if it passes, or if this is no verification.
    pub fn complaints(&self) -> Vec<Complaint> {
        let (Some(solver), Some(allowance)) = (self.verified_solver(), self.job.allowance) else {
            return Vec::new();
        };
        let mut all = complaints(&self.pairs, solver, allowance);
        if let Some(quartics) = &self.quartics {
            // The root finder comes first there, under a name of its own.
            let finder = quartics.solvers().next().unwrap_or(solver);
            for mut complaint in complaints(quartics, finder, allowance) {
                complaint.what.insert_str(0, "on bare quartics, ");
                all.push(complaint);
            }
        }
        // One shard may well hold nothing that the solver covers.
        // That is judged once they are merged.
        all.retain(|complaint| self.shard == Shard::WHOLE || complaint.example.is_some());
        all
    }

    /// The name of the solver under verification; `None` if this is a plain run.
    pub(crate) fn verified_solver(&self) -> Option<&str> {
        self.job.allowance.and(self.pairs.solvers().next())
    }

    /// Whether the two have the same job, solvers, families, seed and size.
    pub(crate) fn is_of_same_run(&self, other: &Self) -> bool {
        self.job == other.job
            && self.pairs.setup() == other.pairs.setup()
            && self.quartics.as_ref().map(Results::setup)
                == other.quartics.as_ref().map(Results::setup)
    }

    /// Adds the results of another shard of the same job.
    pub(crate) fn merge(&mut self, other: Self) {
        self.pairs.merge(other.pairs);
        if let (Some(mine), Some(theirs)) = (&mut self.quartics, other.quartics) {
            mine.merge(theirs);
        }
    }
}
