//! Verifies one solver: the one way in which `ellipse-lab verify` and a `#[test]` both do it.

use std::sync::Arc;

use super::answering::Answering;
use super::diagnosis::shrink;
use super::{
    Allowance, Case, Complaint, DEFAULT_SEED, DEFAULT_TOLERANCE, Job, RunRecord, Shard, Study,
    StudyError, Verifiable, Workload,
};
use crate::family::{Domain, Family};
use crate::query::{Aspect, Pairs, Quartics};
use crate::solver::AnySolver;

/// Whether a solver passes. `ellipse-lab verify` is this, on an outside program.
///
/// ```
/// use ellipse_lab::{solver, study::Verify};
/// Verify::new(solver::from_fn("mine", ellipse_lab::collide)).pairs(100).strict().assert_passes();
/// ```
pub struct Verify<Q: Verifiable = Pairs> {
    solver: AnySolver<Q>,
    /// Other solvers that are judged in the same way.
    others: Vec<AnySolver<Q>>,
    peers: Vec<AnySolver<Q>>,
    families: Vec<Family<Q>>,
    in_f32: bool,
    settings: Settings,
    follow_ups: Vec<FollowUp>,
}

/// What a verification shares with those of its follow-up questions.
#[derive(Clone, Copy)]
struct Settings {
    domain: Domain,
    seed: u64,
    pairs: u64,
    shard: Shard,
    /// `None` for the default, which depends on whether the solver works in f32.
    allowance: Option<Allowance>,
    allows_unsupported: bool,
    tolerance: f64,
}

/// The verification of another kind of question, which waits for the final settings and the names
/// of the peers.
type FollowUp = Box<dyn Fn(Settings, &[&str]) -> Result<RunRecord, StudyError> + Send + Sync>;

impl Verify {
    /// 1,000 pairs from each family of the default set, forgiving rounding, and defects up to
    /// a gap of 1e-9.
    pub fn new(solver: AnySolver) -> Self {
        Self::for_query(solver)
    }

    /// Also verifies a root finder on bare quartics, as `--form quartic` does.
    pub fn root_finder(self, finder: AnySolver<Quartics>) -> Self {
        self.also(finder)
    }
}

impl<Q: Verifiable> Verify<Q> {
    /// As [`new`](Verify::new), for a solver of any kind of question.
    ///
    /// ```
    /// use ellipse_lab::{solver::root_finders, study::Verify};
    /// let textbook = root_finders().remove(0);
    /// assert!(Verify::for_query(textbook).pairs(50).run()?[0].what.contains("wrong roots"));
    /// # Ok::<(), ellipse_lab::study::StudyError>(())
    /// ```
    pub fn for_query(solver: AnySolver<Q>) -> Self {
        Self {
            solver,
            others: Vec::new(),
            peers: Vec::new(),
            families: Q::default_families(),
            in_f32: false,
            settings: Settings {
                domain: Domain::default(),
                seed: DEFAULT_SEED,
                pairs: 1000,
                shard: Shard::WHOLE,
                allowance: None,
                allows_unsupported: false,
                tolerance: DEFAULT_TOLERANCE,
            },
            follow_ups: Vec::new(),
        }
    }

    /// Sets the families.
    pub fn families(self, families: impl IntoIterator<Item = Family<Q>>) -> Self {
        Self { families: families.into_iter().collect(), ..self }
    }

    /// Confines the cases. A family that cannot fit is left out.
    pub fn domain(mut self, domain: Domain) -> Self {
        self.settings.domain = domain;
        self
    }

    /// Sets the seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// Sets the number of cases per family.
    pub fn pairs(mut self, pairs: u64) -> Self {
        self.settings.pairs = pairs;
        self
    }

    /// Forgives wrong verdicts with |gap| up to `gap`, and other answers that are right once the
    /// outlines move by `gap` times the smaller major semi-axis.
    pub fn allow_gap(mut self, gap: f64) -> Self {
        self.settings.allowance = Some(Allowance::Gap(gap));
        self
    }

    /// Lets the solver decline cases. It is then judged on those that it answers.
    pub fn allow_unsupported(mut self) -> Self {
        self.settings.allows_unsupported = true;
        self
    }

    /// Forgives nothing, not even rounding. That is too harsh on a solver that
    /// [takes angles](crate::solver::Solver::takes_angles), whose cosine may differ from ours.
    pub fn strict(mut self) -> Self {
        self.settings.allowance = Some(Allowance::Strict);
        self
    }

    /// Sets the relative tolerance for numbers, roots and points.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.settings.tolerance = tolerance;
        self
    }

    /// For a solver that works in f32: rounds each case to f32 first,
    /// counts ulps as those of f32, and by default allows a gap of 1e-5.
    pub fn in_f32(self) -> Self {
        Self { in_f32: true, ..self }
    }

    /// Also verifies `solver` on a follow-up question, in f64 and on that question's default
    /// families. The verification passes only if both solvers do. That question's built-in solvers
    /// run beside it where they have the names of the main question's [peers](Self::beside).
    pub fn also<R: Verifiable>(self, solver: AnySolver<R>) -> Self {
        self.also_on(solver, R::default_families())
    }

    /// The same, on these families.
    pub fn also_on<R: Verifiable>(
        mut self,
        solver: AnySolver<R>,
        families: Vec<Family<R>>,
    ) -> Self {
        let run = move |settings, names: &[&str]| {
            let peers = R::built_in_solvers().into_iter().filter(|it| names.contains(&it.name()));
            let verify = Verify { settings, ..Verify::for_query(solver.clone()) };
            verify.families(families.clone()).beside(peers).record("")
        };
        self.follow_ups.push(Box::new(run));
        self
    }

    /// Runs other solvers on the same cases, for the report. They have no part in the verdict.
    pub fn beside(self, peers: impl IntoIterator<Item = AnySolver<Q>>) -> Self {
        Self { peers: peers.into_iter().collect(), ..self }
    }

    /// Runs only one part of the cases. A part passes even if the solver answers none of them,
    /// so take the verdict from the merged parts.
    pub fn shard(mut self, shard: Shard) -> Self {
        self.settings.shard = shard;
        self
    }

    /// Verifies other solvers in the same run. They must take the same form of input.
    #[doc(hidden)]
    pub fn and(self, others: impl IntoIterator<Item = AnySolver<Q>>) -> Self {
        Self { others: others.into_iter().collect(), ..self }
    }

    /// Says that the solver answers this `aspect`, or with `None` yes or no, as `--answers` does.
    /// An answer that leaves it out then counts as declined.
    pub fn answering(self, aspect: Option<Aspect>) -> Self {
        let aspect = aspect.unwrap_or(Q::MAIN_ASPECT);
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
        let (families, unfit) = Q::confine(&self.settings.domain, &self.families);
        let mut workload = self.workload(command);
        workload.job.unfit = unfit;
        self.record_families(families, workload)
    }

    /// Like [`record`](Self::record), on your own `inputs` in the place of the families', as
    /// `--input` does. Their family is called `given`.
    ///
    /// They are judged as they are. For a solver that takes angles or f32, make them such pairs
    /// first, as `outside::Form::fit` does.
    pub fn record_on(&self, inputs: &[Q::Input], command: &str) -> Result<RunRecord, StudyError> {
        let family: Arc<str> = "given".into();
        let case = |(input, index)| Ok(Case { family: family.clone(), index, id: None, input });
        let mut workload = self.workload(command);
        workload.cases = Some(Box::new(inputs.iter().cloned().zip(0..).map(case)));
        self.run_with_follow_ups(self.study(Vec::new()).adapted(|it| Some(it.clone())), workload)
    }

    fn workload<'a>(&self, command: &str) -> Workload<'a, Q> {
        let Domain { size, max_aspect, max_offset, max_angle } = self.settings.domain;
        let mut settings = format!(
            "tolerance {:e}, size {size:?}, max aspect {max_aspect:?}, max offset {max_offset:?}",
            self.settings.tolerance
        );
        settings.extend(max_angle.map(|angle| format!(", max angle {angle:?}")));
        let mut workload = Workload::generated(command).with_settings(settings);
        self.describe_in(&mut workload.job);
        workload
    }

    /// Passes and prints how many cases were answered, or panics with each complaint, a simple
    /// case of it, and what the diagnosis found.
    #[track_caller]
    pub fn assert_passes(&self) {
        let name = self.solver.name();
        let lines: Vec<String> = match self.record("") {
            Ok(record) if record.complaints().is_empty() => {
                return println!("{name} passes: it {}", record.coverage_in_words(0));
            }
            Ok(record) => {
                let complaints = record.complaints().into_iter().map(|it| it.to_string());
                complaints.chain(record.diagnosis(0)).collect()
            }
            Err(error) => vec![error.to_string()],
        };
        let (cases, numbers) = (Q::KIND.cases, Q::NUMBERS);
        panic!("{name} does not pass ({cases} are {numbers}):\n{}", lines.join("\n"));
    }

    fn allowance(&self) -> Allowance {
        self.settings.allowance.unwrap_or(Allowance::by_default(self.in_f32))
    }

    /// Notes in `job` who is under verification, and by what rule.
    pub(crate) fn describe_in(&self, job: &mut Job) {
        job.allowance = Some(self.allowance());
        job.also_verified = self.others.len();
        job.allows_unsupported = self.settings.allows_unsupported;
    }

    /// Runs `workload` on these `families`, which are confined already, in the place of its own.
    pub(crate) fn record_families(
        &self,
        families: Vec<Family<Q>>,
        workload: Workload<Q>,
    ) -> Result<RunRecord, StudyError> {
        self.run_with_follow_ups(self.study(families), workload)
    }

    fn run_with_follow_ups(
        &self,
        study: Study<Q>,
        workload: Workload<Q>,
    ) -> Result<RunRecord, StudyError> {
        // Nothing says what a solver covers beyond the user's own cases, so those are not shrunk.
        let is_generated = workload.cases.is_none();
        let mut record = study.record_workload(workload)?;
        for place in (0..=self.others.len()).filter(|_| is_generated) {
            shrink(&study, place, &self.settings.domain, &mut record.main.results);
        }
        let peers: Vec<&str> = self.peers.iter().map(|peer| peer.name()).collect();
        for follow_up in &self.follow_ups {
            record = record.followed_by(follow_up(self.settings, &peers)?);
        }
        Ok(record)
    }

    /// The solvers under verification first, then their peers.
    fn study(&self, families: Vec<Family<Q>>) -> Study<Q> {
        let Settings { seed, pairs, shard, tolerance, .. } = self.settings;
        let verified = || [&self.solver].into_iter().chain(&self.others);
        Study::new(verified().chain(&self.peers).cloned(), families)
            .seed(seed)
            .pairs(pairs)
            .shard(shard)
            .tolerance(tolerance)
            .point_tolerance(tolerance)
            .swapping_all(verified().map(|solver| solver.name()))
            .rounded(self.in_f32)
            .examining(1 + self.others.len(), self.allowance())
    }
}
