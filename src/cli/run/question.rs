//! One question of a run: who is asked, and about which cases.

use super::Run;
use crate::cli::console::{Done, refuse};
use crate::cli::flags::{Subjects, preferably_with_contact, root_finders_named, solvers_named};
use crate::cli::shape::Shapes;
use crate::cli::verify::Judging;
use crate::family::Family;
use crate::outside::race::{Entrant, Timed, race};
use crate::query::{Aspect, Conditioned, Quartics};
use crate::solver::AnySolver;
use crate::study::{GivenCases, RunRecord, Shard, Study, StudyError, Workload};

/// What a run compares a program's points or roots with, unless `--solver` says otherwise.
const BESIDE_A_NEW_METHOD: [&str; 3] = ["ferrari", "companion", "certified"];

pub struct Question<'a, Q: Timed> {
    programs: Vec<AnySolver<Q>>,
    built_in: Vec<AnySolver<Q>>,
    pub families: Vec<Family<Q>>,
    /// The rows of `--input`, which take the place of the families.
    pub given: Option<GivenCases<'a, Q>>,
}

impl Run {
    /// The names of the built-in solvers, where an empty list is all; `None` for none at all.
    fn built_in_names(&self, is_verification: bool) -> Option<Vec<String>> {
        match self.solver.is_empty() {
            true if is_verification => None,
            true if self.has_new_method() => Some(BESIDE_A_NEW_METHOD.map(str::to_owned).into()),
            _ => Some(self.solver.clone()),
        }
    }

    /// Whether a program gives points or roots, whose errors can be measured.
    fn has_new_method(&self) -> bool {
        let protocol = &self.protocol;
        protocol.has_programs()
            && (protocol.is_quartic() || protocol.aspect() == Some(Aspect::Points))
    }

    pub(super) fn on_pairs<'a, Q: Shapes>(
        &self,
        subjects: &Subjects,
        families: Vec<Family<Q>>,
        is_verification: bool,
    ) -> Done<Question<'a, Q>> {
        let names = self.built_in_names(is_verification);
        let mut built_in = names.map_or(Ok(Vec::new()), |names| solvers_named(&names))?;
        if self.protocol.aspect() == Some(Aspect::Distance) && !self.solver.is_empty() {
            built_in = built_in.into_iter().map(preferably_with_contact).collect();
        }
        Ok(Question { programs: subjects.solvers(), built_in, families, given: None })
    }

    pub(super) fn on_quartics<'a>(
        &self,
        subjects: &Subjects,
        families: Vec<Family<Quartics>>,
        is_verification: bool,
        is_only_question: bool,
    ) -> Done<Question<'a, Quartics>> {
        let named = |names: Vec<String>| {
            root_finders_named(&names, is_only_question && !self.solver.is_empty())
        };
        let built_in = self.built_in_names(is_verification).map_or(Ok(Vec::new()), named)?;
        let programs = subjects.root_finders();
        if programs.is_empty() && built_in.is_empty() {
            return refuse(
                "--solver names no root finder, and the bare quartics need one; `ellipse-lab list` \
                 shows the root finders",
            );
        }
        Ok(Question { programs, built_in, families, given: None })
    }
}

impl<'a, Q: Timed + Conditioned> Question<'a, Q> {
    /// Verifies the programs if there is a rule to judge them by, and otherwise compares and times
    /// them.
    pub fn ask(
        self,
        run: &Run,
        judging: Option<&Judging>,
        subjects: &Subjects,
        workload: Workload<'a, Q>,
    ) -> Result<RunRecord, StudyError> {
        let Self { programs, built_in, families, given } = self;
        let workload = Workload { cases: given, ..workload };
        if let Some(verify) = judging.and_then(|judging| judging.verification(run, &programs)) {
            return verify.beside(built_in).record_families(families, workload);
        }
        let has_errors = Q::MAIN_ASPECT == Aspect::Points || run.has_new_method();
        let mut record = Study::new([&programs[..], &built_in].concat(), families.clone())
            .seed(run.sampling.seed)
            .pairs(run.sampling.pairs)
            .shard(run.shard())
            .tolerance(run.protocol.tolerance())
            .point_tolerance(run.protocol.tolerance())
            .swapping_all(programs.iter().map(|program| program.name()))
            .measuring_errors(|solver| has_errors && !solver.starts_with("reference"))
            .rounded(run.protocol.single)
            .record_workload(workload)?;

        // A root finder is timed on bare quartics, since the rest of its work on a pair is ours.
        let is_programs_own = run.protocol.is_quartic() == (Q::MAIN_ASPECT == Aspect::Points);
        if let Some(family) =
            families.first().filter(|_| is_programs_own && run.shard() == Shard::WHOLE)
        {
            let each = subjects.all().iter().zip(&programs);
            let entrants: Vec<Entrant<Q>> =
                each.map(|(it, solver)| (&*it.program, &**solver)).collect();
            let aspect = run.protocol.answers().aspect();
            record.main.race = race(&entrants, &built_in, family, run.sampling.seed, aspect);
        }
        Ok(record)
    }
}
