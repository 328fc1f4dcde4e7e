//! Verifies one solver: the one way in which `ellipse-lab verify` and a `#[test]` both do it.

use std::sync::Arc;

use super::answering::Answering;
use super::run::Watchers;
use super::{
    Allowance, Case, Complaint, DEFAULT_SEED, DEFAULT_TOLERANCE, Job, RunRecord, Shard, Study,
    StudyError, Workload,
};
use crate::family::{self, Domain, Family};
use crate::query::{Aspect, Quartics, Query};
use crate::shape::Pair;
use crate::solver::{AnySolver, root_finders};

/// Whether a solver passes. `ellipse-lab verify` is this, on an outside program.
///
/// ```
/// use ellipse_lab::{solver, study::Verify};
/// Verify::new(solver::from_fn("mine", ellipse_lab::collide)).pairs(100).strict().assert_passes();
/// ```
pub struct Verify {
    solver: AnySolver,
    /// Others that are judged in the same way, and their root finders.
    also: Vec<(AnySolver, Option<AnySolver<Quartics>>)>,
    root_finder: Option<AnySolver<Quartics>>,
    peers: Vec<AnySolver>,
    families: Vec<Family>,
    domain: Domain,
    seed: u64,
    pairs: u64,
    shard: Shard,
    /// `None` for the default, which depends on `in_f32`.
    allowance: Option<Allowance>,
    allows_unsupported: bool,
    tolerance: f64,
    in_f32: bool,
}

impl Verify {
    /// 1,000 pairs from each family of the default set, forgiving rounding, and defects up to
    /// [`DEFAULT_ALLOWED_GAP`](super::DEFAULT_ALLOWED_GAP).
    pub fn new(solver: AnySolver) -> Self {
        Self {
            solver,
            also: Vec::new(),
            root_finder: None,
            peers: Vec::new(),
            families: family::all(),
            domain: Domain::default(),
            seed: DEFAULT_SEED,
            pairs: 1000,
            shard: Shard::WHOLE,
            allowance: None,
            allows_unsupported: false,
            tolerance: DEFAULT_TOLERANCE,
            in_f32: false,
        }
    }

    /// Sets the families.
    pub fn families(self, families: impl IntoIterator<Item = Family>) -> Self {
        Self { families: families.into_iter().collect(), ..self }
    }

    /// Confines the pairs. A family that cannot fit is left out.
    pub fn domain(self, domain: Domain) -> Self {
        Self { domain, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the number of pairs per family.
    pub fn pairs(self, pairs: u64) -> Self {
        Self { pairs, ..self }
    }

    /// Forgives wrong verdicts with |gap| up to `gap`, and other answers that are right once the
    /// outlines move by `gap` times the smaller major semi-axis.
    pub fn allow_gap(self, gap: f64) -> Self {
        Self { allowance: Some(Allowance::Gap(gap)), ..self }
    }

    /// Lets the solver decline pairs. It is then judged on those that it answers.
    pub fn allow_unsupported(self) -> Self {
        Self { allows_unsupported: true, ..self }
    }

    /// Forgives nothing, not even rounding. That is too harsh on a solver that
    /// [takes angles](crate::solver::Solver::takes_angles), whose cosine may differ from ours.
    pub fn strict(self) -> Self {
        Self { allowance: Some(Allowance::Strict), ..self }
    }

    /// Sets the relative tolerance for numbers, roots and points.
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance, ..self }
    }

    /// For a solver that works in f32: rounds each pair to f32 first,
    /// counts ulps as those of f32, and by default allows a gap of 1e-5.
    pub fn in_f32(self) -> Self {
        Self { in_f32: true, ..self }
    }

    /// Also verifies a root finder on bare quartics, as `--form quartic` does.
    pub fn root_finder(self, finder: AnySolver<Quartics>) -> Self {
        Self { root_finder: Some(finder), ..self }
    }

    /// Runs other solvers on the same pairs, for the report. They have no part in the verdict.
    pub fn beside(self, peers: impl IntoIterator<Item = AnySolver>) -> Self {
        Self { peers: peers.into_iter().collect(), ..self }
    }

    /// Runs only one part of the cases. A part passes even if the solver answers none of them,
    /// so take the verdict from the merged parts.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Verifies another solver in the same run. It must take the same form of input.
    pub(crate) fn and(mut self, solver: AnySolver, finder: Option<AnySolver<Quartics>>) -> Self {
        self.also.push((solver, finder));
        self
    }

    /// Says that the solver answers this `aspect`, or with `None` yes or no, as `--answers` does.
    /// An answer that leaves it out then counts as declined.
    pub fn answering(self, aspect: Option<Aspect>) -> Self {
        let aspect = aspect.unwrap_or(Aspect::Verdict);
        Self { solver: Arc::new(Answering { solver: self.solver, aspect }), ..self }
    }

    /// The solver's [`complaints`](super::complaints). It passes if there are none.
    pub fn run(&self) -> Result<Vec<Complaint>, StudyError> {
        Ok(self.record("")?.complaints())
    }

    /// Like [`run`](Self::run), but keeps what a shard or a report needs.
    ///
    /// `command` is how a reader can run it again. Shards merge only if theirs are equal, so let it
    /// name the version of your solver too.
    pub fn record(&self, command: &str) -> Result<RunRecord, StudyError> {
        let (families, unfit) = self.domain.confine_all(&self.families);
        let mut workload = self.workload(command);
        workload.job.unfit = unfit;
        self.record_families(families, workload)
    }

    /// Like [`record`](Self::record), on your own `pairs` in the place of the families', as
    /// `--input` does. Their family is called `given`.
    ///
    /// They are judged as they are. For a solver that takes angles or f32, make them such pairs
    /// first, as `outside::Form::fit` does.
    pub fn record_on(&self, pairs: &[Pair], command: &str) -> Result<RunRecord, StudyError> {
        let family: Arc<str> = "given".into();
        let case = |(&input, index)| Ok(Case { family: family.clone(), index, id: None, input });
        let mut workload = self.workload(command);
        workload.pairs = Some(Box::new(pairs.iter().zip(0..).map(case)));
        self.pair_study(Vec::new()).adapted(|pair| Some(*pair)).record_workload(workload)
    }

    fn workload<'a>(&self, command: &str) -> Workload<'a> {
        let Domain { size, max_aspect, max_offset, max_angle } = self.domain;
        let mut settings = format!(
            "tolerance {:e}, size {size:?}, max aspect {max_aspect:?}, max offset {max_offset:?}",
            self.tolerance
        );
        settings.extend(max_angle.map(|angle| format!(", max angle {angle:?}")));
        let mut workload = Workload::generated(command).with_settings(settings);
        self.describe_in(&mut workload.job);
        workload
    }

    /// Passes and prints how many pairs were answered, or panics with each complaint and its worst
    /// pair.
    #[track_caller]
    pub fn assert_passes(&self) {
        let name = self.solver.name();
        let lines: Vec<String> = match self.record("") {
            Ok(record) if record.complaints().is_empty() => {
                return println!("{name} passes: it {}", record.coverage_in_words(0));
            }
            Ok(record) => record.complaints().iter().map(Complaint::to_string).collect(),
            Err(error) => vec![error.to_string()],
        };
        panic!("{name} does not pass (pairs are x y a b ux uy, twice):\n{}", lines.join("\n"));
    }

    /// Notes in `job` who is under verification, and by what rule.
    pub(crate) fn describe_in(&self, job: &mut Job) {
        job.allowance = Some(self.allowance.unwrap_or(Allowance::by_default(self.in_f32)));
        job.also_verified = self.also.len();
        job.allows_unsupported = self.allows_unsupported;
    }

    /// Runs `workload` on these `families`, which are confined already, in the place of its own.
    pub(crate) fn record_families(
        &self,
        families: Vec<Family>,
        mut workload: Workload,
    ) -> Result<RunRecord, StudyError> {
        let given_quartics = workload.quartics.take();
        let watchers = Watchers { observer: &|_| {}, sink: workload.sink };
        let mut record = self.pair_study(families).record_workload(workload)?;
        if let Some(finder) = &self.root_finder {
            record.quartics = Some(self.quartic_study(finder).run_given(given_quartics, watchers)?);
        }
        Ok(record)
    }

    /// The solvers under verification first, then their peers.
    fn pair_study(&self, families: Vec<Family>) -> Study {
        let also = self.also.iter().map(|(solver, _)| solver);
        let verified: Vec<AnySolver> = [&self.solver].into_iter().chain(also).cloned().collect();
        self.sized(Study::new([verified.clone(), self.peers.clone()].concat(), families))
            .point_tolerance(self.tolerance)
            .swapping_all(verified.iter().map(|solver| solver.name()))
            .rounded(self.in_f32)
    }

    fn quartic_study(&self, finder: &AnySolver<Quartics>) -> Study<Quartics> {
        let mut solvers = vec![finder.clone()];
        solvers.extend(self.also.iter().filter_map(|(_, finder)| finder.clone()));
        solvers.extend(root_finders().into_iter().filter(|peer| peer.name() != "reference"));
        self.sized(Study::new(solvers, family::quartics()))
    }

    fn sized<Q: Query>(&self, study: Study<Q>) -> Study<Q> {
        study.seed(self.seed).pairs(self.pairs).shard(self.shard).tolerance(self.tolerance)
    }
}
