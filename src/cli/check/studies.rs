//! What `check` runs: a study of pairs, one of bare quartics, or both.

use super::Check;
use crate::cli::console::{Done, refuse};
use crate::cli::flags::{Subjects, root_finders_named, solvers_named};
use crate::cli::progress::Progress;
use crate::cli::shape::Shapes;
use crate::family::{Choice, Family};
use crate::query::Quartics;
use crate::solver::AnySolver;
use crate::study::{Baseline, DEFAULT_SEED, Section, Setup, Study, StudyError, Verifiable};

const DEFAULT_PAIRS: u64 = 1000;

pub struct Studies<Q: Shapes> {
    pub pairs: Option<Study<Q>>,
    pub quartics: Option<Study<Quartics>>,
}

impl Check {
    /// A baseline that `is_old`, of format 1 or 2, holds only a root finder's verdicts on pairs.
    pub(super) fn studies<Q: Shapes>(
        &self,
        subjects: &Subjects,
        families: Choice<Q>,
        is_old: bool,
    ) -> Done<Studies<Q>> {
        let (pairs, _) = self.confinement.confined(&families.pairs)?;
        let quartics = if is_old && !pairs.is_empty() { Vec::new() } else { families.quartics };
        let mut solvers = subjects.solvers();
        let mut finders = subjects.root_finders();
        if !self.protocol.has_programs() {
            finders = root_finders_named(&self.solver, pairs.is_empty())?;
            solvers = solvers_named(&self.solver)?;
        } else if is_old && self.protocol.is_quartic() {
            solvers = finders.iter().filter_map(|it| Q::by_roots(it.clone(), false)).collect();
        }
        if finders.is_empty() && !quartics.is_empty() {
            return refuse(
                "--solver names no root finder, and the bare quartics need one; `ellipse-lab list` \
                 shows the root finders",
            );
        }
        Ok(Studies { pairs: self.study(solvers, pairs), quartics: self.study(finders, quartics) })
    }

    fn study<Q: Verifiable>(
        &self,
        solvers: Vec<AnySolver<Q>>,
        families: Vec<Family<Q>>,
    ) -> Option<Study<Q>> {
        (!families.is_empty()).then(|| {
            Study::new(solvers, families)
                .seed(self.seed.unwrap_or(DEFAULT_SEED))
                .pairs(self.pairs.unwrap_or(DEFAULT_PAIRS))
                .rounded(self.protocol.single)
                .tolerance(self.protocol.tolerance())
        })
    }
}

impl<Q: Shapes> Studies<Q> {
    /// The first study is the baseline's main question.
    pub fn record(&self, subjects: &Subjects) -> Done<Baseline> {
        let setups =
            self.pairs.iter().map(Study::setup).chain(self.quartics.iter().map(Study::setup));
        let total = Some(setups.map(|it: &Setup| it.pairs * it.families.len() as u64).sum());
        Progress { total, subjects, questions_per_case: 2, prints_rows: false }.during(|advance| {
            let of_pairs =
                self.pairs.as_ref().map(|it| Section::record(it, advance)).transpose()?;
            let of_quartics =
                self.quartics.as_ref().map(|it| Section::record(it, advance)).transpose()?;
            let mut sections = of_pairs.into_iter().chain(of_quartics);
            let main = sections.next().unwrap_or_default();
            Ok::<_, StudyError>(Baseline {
                main,
                follow_ups: sections.collect(),
                ..Baseline::default()
            })
        })
    }
}
