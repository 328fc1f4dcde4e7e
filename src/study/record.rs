//! A finished run, or a shard of one, with all that is needed to report on it.

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::run::Observer;
use super::{
    Allowance, CaseSink, Complaint, Count, GivenCases, KindResults, Objection, Orientation,
    Results, Shard, Verifiable,
};
use crate::query::{Pairs, Query};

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
pub(crate) struct Workload<'a, Q: Query = Pairs> {
    pub job: Job,
    /// Cases to use in the place of the families'.
    pub cases: Option<GivenCases<'a, Q>>,
    /// It is shown each case once that is judged.
    pub observer: Observer<'a, Q>,
    /// It is given every case with its answers, in order.
    pub sink: Option<CaseSink<'a>>,
}

impl<'a, Q: Query> Workload<'a, Q> {
    pub fn generated(command: &str) -> Self {
        Self { job: Job::new(command), cases: None, observer: &|_| {}, sink: None }
    }

    pub fn with_settings(mut self, settings: String) -> Self {
        self.job.settings = settings;
        self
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
    pub(crate) main: KindResults,
    /// The results on further questions, such as a root finder's bare quartics.
    pub(crate) follow_ups: Vec<KindResults>,
}

impl RunRecord {
    pub(crate) fn new(job: Job, shard: Shard, main: KindResults) -> Self {
        Self { job, shard, main, follow_ups: Vec::new() }
    }

    /// Adds the results of `other`, as those of a follow-up question. It keeps its allowance, since
    /// it is asked in f64 even if the main question is not.
    pub(crate) fn followed_by(mut self, other: Self) -> Self {
        self.follow_ups.push(KindResults { allowance: other.job.allowance, ..other.main });
        self
    }

    pub(crate) fn questions(&self) -> impl Iterator<Item = &KindResults> {
        std::iter::once(&self.main).chain(&self.follow_ups)
    }

    fn results_mut(&mut self) -> impl Iterator<Item = &mut Results> {
        std::iter::once(&mut self.main).chain(&mut self.follow_ups).map(|it| &mut it.results)
    }

    /// The results on the main question.
    pub fn results(&self) -> &Results {
        &self.main.results
    }

    /// The results on the question `Q`, if it was asked.
    pub fn results_on<Q: Verifiable>(&self) -> Option<&Results> {
        self.questions().find(|it| it.kind == Q::KIND).map(|it| &it.results)
    }

    /// Why the solver under verification does not pass. Of several, each complaint names its own.
    /// Empty if all pass, or if this is no verification.
    pub fn complaints(&self) -> Vec<Complaint> {
        let objections = (0..self.verified_solvers().count()).flat_map(|it| self.objections(it));
        objections.flat_map(|objection| objection.complaints).collect()
    }

    /// What stands out in the faults of the solver at this place, if it does not pass: a known
    /// mistake that its answers match, and the features of the cases that it gets wrong.
    /// Each finding is a few sentences, with code in backticks.
    pub fn diagnosis(&self, place: usize) -> Vec<String> {
        self.objections(place).iter().flat_map(|it| it.diagnosis.sentences()).collect()
    }

    fn rule(&self) -> Option<Rule> {
        Some(Rule {
            allowance: self.job.allowance?,
            allows_unsupported: self.job.allows_unsupported,
            is_whole: self.shard == Shard::WHOLE,
        })
    }

    /// The questions on which the solver at this place among those under verification does not
    /// pass. A follow-up comes first, since it tests a part of the solver alone.
    pub(crate) fn objections(&self, place: usize) -> Vec<Objection<'_>> {
        let Some(rule) = self.rule() else { return Vec::new() };
        let solver = (self.job.also_verified > 0).then(|| format!("{}: ", self.main.solver(place)));
        // If they are not graded, the main question says so.
        let follow_ups = self.follow_ups.iter().filter(|it| it.results.is_graded());
        let with_prefixes = follow_ups.map(|it| (it, format!("on {}, ", it.kind.cases)));
        let mut all = Vec::new();
        for (question, prefix) in with_prefixes.chain([(&self.main, String::new())]) {
            let Some(mut objection) = question.objection(rule, place) else { continue };
            let prefix = solver.clone().unwrap_or_default() + &prefix;
            objection.complaints.iter_mut().for_each(|it| it.what.insert_str(0, &prefix));
            all.push(objection);
        }
        all
    }

    /// Each family of each question, and why the solver at this place would not pass on that alone.
    #[doc(hidden)]
    pub fn complaints_by_family(&self, place: usize) -> Vec<(&str, Vec<Complaint>)> {
        let Some(rule) = self.rule() else { return Vec::new() };
        self.questions().flat_map(|it| it.complaints_by_family(rule, place)).collect()
    }

    /// How much the solver at this place answered, as in `answered 100 of 100 pairs`.
    pub fn coverage_in_words(&self, place: usize) -> String {
        let parts = Vec::from_iter(self.questions().filter_map(|it| it.coverage_in_words(place)));
        let answered = parts.join(", and ");
        match self.results().skipped() {
            0 => answered,
            skipped => format!("{answered}; {skipped} more {} were skipped", self.main.kind.cases),
        }
    }

    /// The names of the solvers under verification; none if this is a plain run.
    pub(crate) fn verified_solvers(&self) -> impl Iterator<Item = &str> {
        let count = self.job.allowance.map_or(0, |_| self.job.also_verified.saturating_add(1));
        self.results().solvers().take(count)
    }

    /// Whether the two have the same job, solvers, families, seed and size.
    pub(crate) fn is_of_same_run(&self, other: &Self) -> bool {
        let [mine, theirs] =
            [self, other].map(|record| record.questions().map(|it| (&it.kind, it.results.setup())));
        self.job == other.job && mine.eq(theirs)
    }

    /// Adds the counts that shards of formats 1 and 2 lack, which follow from what they hold.
    pub(crate) fn upgrade_from_format_2(&mut self) {
        let own_flags = self.job.command.split(" -- ").next().unwrap_or_default();
        let is_aligned_form = own_flags.contains(" --form aligned");
        for results in self.results_mut() {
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
        let theirs = std::iter::once(other.main).chain(other.follow_ups);
        self.results_mut().zip(theirs).for_each(|(mine, theirs)| mine.merge(theirs.results));
    }
}
