//! A run's results on one kind of question, and what they hold against a solver.

use serde::{Deserialize, Serialize};

use super::diagnosis::Diagnosis;
use super::rule::Rule;
use super::timing::Race;
use super::{Allowance, Complaint, Kind, Results};
use crate::query::{Ellipsoids, Pairs, Quartics};

/// The results on one kind of question.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct KindResults {
    pub kind: Kind,
    pub results: Results,
    /// The allowance on this question, if it has one of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) allowance: Option<Allowance>,
    /// The solvers' times, if they were taken. Times from different machines cannot be merged.
    #[serde(skip)]
    pub race: Option<Race>,
}

/// Why a solver does not pass on one question, and what may be behind that.
pub(crate) struct Objection<'a> {
    #[cfg_attr(not(feature = "report"), expect(dead_code, reason = "only a page shows it"))]
    pub question: &'a KindResults,
    pub complaints: Vec<Complaint>,
    pub diagnosis: Diagnosis,
}

impl KindResults {
    pub fn new(kind: Kind, results: Results) -> Self {
        Self { kind, results, allowance: None, race: None }
    }

    fn own(&self, rule: Rule) -> Rule {
        Rule { allowance: self.allowance.unwrap_or(rule.allowance), ..rule }
    }

    /// The name of the solver at this place. A solver has the same place among its peers on every
    /// question, though it may have another name.
    pub fn solver(&self, place: usize) -> &str {
        self.results.solvers().nth(place).unwrap_or_default()
    }

    /// `None` if the solver at this place passes.
    pub(super) fn objection(&self, rule: Rule, place: usize) -> Option<Objection<'_>> {
        let (solver, tally) = self.results.pooled_by_solver().nth(place)?;
        let complaints = self.own(rule).complaints(&self.results, solver, &self.kind.points);
        if complaints.is_empty() {
            return None;
        }
        // A solver may fail for declining cases, while its only defects are forgiven.
        let diagnosis = match &self.kind {
            _ if complaints.iter().all(|it| it.simplest.is_none()) => Diagnosis::default(),
            kind if *kind == Kind::PAIRS => Diagnosis::of::<Pairs>(&tally),
            kind if *kind == Kind::ELLIPSOIDS => Diagnosis::of::<Ellipsoids>(&tally),
            kind if *kind == Kind::QUARTICS => Diagnosis::of::<Quartics>(&tally),
            _ => Diagnosis::default(),
        };
        Some(Objection { question: self, complaints, diagnosis })
    }

    /// Each family, and why the solver at this place would not pass on that alone.
    pub(super) fn complaints_by_family(
        &self,
        rule: Rule,
        place: usize,
    ) -> Vec<(&str, Vec<Complaint>)> {
        let rule = Rule { is_whole: false, ..self.own(rule) };
        let complaints =
            |tally| rule.complaints_about(tally, self.results.setup(), &self.kind.points);
        let tallies = self.results.tallies(self.solver(place)).into_iter();
        tallies.map(|(family, tally)| (family, complaints(tally))).collect()
    }

    /// How much the solver at this place answered, as in `answered 100 of 100 pairs`.
    pub fn coverage_in_words(&self, place: usize) -> Option<String> {
        let (_, tally) = self.results.pooled_by_solver().nth(place)?;
        Some(tally.total().counts.coverage().in_words(&self.kind.cases))
    }
}
