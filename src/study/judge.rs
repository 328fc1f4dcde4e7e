//! Puts a block of cases to the solvers and judges their answers.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Case, Fault, StudyError};
use crate::query::{Aspect, Facts, Grade, Judgement, Leeway, Outcome, Pairs, Part, Query, Verdict};
use crate::reference::ReferenceError;
use crate::solver::Solver;

/// One solver's result on one case.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct CaseResult {
    /// The judgement of what it said, or why it said nothing.
    pub outcome: Outcome<Judgement>,
    /// Its verdict.
    pub verdict: Verdict,
    /// Whether that verdict is wrong.
    pub wrong_verdict: bool,
    /// Whether the case could be [put to it](Solver::accepts).
    pub was_sent: bool,
    /// Its whole result on the swapped case, if that was asked.
    pub swapped_result: Option<Box<CaseResult>>,
}

impl CaseResult {
    pub(crate) fn new<Q: Query>(
        input: &Q::Input,
        truth: &Q::Truth,
        outcome: &Outcome<Q::Answer>,
        leeway: &Leeway,
    ) -> Result<Self, ReferenceError> {
        let verdict = Verdict::of::<Q>(outcome);
        let wrong_verdict = verdict.collide() == Some(!Q::facts(truth).collide);
        let outcome = match outcome {
            Outcome::Answered(answer) => {
                let mut judgement = Q::grade(input, truth, answer, leeway)?;
                // Somebody's own `Query` may judge only the rest of an answer.
                if verdict.collide().is_some() && judgement[Aspect::Verdict].grade().is_none() {
                    judgement[Aspect::Verdict] =
                        Part::answered(wrong_verdict.then_some(Grade::HOPELESS));
                }
                let says_nothing = judgement.answered().next().is_none();
                if says_nothing { Outcome::Unsupported } else { Outcome::Answered(judgement) }
            }
            Outcome::Failed(reason) => Outcome::Failed(reason.clone()),
            Outcome::Unsupported => Outcome::Unsupported,
        };
        Ok(Self { outcome, verdict, wrong_verdict, was_sent: true, swapped_result: None })
    }

    /// How wrong the answer is, all its parts together. A failure is a defect.
    /// `None` if nothing is wrong.
    pub fn grade(&self) -> Option<Grade> {
        self.faults().map(|(_, grade)| grade).reduce(Grade::with)
    }

    /// The same, over the case as given and swapped.
    pub(crate) fn grade_in_both_orders(&self) -> Option<Grade> {
        self.in_both_orders().filter_map(Self::grade).reduce(Grade::with)
    }

    /// This result, and that on the swapped case if there is one.
    pub(super) fn in_both_orders(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::once(self).chain(self.swapped_result.as_deref())
    }

    /// Each fault with its grade, the gravest kind first.
    pub(crate) fn faults(&self) -> impl Iterator<Item = (Fault, Grade)> + Clone {
        let wrong_parts = self.outcome.answer().map(Judgement::faults).into_iter().flatten();
        let failure = self.outcome.failure().map(|_| (Fault::Failed, Grade::HOPELESS));
        wrong_parts.map(|(aspect, grade)| (Fault::of(aspect, self.verdict), grade)).chain(failure)
    }

    /// The gravest kind of defect, or else the gravest kind of fault.
    pub(crate) fn main_fault(&self) -> Option<Fault> {
        if !self.is_faulty() {
            return None;
        }
        let defect = self.faults().find(|(_, grade)| grade.is_defect());
        defect.or_else(|| self.faults().next()).map(|(fault, _)| fault)
    }

    /// Whether it answered, with nothing wrong.
    pub fn is_right(&self) -> bool {
        self.outcome.answer().is_some_and(|judgement| !judgement.has_fault())
    }

    /// Whether it failed, or has a part that is wrong.
    pub(super) fn is_faulty(&self) -> bool {
        self.outcome.failure().is_some() || self.outcome.answer().is_some_and(Judgement::has_fault)
    }

    /// Whether it was sent the case, and said that it does not cover it.
    pub(crate) fn is_declined(&self) -> bool {
        self.was_sent && self.outcome == Outcome::Unsupported
    }
}

/// A case with its truth and every solver's result.
#[non_exhaustive]
pub struct Judged<'a, Q: Query = Pairs> {
    /// The case.
    pub case: &'a Case<Q>,
    /// All that the reference knows of it.
    pub truth: &'a Q::Truth,
    /// Its true verdict and gap.
    pub facts: Facts,
    /// How many ulps it is from the other verdict; computed only if some verdict was wrong.
    pub ulps: Option<f64>,
    /// A result for each solver, in the study's order.
    pub results: &'a [CaseResult],
}

/// One solver's answer on one case in one order, with all that is needed to tell of it.
pub(super) struct Reply<'a, Q: Query> {
    pub solver: &'a dyn Solver<Q>,
    pub input: &'a Q::Input,
    pub truth: &'a Q::Truth,
    pub outcome: &'a Outcome<Q::Answer>,
    pub result: &'a CaseResult,
    pub is_swapped: bool,
}

impl<Q: Query> Reply<'_, Q> {
    pub fn said(&self) -> String {
        said_in_words::<Q>(self.outcome)
    }

    pub fn true_words(&self) -> String {
        Q::true_words(self.truth, self.outcome.answer())
    }
}

/// What a solver said, as text for people.
pub(crate) fn said_in_words<Q: Query>(outcome: &Outcome<Q::Answer>) -> String {
    outcome.answer().map_or_else(|| Verdict::of::<Q>(outcome).name().to_owned(), Q::words)
}

/// The error that ends a study or a hunt, once `solver` is given up.
pub(crate) fn check_not_given_up<Q: Query>(solver: &dyn Solver<Q>) -> Result<(), StudyError> {
    match solver.given_up() {
        Some(reason) => Err(StudyError::GivenUp { solver: solver.name().to_owned(), reason }),
        None => Ok(()),
    }
}

/// One outcome for each input, whatever the solver does.
pub(crate) fn solve_guarded<Q: Query>(
    solver: &dyn Solver<Q>,
    inputs: &[Q::Input],
) -> Vec<Outcome<Q::Answer>> {
    // A solver is only read, and after a panic it is asked again rather than trusted.
    let reason = match catch_unwind(AssertUnwindSafe(|| solver.solve_batch(inputs))) {
        Ok(outcomes) if outcomes.len() == inputs.len() => return outcomes,
        Ok(outcomes) => format!("gave {} outcomes for one input", outcomes.len()),
        Err(panic) => {
            let text = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            format!("panicked: {}", text.unwrap_or("no message"))
        }
    };
    match inputs {
        [_] => vec![Outcome::Failed(reason)],
        _ => inputs.chunks(1).flat_map(|input| solve_guarded(solver, input)).collect(),
    }
}
