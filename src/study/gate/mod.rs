//! The regression gate: how each solver answers each case, then and now.

mod changes;
mod finding;
mod section;
mod standing;

use std::collections::BTreeMap;

pub use self::changes::{Change, Changes, Skipped};
use self::finding::Aspects;
pub(crate) use self::finding::{Finding, Orders};
use self::section::built_in_names;
pub(crate) use self::section::{Record, Section};
use super::coverage::complaint_of_declining;
use super::{Allowance, Coverage, Kind, Setup, Study, StudyError, Verifiable};
use crate::family::{Domain, SPECIAL};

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
    pub(crate) main: Section,
    /// The sections on further questions, such as a root finder's bare quartics.
    pub(crate) follow_ups: Vec<Section>,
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
    /// It asks another kind of question, or leaves out a follow-up question.
    Question,
}

impl Baseline {
    /// Runs `study`, whose families have been confined to `domain`, and records it. Every solver is
    /// asked in both orders.
    pub fn record(study: &Study, domain: Domain) -> Result<Self, StudyError> {
        Self::for_query(study, domain)
    }

    /// As [`record`](Self::record), for a study of any kind of question.
    pub fn for_query<Q: Verifiable>(study: &Study<Q>, domain: Domain) -> Result<Self, StudyError> {
        Ok(Self { domain, main: Section::record(study, &|_| {})?, ..Self::default() })
    }

    /// Also runs and records a follow-up question, as `--form quartic` does with bare quartics.
    pub fn also<Q: Verifiable>(mut self, study: &Study<Q>) -> Result<Self, StudyError> {
        self.follow_ups.push(Section::record(study, &|_| {})?);
        Ok(self)
    }

    pub(crate) fn sections(&self) -> impl Iterator<Item = &Section> {
        std::iter::once(&self.main).chain(&self.follow_ups)
    }

    /// Lets the solvers go on declining the cases that they decline in this baseline.
    pub fn allow_unsupported(self) -> Self {
        Self { allows_unsupported: true, ..self }
    }

    /// The solvers, families, seed and size.
    pub fn setup(&self) -> &Setup {
        &self.main.setup
    }

    /// The limits on the pairs.
    pub fn domain(&self) -> Domain {
        self.domain
    }

    /// How many of the pairs `solver` answered. A baseline that was read from a file does not say.
    pub fn coverage(&self, solver: &str) -> Option<Coverage> {
        self.main.coverage.get(solver).copied()
    }

    /// Whether it was recorded in format 1 or 2, and so holds only the kind of each pair's gravest
    /// fault, as drawn.
    pub(crate) fn is_of_gravest_faults(&self) -> bool {
        self.main.answers.is_empty()
    }

    /// Each solver of a fresh recording, how much it answered, and what its cases are called.
    pub(crate) fn coverages(&self) -> impl Iterator<Item = (&str, Coverage, &str)> {
        self.sections().flat_map(|Section { kind, setup, coverage, .. }| {
            let solvers = setup.solvers.iter();
            solvers
                .filter_map(move |name| Some((name.as_str(), *coverage.get(name)?, &*kind.cases)))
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
    /// It may leave out any of the families and of the built-in solvers, and have other solvers
    /// too.
    pub fn mismatch<Q: Verifiable>(&self, study: &Study<Q>, domain: Domain) -> Option<Mismatch> {
        (self.main.mismatch(&Q::KIND, study.setup(), &built_in_names::<Q>()))
            .or_else(|| self.mismatch_of_cases(study.setup(), domain))
    }

    /// The solvers of one's own that this baseline has, and `study` leaves out.
    #[doc(hidden)]
    pub fn left_out<Q: Verifiable>(&self, study: &Study<Q>) -> Vec<String> {
        self.main.left_out(study.setup(), &built_in_names::<Q>())
    }

    fn mismatch_of_cases(&self, now: &Setup, domain: Domain) -> Option<Mismatch> {
        let was = self.setup();
        // A baseline of the default set from before `special` still gates a study of that set.
        let may_add_special = self.is_of_gravest_faults() && now.families.len() > 1;
        let is_allowed = |family: &(String, u32)| {
            was.families.contains(family) || (may_add_special && family.0 == SPECIAL)
        };
        let has_other_family = !now.families.iter().all(is_allowed);
        (self.domain != domain)
            .then_some(Mismatch::Domain)
            .or(has_other_family.then_some(Mismatch::Family))
    }

    /// What differs in `now`, a fresh recording. Nothing is worse if there are no `regressions`.
    pub fn changes(&self, now: &Self, allowance: Allowance) -> Changes {
        let mut changes = Changes::default();
        let sections = || self.sections().zip(now.sections());
        let of_section =
            |(old, new): (&Section, &Section)| old.mismatch(&new.kind, &new.setup, &new.built_in);
        let lacks_a_question = now.follow_ups.len() < self.follow_ups.len();
        let has_other_family = |(old, new): (&Section, &Section)| {
            new.setup.families.iter().any(|family| !old.setup.families.contains(family))
        };
        let mismatch = (sections().find_map(of_section))
            .or_else(|| self.mismatch_of_cases(now.setup(), now.domain))
            .or(sections().skip(1).any(has_other_family).then_some(Mismatch::Family))
            .or(lacks_a_question.then_some(Mismatch::Question));
        if let Some(mismatch) = mismatch {
            let what = format!("the run cannot be compared with the baseline: {mismatch}");
            changes.regressions.push(Change::new("", "", what));
            return changes;
        }

        changes.add_section(&self.main, &now.main, allowance);
        // The solvers of a question that the baseline lacks are all skipped.
        let lacking = Section::default();
        for (place, new) in now.follow_ups.iter().enumerate() {
            changes.add_follow_up(self.follow_ups.get(place).unwrap_or(&lacking), new, allowance);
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
    fn left_out(&self, now: &Setup, built_in: &[String]) -> Vec<String> {
        let absent = self.setup.solvers.iter().filter(|name| !now.solvers.contains(name));
        absent
            .filter(|name| !built_in.contains(name) || self.namesakes.contains(*name))
            .cloned()
            .collect()
    }

    fn mismatch(&self, kind: &Kind, now: &Setup, built_in: &[String]) -> Option<Mismatch> {
        let was = &self.setup;
        if self.kind != *kind {
            Some(Mismatch::Question)
        } else if !now.solvers.iter().any(|solver| was.solvers.contains(solver)) {
            Some(Mismatch::Solver)
        } else if !self.left_out(now, built_in).is_empty() {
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
            Self::Seed => "it has a different seed",
            Self::Pairs => "it has a different number of pairs",
            Self::Domain => {
                "it has a different domain (the limits on size, aspect, offset and angle)"
            }
            Self::Solver => "it has none of the baseline's solvers",
            Self::Family => "it has a family that the baseline lacks",
            Self::SolverLeftOut => "it leaves out one of the baseline's solvers",
            Self::Question => "it does not ask each of the baseline's questions",
        })
    }
}
