//! Streams cases through the solvers on all cores.

mod block;

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::iter::{ParallelBridge, ParallelIterator};

use self::block::Block;
use super::accuracy::Measuring;
use super::case_log::InOrder;
use super::diagnosis::Examination;
use super::{
    Allowance, Case, CaseSink, GivenCases, Judged, KindResults, Results, RunRecord, Setup, Shard,
    StudyError, Verifiable, Workload,
};
use crate::family::Family;
use crate::query::{Conditioned, F32_ULP_SCALE, Leeway, POINT_TOLERANCE, Pairs, Query};
use crate::solver::{AnySolver, Rounding};

/// The seed of the committed reports.
pub const DEFAULT_SEED: u64 = 1;
/// Cases per family, unless a study says otherwise.
pub const DEFAULT_PAIRS: u64 = 10_000;
/// The relative tolerance for answers that are numbers.
pub const DEFAULT_TOLERANCE: f64 = Leeway::DEFAULT.tolerance;
/// The most families that given cases may name.
pub const MAX_FAMILIES: usize = 200;

/// Cases per call of a solver: enough to pay for starting a process,
/// few enough to share out evenly.
const BLOCK: u64 = 2000;

pub(super) type Adapter<Q> =
    Arc<dyn Fn(&<Q as Query>::Input) -> Option<<Q as Query>::Input> + Send + Sync>;
pub(super) type Observer<'a, Q> = &'a (dyn Fn(&Judged<Q>) + Sync);

/// Those who are shown each case once it is judged.
pub(super) struct Watchers<'a, Q: Query> {
    pub observer: Observer<'a, Q>,
    pub sink: Option<CaseSink<'a>>,
}

// Deriving these would ask them of `Q` too.
impl<Q: Query> Copy for Watchers<'_, Q> {}

impl<Q: Query> Clone for Watchers<'_, Q> {
    fn clone(&self) -> Self {
        *self
    }
}

/// Solvers against the truth on families of cases. The results do not depend on the thread count.
///
/// ```
/// use ellipse_lab::study::{Count, Study};
/// use ellipse_lab::{family, solver};
/// let results = Study::new(solver::contestants(), family::all()).pairs(20).run()?;
/// assert_eq!(results.try_pooled("certified")?.total().counts[Count::NotRight], 0);
/// assert!(results.try_pooled("radius-sum")?.total().counts[Count::Missed] > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Study<Q: Query = Pairs> {
    solvers: Vec<AnySolver<Q>>,
    families: Vec<Family<Q>>,
    setup: Setup,
    shard: Shard,
    leeway: Leeway,
    /// The solvers that are also asked in the other order.
    swap: Vec<String>,
    adapter: Option<Adapter<Q>>,
    examination: Option<Examination<Q>>,
    measuring: Option<Measuring<Q>>,
}

impl Study {
    /// Runs the study, and keeps what a shard or a report needs.
    ///
    /// `command` is how a reader can run it again. Shards merge only if theirs are equal, so let it
    /// name all that a study cannot see, such as an adapter or the families' domain.
    pub fn record(&self, command: &str) -> Result<RunRecord, StudyError> {
        let Leeway { tolerance, point_tolerance, .. } = self.leeway;
        let swapped = if self.swap.is_empty() { "none".to_owned() } else { self.swap.join(" ") };
        let mut settings = format!("tolerance {tolerance:e}, swapping {swapped}");
        if point_tolerance != POINT_TOLERANCE {
            settings += &format!(", point tolerance {point_tolerance:e}");
        }
        self.record_workload(Workload::generated(command).with_settings(settings))
    }
}

impl<Q: Verifiable> Study<Q> {
    /// Rounds each input to one that the first solver can be told,
    /// and counts ulps as those of the numbers that are sent.
    pub(crate) fn rounded(mut self, to_f32: bool) -> Self {
        let of_first = self.solvers.first().map(|it| Rounding::for_solver(it.as_ref(), to_f32));
        let rounding = of_first.unwrap_or(Rounding::of_numbers(to_f32));
        if to_f32 {
            self.setup.ulp_scale = F32_ULP_SCALE;
            self.leeway.ulp_scale = F32_ULP_SCALE;
        }
        self.adapted(move |input| Q::rounded(input, rounding))
    }

    /// Gathers what a diagnosis needs of the first few `solvers`.
    pub(super) fn examining(self, solvers: usize, allowance: Allowance) -> Self {
        Self { examination: Some(Examination { solvers, allowance, clues: Q::clues() }), ..self }
    }

    /// A study of `solver` alone, on given cases and in one order, that judges it as this one does.
    pub(super) fn of_one(&self, solver: AnySolver<Q>) -> Self {
        let allowance = self.examination.as_ref().map_or(Allowance::Strict, |it| it.allowance);
        let alone = Self::new([solver], []).examining(1, allowance);
        Self { leeway: self.leeway, adapter: self.adapter.clone(), ..alone }
    }

    pub(crate) fn record_workload(&self, workload: Workload<Q>) -> Result<RunRecord, StudyError> {
        let Workload { job, cases, observer, sink } = workload;
        let results = self.run_given(cases, Watchers { observer, sink })?;
        Ok(RunRecord::new(job, self.shard, KindResults::new(Q::KIND, results)))
    }
}

impl<Q: Conditioned> Study<Q> {
    /// Also measures every error in the points or roots of the solvers whose names `is_wanted`
    /// accepts, for [`Accuracy`](super::Accuracy) and the report.
    pub fn measuring_errors(self, is_wanted: impl Fn(&str) -> bool) -> Self {
        let places = (0..self.solvers.len()).filter(|&place| is_wanted(self.solvers[place].name()));
        Self { measuring: Some(Measuring::new(places.collect())), ..self }
    }
}

impl<Q: Query> Study<Q> {
    /// A study with the default seed and size.
    pub fn new(
        solvers: impl IntoIterator<Item = AnySolver<Q>>,
        families: impl IntoIterator<Item = Family<Q>>,
    ) -> Self {
        let solvers: Vec<_> = solvers.into_iter().collect();
        let families: Vec<_> = families.into_iter().collect();
        let setup = Setup {
            solvers: solvers.iter().map(|solver| solver.name().to_owned()).collect(),
            families: families
                .iter()
                .map(|family| (family.name().to_owned(), family.version()))
                .collect(),
            seed: DEFAULT_SEED,
            pairs: DEFAULT_PAIRS,
            ulp_scale: 1.0,
            solver_versions: solvers
                .iter()
                .filter(|solver| solver.version() != 1)
                .map(|solver| (solver.name().to_owned(), solver.version()))
                .collect(),
        };
        Self {
            solvers,
            families,
            setup,
            shard: Shard::WHOLE,
            leeway: Leeway::DEFAULT,
            swap: Vec::new(),
            adapter: None,
            examination: None,
            measuring: None,
        }
    }

    /// Sets the seed.
    pub fn seed(mut self, seed: u64) -> Self {
        self.setup.seed = seed;
        self
    }

    /// Sets the number of cases per family.
    pub fn pairs(mut self, pairs: u64) -> Self {
        self.setup.pairs = pairs;
        self
    }

    /// Sets the relative tolerance for answers that are numbers.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.leeway.tolerance = tolerance;
        self
    }

    /// Sets the distance up to which a point is right, as a share of the smaller major semi-axis.
    pub fn point_tolerance(mut self, tolerance: f64) -> Self {
        self.leeway.point_tolerance = tolerance;
        self
    }

    /// Runs only one part of the cases.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Also puts each case to the solver called `solver` in the other order,
    /// and judges those answers too.
    pub fn swapping(self, solver: &str) -> Self {
        self.swapping_all([solver])
    }

    pub(crate) fn swapping_all<'a>(self, solvers: impl IntoIterator<Item = &'a str>) -> Self {
        Self { swap: solvers.into_iter().map(str::to_owned).collect(), ..self }
    }

    pub(super) fn solvers(&self) -> &[AnySolver<Q>] {
        &self.solvers
    }

    /// A copy of this study, in which every solver is asked in both orders.
    pub(super) fn in_both_orders(&self) -> Self {
        Self {
            solvers: self.solvers.clone(),
            families: self.families.clone(),
            setup: self.setup.clone(),
            swap: self.setup.solvers.clone(),
            adapter: self.adapter.clone(),
            examination: None,
            measuring: None,
            ..*self
        }
    }

    /// `input` as the solvers would get it.
    pub(super) fn adapt(&self, input: &Q::Input) -> Option<Q::Input> {
        self.adapter.as_ref().map_or_else(|| Some(input.clone()), |adapt| adapt(input))
    }

    /// Replaces each input before the solvers and the reference see it. `None` skips the case.
    pub fn adapted(
        self,
        adapter: impl Fn(&Q::Input) -> Option<Q::Input> + Send + Sync + 'static,
    ) -> Self {
        Self { adapter: Some(Arc::new(adapter)), ..self }
    }

    /// What is studied.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Runs the study on rayon's current thread pool.
    pub fn run(&self) -> Result<Results, StudyError> {
        self.run_observed(&|_| {})
    }

    /// Like [`run`](Self::run), showing `observer` each case, from any thread and in any order.
    pub fn run_observed(&self, observer: Observer<Q>) -> Result<Results, StudyError> {
        self.run_generated(Watchers { observer, sink: None })
    }

    fn run_generated(&self, watchers: Watchers<Q>) -> Result<Results, StudyError> {
        let Range { start, end } = self.shard.range(self.setup.pairs);
        let blocks = (0..self.families.len()).flat_map(|family| {
            (start..end).step_by(BLOCK as usize).map(move |from| {
                Ok(Block::Generated { family, indices: from..from.saturating_add(BLOCK).min(end) })
            })
        });
        self.run_blocks(blocks, &self.setup, watchers)
    }

    /// Runs on `cases` instead of the families, reading them as it goes.
    pub fn run_on<E: std::error::Error + Send + Sync + 'static>(
        &self,
        cases: impl Iterator<Item = Result<Case<Q>, E>> + Send,
        observer: Observer<Q>,
    ) -> Result<Results, StudyError> {
        let cases = cases.map(|case| case.map_err(|error| StudyError::Input(error.into())));
        self.run_given(Some(Box::new(cases)), Watchers { observer, sink: None })
    }

    /// Runs on the given cases, or on the families if there are none.
    pub(super) fn run_given(
        &self,
        given: Option<GivenCases<Q>>,
        watchers: Watchers<Q>,
    ) -> Result<Results, StudyError> {
        let Some(cases) = given else { return self.run_generated(watchers) };
        let shard = self.shard;
        let mut cases = cases
            .filter(move |case| case.as_ref().map_or(true, |case| shard.holds_row(case.index)));
        let mut has_failed = false;
        let blocks = std::iter::from_fn(move || {
            if has_failed {
                return None;
            }
            let block: Result<Vec<_>, _> = cases.by_ref().take(BLOCK as usize).collect();
            has_failed = block.is_err();
            match block {
                Ok(cases) if cases.is_empty() => None,
                block => Some(block.map(Block::Given)),
            }
        });
        let setup = Setup { families: Vec::new(), pairs: 0, ..self.setup.clone() };
        self.run_blocks(blocks, &setup, watchers)
    }

    fn run_blocks(
        &self,
        blocks: impl Iterator<Item = Result<Block<Q>, StudyError>> + Send,
        setup: &Setup,
        watchers: Watchers<Q>,
    ) -> Result<Results, StudyError> {
        let total = Mutex::new(Results::empty(setup));
        let in_order = Mutex::new(InOrder::default());
        blocks.enumerate().par_bridge().try_for_each(|(number, block)| {
            let (part, entries) = self.run_block(block?, watchers)?;
            if let Some(sink) = watchers.sink {
                let mut in_order = in_order.lock().unwrap_or_else(PoisonError::into_inner);
                in_order.pass_on(number, entries, sink);
            }
            let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
            total.merge(part);
            if total.families.len() > MAX_FAMILIES.max(self.families.len()) {
                Err(StudyError::TooManyFamilies)
            } else {
                Ok(())
            }
        })?;
        Ok(total.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
