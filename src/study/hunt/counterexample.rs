//! A pair that a solver gets wrong, and how badly.

use std::cmp::Ordering;

use super::Hunt;
use crate::query::{Answer, Aspect, Grade, Outcome, Pairs, Query};
use crate::reference::ReferenceError;
use crate::shape::{Pair, Points, Relation};
use crate::study::{Allowance, CaseResult, Fault, said_in_words};

/// A wrong verdict at this |gap| shows a broken method as plainly as any.
const PLAIN_GAP: f64 = 0.125;
/// So does a defect of this share of the pair's size.
const PLAIN_DEFECT: f64 = 1e-3;

/// A pair that a solver gets wrong.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The pair.
    pub pair: Pair,
    /// Its true gap.
    pub gap: f64,
    /// `Missed`, `False` or `Failed`, unless another aspect is sought.
    pub fault: Fault,
    /// Why the solver failed, if it did.
    pub reason: String,
    /// How wrong the answer is.
    pub grade: Grade,
    /// The part of the solver's outcome that is sought.
    pub said: Outcome<Answer>,
    /// The same part of the right answer.
    pub truth: Answer,
    has_wrong_verdict: bool,
    class: Class,
    /// The ulps of a defect or of rounding, and the |gap| of a verdict.
    size: f64,
    /// The size that is plain to see, in the same unit.
    plain_size: f64,
}

/// What is compared before the size, from the mildest up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    /// No fault of the solver's, but a place to search from.
    Rounding,
    ForgivenVerdict,
    ForgivenDefect,
    Verdict,
    Defect,
}

impl Counterexample {
    /// `None` unless `outcome` is a failure, or is wrong in what `hunt` seeks.
    pub(super) fn find(
        hunt: &Hunt,
        pair: &Pair,
        outcome: Outcome<Answer>,
    ) -> Result<Option<Self>, ReferenceError> {
        let truth = Pairs::truth(pair)?;
        let gap = Pairs::facts(&truth).gap;
        let result = CaseResult::new::<Pairs>(pair, &truth, &outcome, &hunt.leeway)?;
        let (Some(fault), Some(grade)) = (result.main_fault(), result.grade()) else {
            return Ok(None);
        };
        let plain_ulps = PLAIN_DEFECT / (f64::EPSILON * hunt.leeway.ulp_scale);
        let (class, size, plain_size) = match hunt.sought {
            Aspect::Verdict => (Class::Verdict, gap.abs(), PLAIN_GAP),
            _ if grade.is_defect() && !hunt.allowance.forgives(grade.allowance) => {
                (Class::Defect, grade.ulps, plain_ulps)
            }
            _ if result.wrong_verdict && !hunt.allowance.forgives(gap) => {
                (Class::Verdict, gap.abs(), PLAIN_GAP)
            }
            _ if grade.is_defect() => (Class::ForgivenDefect, grade.ulps, plain_ulps),
            _ if result.wrong_verdict => (Class::ForgivenVerdict, gap.abs(), PLAIN_GAP),
            _ => (Class::Rounding, grade.ulps, plain_ulps),
        };
        let asked = outcome.answer().cloned().unwrap_or_else(|| whole_of(hunt.sought));
        Ok(Some(Self {
            pair: *pair,
            gap,
            fault,
            reason: outcome.failure().unwrap_or_default().to_owned(),
            grade,
            truth: truth.answer_like(&asked)?,
            said: outcome,
            has_wrong_verdict: result.wrong_verdict,
            class,
            size,
            plain_size,
        }))
    }

    /// What the solver said, and the truth, as text for people.
    pub fn words(&self) -> [String; 2] {
        [said_in_words::<Pairs>(&self.said), Pairs::words(&self.truth)]
    }

    /// Whether it is held against the solver.
    pub(super) fn counts(&self) -> bool {
        self.class > Class::Rounding
    }

    pub(super) fn is_forgiven(&self, allowance: Allowance) -> bool {
        let defect_is_forgiven =
            !self.grade.is_defect() || allowance.forgives(self.grade.allowance);
        defect_is_forgiven && (!self.has_wrong_verdict || allowance.forgives(self.gap))
    }

    /// The worse one is the greater.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        self.class.cmp(&other.class).then(self.size.total_cmp(&other.size))
    }

    /// Whether it has the fault of `worst`, at half its size or at one that is plain to see.
    pub(super) fn shows_the_same_as(&self, worst: &Self) -> bool {
        (self.fault, self.class) == (worst.fault, worst.class)
            && self.size >= (worst.size / 2.0).min(worst.plain_size)
    }
}

/// Some answer with every part that is `sought`.
fn whole_of(sought: Aspect) -> Answer {
    let every_part = Answer::from(Relation::Separate)
        .with_points(Points::Infinite)
        .with_gap(0.0)
        .with_area(0.0)
        .with_iou(0.0)
        .with_distance(0.0);
    every_part.only(sought).unwrap_or_default()
}
