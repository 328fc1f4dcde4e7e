//! The regression gate: which cases each solver gets right, then and now.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use super::{Allowance, Fault, Setup, Study, StudyError};
use crate::family::Domain;
use crate::query::Outcome;

/// A rise in the 99th percentile of point error by this factor is a regression.
const POINT_ERROR_FACTOR: f64 = 10.0;

/// How a case is not right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    Wrong(Fault),
    Unsupported,
}

impl Standing {
    pub const ALL: [Self; 7] = {
        use Fault::{Failed, False, Missed, Number, Points, Relation};
        [
            Self::Wrong(Missed),
            Self::Wrong(False),
            Self::Wrong(Failed),
            Self::Wrong(Points),
            Self::Wrong(Relation),
            Self::Wrong(Number),
            Self::Unsupported,
        ]
    };

    pub fn name(self) -> &'static str {
        if let Self::Wrong(fault) = self { fault.name() } else { "unsupported" }
    }

    /// 0 if all was right, 1 if the verdict was, and 2 otherwise.
    fn grade(standing: Option<Self>) -> u8 {
        match standing {
            None => 0,
            Some(Self::Wrong(fault)) if fault > Fault::Failed => 1,
            Some(_) => 2,
        }
    }
}

/// One solver on one family.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Record {
    pub not_right: BTreeMap<u64, Standing>,
    pub p99_point_error: Option<f64>,
}

/// Every case that each solver does not get right.
/// [`format::write_baseline`](crate::format::write_baseline) stores it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Baseline {
    pub(crate) setup: Setup,
    pub(crate) domain: Domain,
    /// Anything else that must be the same for two runs to compare.
    pub(crate) options: BTreeMap<String, String>,
    /// By solver and family.
    pub(crate) records: BTreeMap<(String, String), Record>,
    /// The gaps of the cases above, by family and index. A baseline read from a file has none.
    gaps: BTreeMap<(String, u64), f64>,
}

/// A difference between two baselines.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// The solver.
    pub solver: String,
    /// The family.
    pub family: String,
    /// What changed, as a clause that names the case.
    pub what: String,
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} on {}: {}", self.solver, self.family, self.what)
    }
}

/// All the differences between two baselines.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Changes {
    /// What got worse.
    pub regressions: Vec<Change>,
    /// What got worse, but within the allowance.
    pub forgiven: Vec<Change>,
    /// What got better.
    pub improvements: Vec<Change>,
    /// The solvers that were not compared.
    pub skipped: Vec<Skipped>,
}

/// A solver that a baseline does not name, or holds at another version.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// The solver.
    pub solver: String,
    /// Its version in the baseline, if it is there.
    pub recorded: Option<u32>,
    /// Its version now.
    pub version: u32,
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solver, recorded, version } = self;
        match recorded {
            Some(recorded) => write!(
                formatter,
                "skipped {solver}: it is at version {version}, and the baseline is of version \
                 {recorded}"
            ),
            None => write!(formatter, "skipped {solver}: the baseline does not name it"),
        }
    }
}

/// What keeps a study from being compared with a baseline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mismatch {
    /// It has another seed.
    Seed,
    /// It has another number of pairs.
    Pairs,
    /// It has other limits on the pairs.
    Domain,
    /// The baseline has none of its solvers.
    Solver,
    /// It has a family, or a version of one, that the baseline lacks.
    Family,
}

impl Baseline {
    /// Runs `study`, whose families have been confined to `domain`, and records it.
    pub fn record(study: &Study, domain: Domain) -> Result<Self, StudyError> {
        Self::record_counting(study, domain, &|_| {})
    }

    /// The same, telling `advance` how many more cases are done.
    pub(crate) fn record_counting(
        study: &Study,
        domain: Domain,
        advance: &(dyn Fn(u64) + Sync),
    ) -> Result<Self, StudyError> {
        let setup = study.setup();
        let baseline = Mutex::new(Self { setup: setup.clone(), domain, ..Self::default() });
        let results = study.run_observed(&|judged| {
            advance(1);
            let family = judged.case.family.to_string();
            let index = judged.case.index;
            for (solver, result) in setup.solvers.iter().zip(judged.results) {
                let unsupported =
                    (result.outcome == Outcome::Unsupported).then_some(Standing::Unsupported);
                let Some(standing) =
                    Fault::of(result, judged.facts.collide).map(Standing::Wrong).or(unsupported)
                else {
                    continue;
                };
                let mut baseline = baseline.lock().unwrap_or_else(PoisonError::into_inner);
                baseline
                    .records
                    .entry((solver.clone(), family.clone()))
                    .or_default()
                    .not_right
                    .insert(index, standing);
                baseline.gaps.insert((family.clone(), index), judged.facts.gap);
            }
        })?;
        let mut baseline = baseline.into_inner().unwrap_or_else(PoisonError::into_inner);
        for solver in results.solvers() {
            for (family, tally) in results.tallies(solver) {
                let record =
                    baseline.records.entry((solver.to_owned(), family.to_owned())).or_default();
                record.p99_point_error = tally.total().point_errors.quantile(0.99);
            }
        }
        Ok(baseline)
    }

    /// The solvers, families, seed and size.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The limits on the pairs.
    pub fn domain(&self) -> Domain {
        self.domain
    }

    /// Whether any solver answered any case.
    pub(crate) fn has_answers(&self) -> bool {
        let unanswered = |record: &Record| {
            record
                .not_right
                .values()
                .filter(|&&s| matches!(s, Standing::Unsupported | Standing::Wrong(Fault::Failed)))
                .count()
        };
        self.records.values().any(|record| (unanswered(record) as u64) < self.setup.pairs)
    }

    /// Why `study`, confined to `domain`, cannot be compared with this, if it cannot.
    /// It may leave out any of the solvers and families, and have other solvers too.
    pub fn mismatch(&self, study: &Study, domain: Domain) -> Option<Mismatch> {
        let was = &self.setup;
        let is = study.setup();
        if was.seed != is.seed {
            Some(Mismatch::Seed)
        } else if was.pairs != is.pairs {
            Some(Mismatch::Pairs)
        } else if self.domain != domain {
            Some(Mismatch::Domain)
        } else if !is.solvers.iter().any(|solver| was.solvers.contains(solver)) {
            Some(Mismatch::Solver)
        } else if is.families.iter().any(|family| !was.families.contains(family)) {
            Some(Mismatch::Family)
        } else {
            None
        }
    }

    /// The solvers of `now` that cannot be compared with this.
    fn skipped(&self, now: &Setup) -> Vec<Skipped> {
        let skipped = |solver: &String| {
            let recorded = self.setup.solver_version(solver);
            let version = now.solver_version(solver)?;
            (recorded != Some(version)).then(|| Skipped {
                solver: solver.clone(),
                recorded,
                version,
            })
        };
        now.solvers.iter().filter_map(skipped).collect()
    }

    /// What differs in `now`, a fresh recording of a study with no [`mismatch`](Self::mismatch).
    pub fn changes(&self, now: &Self, allowance: Allowance) -> Changes {
        let mut changes = Changes { skipped: self.skipped(&now.setup), ..Changes::default() };
        let empty = Record::default();
        for (key @ (solver, family), new) in &now.records {
            if changes.skipped.iter().any(|skipped| skipped.solver == *solver) {
                continue;
            }
            let old = self.records.get(key).unwrap_or(&empty);
            let change = |what| Change { solver: solver.clone(), family: family.clone(), what };
            let indices: std::collections::BTreeSet<u64> =
                old.not_right.keys().chain(new.not_right.keys()).copied().collect();
            for index in indices {
                let [was, is] = [old, new].map(|record| record.not_right.get(&index).copied());
                let gap = now.gaps.get(&(family.clone(), index)).copied();
                let was_answered =
                    matches!(is, Some(Standing::Wrong(fault)) if fault != Fault::Failed);
                let list = match Standing::grade(is).cmp(&Standing::grade(was)) {
                    std::cmp::Ordering::Equal => continue,
                    std::cmp::Ordering::Less => &mut changes.improvements,
                    _ if was_answered && gap.is_some_and(|gap| allowance.forgives(gap)) => {
                        &mut changes.forgiven
                    }
                    _ => &mut changes.regressions,
                };
                let [was, is] = [was, is].map(|standing| standing.map_or("right", Standing::name));
                let gap = gap.map(|gap| format!(" (gap {gap:.2e})")).unwrap_or_default();
                list.push(change(format!("{family}-{index} was {was} and is now {is}{gap}")));
            }
            // Errors under an ulp are all equally good.
            let [was, is] = [old, new]
                .map(|record| record.p99_point_error.map(|error| error.max(f64::EPSILON)));
            let moved = |was: f64, is: f64| {
                change(format!("the p99 point error went from {was:.1e} to {is:.1e}"))
            };
            match (was, is) {
                (Some(_), None) => {
                    changes.regressions.push(change("it no longer reports any points".to_owned()))
                }
                (Some(was), Some(is)) if is > was && is >= POINT_ERROR_FACTOR * was => {
                    changes.regressions.push(moved(was, is))
                }
                (Some(was), Some(is)) if is < was && was >= POINT_ERROR_FACTOR * is => {
                    changes.improvements.push(moved(was, is))
                }
                _ => {}
            }
        }
        changes
    }
}
