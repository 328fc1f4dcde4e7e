//! A finished run, or a shard of one, with all that is needed to report on it.

use serde::{Deserialize, Serialize};

use super::complaint::Rule;
use super::run::Observer;
use super::{Allowance, CaseSink, Complaint, Count, GivenCases, Orientation, Results, Shard};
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
    /// How many solvers after the first are under verification too.
    #[serde(default)]
    pub also_verified: usize,
    /// Whether they may decline cases.
    #[serde(default)]
    pub allows_unsupported: bool,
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
            also_verified: 0,
            allows_unsupported: false,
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
    /// It is given every case with its answers, in order.
    pub sink: Option<CaseSink<'a>>,
}

impl<'a> Workload<'a> {
    pub fn generated(command: &str) -> Self {
        Self { job: Job::new(command), pairs: None, quartics: None, observer: &|_| {}, sink: None }
    }

    pub fn with_settings(mut self, settings: String) -> Self {
        self.job.settings = settings;
        self
    }

    pub fn watched_by(self, observer: Observer<'a, Pairs>, sink: Option<CaseSink<'a>>) -> Self {
        Self { observer, sink, ..self }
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

    /// Why the solver under verification does not pass. Of several, each complaint names its own.
    /// Empty if all pass, or if this is no verification.
    pub fn complaints(&self) -> Vec<Complaint> {
        let mut all = Vec::new();
        for (place, solver) in self.verified_solvers().enumerate() {
            for mut complaint in self.complaints_about(place) {
                if self.job.also_verified > 0 {
                    complaint.what.insert_str(0, &format!("{solver}: "));
                }
                all.push(complaint);
            }
        }
        all
    }

    /// Why the solver at this place among those under verification does not pass.
    pub(crate) fn complaints_about(&self, place: usize) -> Vec<Complaint> {
        let Some(allowance) = self.job.allowance else { return Vec::new() };
        let allows_unsupported = self.job.allows_unsupported;
        let rule = Rule { allowance, allows_unsupported, is_whole: self.shard == Shard::WHOLE };
        let mut all = Vec::new();
        if let Some(solver) = self.pairs.solvers().nth(place) {
            all.extend(rule.on_pairs(&self.pairs, solver));
        }
        // A root finder has the same place among its own peers, under a name of its own.
        if let Some(quartics) = self.quartics.as_ref().filter(|results| results.is_graded())
            && let Some(finder) = quartics.solvers().nth(place)
        {
            all.extend(rule.on_quartics(quartics, finder));
        }
        all
    }

    /// How much the solver at this place answered, as in `answered 100 of 100 pairs`.
    pub fn coverage_in_words(&self, place: usize) -> String {
        let of = |results: &Results, noun| {
            let (_, tally) = results.pooled_by_solver().nth(place)?;
            Some(tally.total().counts.coverage().in_words(noun))
        };
        let of_quartics = self.quartics.as_ref().and_then(|results| of(results, "bare quartics"));
        let parts: Vec<String> = of(&self.pairs, "pairs").into_iter().chain(of_quartics).collect();
        match self.pairs.skipped() {
            0 => parts.join(", and "),
            skipped => format!("{}; {skipped} more pairs were skipped", parts.join(", and ")),
        }
    }

    /// The names of the solvers under verification; none if this is a plain run.
    pub(crate) fn verified_solvers(&self) -> impl Iterator<Item = &str> {
        let count = self.job.allowance.map_or(0, |_| self.job.also_verified.saturating_add(1));
        self.pairs.solvers().take(count)
    }

    /// Whether the two have the same job, solvers, families, seed and size.
    pub(crate) fn is_of_same_run(&self, other: &Self) -> bool {
        self.job == other.job
            && self.pairs.setup() == other.pairs.setup()
            && self.quartics.as_ref().map(Results::setup)
                == other.quartics.as_ref().map(Results::setup)
    }

    /// Adds the counts that shards of formats 1 and 2 lack, which follow from what they hold.
    pub(crate) fn upgrade_from_format_2(&mut self) {
        let own_flags = self.job.command.split(" -- ").next().unwrap_or_default();
        let is_aligned_form = own_flags.contains(" --form aligned");
        for results in [&mut self.pairs].into_iter().chain(&mut self.quartics) {
            let tallies = results.families.values_mut().flat_map(|family| &mut family.tallies);
            for (orientation, cell) in tallies.flat_map(|tally| tally.cells_mut()) {
                cell.counts[Count::UnexcusedKnown] = cell.counts[Count::Pairs];
                if is_aligned_form && orientation == Orientation::Rotated {
                    cell.counts[Count::NotSent] = cell.counts[Count::Unsupported];
                }
            }
        }
    }

    /// Adds the results of another shard of the same job.
    pub(crate) fn merge(&mut self, other: Self) {
        self.pairs.merge(other.pairs);
        if let (Some(mine), Some(theirs)) = (&mut self.quartics, other.quartics) {
            mine.merge(theirs);
        }
    }
}
