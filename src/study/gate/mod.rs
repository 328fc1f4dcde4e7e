//! The regression gate: how each solver answers each case, then and now.

mod changes;
mod finding;
mod section;
mod standing;

use std::collections::BTreeMap;

pub use self::changes::{Change, Changes, Skipped};
use self::finding::Aspects;
pub(crate) use self::finding::{Finding, Orders};
pub(crate) use self::section::{Record, Section};
use super::coverage::complaint_of_declining;
use super::{Allowance, Coverage, Setup, Study, StudyError};
use crate::family::{Domain, SPECIAL};
use crate::query::Quartics;
use crate::solver;

/// The most cases a family that a baseline may hold, which bounds the memory that it takes.
pub(crate) const MAX_PAIRS: u64 = 1_000_000;

/// Every case that each solver does not get right, in both orders, and how wrong it is there.
/// [`format::write_baseline`](crate::format::write_baseline) stores it.
///
/// ```
/// use ellipse_lab::family::{self, Domain};
/// use ellipse_lab::study::{Allowance, Baseline, Study};
/// let record = |test: fn(&_, &_) -> bool| {
///     let study = Study::new([ellipse_lab::solver::from_fn("mine", test)], family::all());
///     Baseline::record(&study.pairs(10), Domain::default())
/// };
/// let stored = record(ellipse_lab::collide)?;
/// assert!(stored.changes(&record(ellipse_lab::collide)?, Allowance::Strict).regressions.is_empty());
/// assert!(!stored.changes(&record(|_, _| true)?, Allowance::Strict).regressions.is_empty());
/// # Ok::<(), ellipse_lab::study::StudyError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Baseline {
    pub(crate) domain: Domain,
    /// Anything else that must be the same for two runs to compare.
    pub(crate) options: BTreeMap<String, String>,
    pub(crate) allows_unsupported: bool,
    pub(crate) pairs: Section,
    /// It has no solvers unless there are root finders.
    pub(crate) quartics: Section,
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
    /// It leaves out a solver of the baseline's that is not a built-in one.
    SolverLeftOut,
}

impl Baseline {
    /// Runs `study`, whose families have been confined to `domain`, and records it. Every solver is
    /// asked in both orders.
    pub fn record(study: &Study, domain: Domain) -> Result<Self, StudyError> {
        Ok(Self { domain, pairs: Section::record(study, &|_| {})?, ..Self::default() })
    }

    /// Also runs and records root finders on bare quartics, as `--form quartic` does.
    pub fn with_quartics(self, study: &Study<Quartics>) -> Result<Self, StudyError> {
        Ok(Self { quartics: Section::record(study, &|_| {})?, ..self })
    }

    /// Lets the solvers go on declining the cases that they decline in this baseline.
    pub fn allow_unsupported(self) -> Self {
        Self { allows_unsupported: true, ..self }
    }

    /// The solvers, families, seed and size.
    pub fn setup(&self) -> &Setup {
        &self.pairs.setup
    }

    /// The limits on the pairs.
    pub fn domain(&self) -> Domain {
        self.domain
    }

    /// How many of the pairs `solver` answered. A baseline that was read from a file does not say.
    pub fn coverage(&self, solver: &str) -> Option<Coverage> {
        self.pairs.coverage.get(solver).copied()
    }

    /// Whether it was recorded in format 1 or 2, and so holds only the kind of each pair's gravest
    /// fault, as drawn.
    pub(crate) fn is_of_gravest_faults(&self) -> bool {
        self.pairs.answers.is_empty()
    }

    /// Each solver of a fresh recording, how much it answered, and of what: pairs or bare quartics.
    pub(crate) fn coverages(&self) -> impl Iterator<Item = (&str, Coverage, &'static str)> {
        let sections = [(&self.pairs, "pairs"), (&self.quartics, "bare quartics")];
        sections.into_iter().flat_map(|(section, noun)| {
            let solvers = section.setup.solvers.iter();
            solvers
                .filter_map(move |name| Some((name.as_str(), *section.coverage.get(name)?, noun)))
        })
    }

    /// The solvers of a fresh recording that declined cases, unless it allows that.
    pub(crate) fn unallowed_declines(&self) -> Vec<Change> {
        let complaint = |(solver, Coverage { cases, declined, .. }, noun)| {
            let what = complaint_of_declining(declined, cases, noun);
            (declined > 0 && !self.allows_unsupported).then(|| Change::new(solver, "", what))
        };
        self.coverages().filter_map(complaint).collect()
    }

    /// Why `study`, confined to `domain`, cannot be compared with this, if it cannot.
    /// It may leave out any of the families and of the built-in solvers, and have other solvers too.
    pub fn mismatch(&self, study: &Study, domain: Domain) -> Option<Mismatch> {
        self.mismatch_of_pairs(study.setup(), domain)
    }

    fn mismatch_of_pairs(&self, now: &Setup, domain: Domain) -> Option<Mismatch> {
        let was = self.setup();
        // A baseline of the default set from before `special` still gates a study of that set.
        let may_add_special = self.is_of_gravest_faults() && now.families.len() > 1;
        let is_allowed = |family: &(String, u32)| {
            was.families.contains(family) || (may_add_special && family.0 == SPECIAL)
        };
        let has_other_family = !now.families.iter().all(is_allowed);
        (self.pairs.mismatch(now))
            .or((self.domain != domain).then_some(Mismatch::Domain))
            .or(has_other_family.then_some(Mismatch::Family))
    }

    /// What differs in `now`, a fresh recording. Nothing is worse if there are no `regressions`.
    pub fn changes(&self, now: &Self, allowance: Allowance) -> Changes {
        let mut changes = Changes::default();
        let has_quartics = !self.quartics.setup.solvers.is_empty();
        let mismatch = (self.mismatch_of_pairs(now.setup(), now.domain))
            .or_else(|| self.quartics.mismatch(&now.quartics.setup).filter(|_| has_quartics));
        if let Some(mismatch) = mismatch {
            let what = format!("the run cannot be compared with the baseline: {mismatch}");
            changes.regressions.push(Change::new("", "", what));
            return changes;
        }

        changes.add_section(&self.pairs, &now.pairs, allowance);
        if has_quartics {
            changes.add_section(&self.quartics, &now.quartics, allowance);
        }
        // `check --update` refuses to store such a baseline, but `write_baseline` cannot.
        let may_decline = self.allows_unsupported || self.is_of_gravest_faults();
        if changes.regressions.is_empty() && !may_decline {
            changes.regressions = now.unallowed_declines();
        }
        if changes.regressions.is_empty() && changes.compared == 0 {
            changes.regressions.push(Change::new("", "", "nothing was compared with the baseline"));
        }
        changes
    }
}

impl Section {
    /// The solvers of one's own that this has, and `now` leaves out.
    pub(crate) fn left_out<'a>(&'a self, now: &'a Setup) -> impl Iterator<Item = &'a str> {
        let absent = self.setup.solvers.iter().filter(|name| !now.solvers.contains(name));
        let is_own = |name: &&str| solver::named(name).is_none() || self.namesakes.contains(*name);
        absent.map(String::as_str).filter(is_own)
    }

    fn mismatch(&self, now: &Setup) -> Option<Mismatch> {
        let was = &self.setup;
        if !now.solvers.iter().any(|solver| was.solvers.contains(solver)) {
            Some(Mismatch::Solver)
        } else if self.left_out(now).next().is_some() {
            Some(Mismatch::SolverLeftOut)
        } else if was.seed != now.seed {
            Some(Mismatch::Seed)
        } else if was.pairs != now.pairs {
            Some(Mismatch::Pairs)
        } else {
            None
        }
    }
}

impl std::fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(match self {
            Self::Seed => "it has another seed",
            Self::Pairs => "it has another number of pairs",
            Self::Domain => "it has another domain",
            Self::Solver => "it has none of the baseline's solvers, or none of its root finders",
            Self::Family => "it has a family that the baseline lacks",
            Self::SolverLeftOut => "it leaves out one of the baseline's solvers",
        })
    }
}
