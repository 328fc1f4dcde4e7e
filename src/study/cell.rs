//! Counts and distributions over the cases of one orientation and one decade of the gap.

use serde::{Deserialize, Serialize};

use super::{CaseResult, Count, Counts, Fault, Histogram, Judged};
use crate::query::{Aspect, Grade, Judgement, Outcome, Part, Query, ROUNDING_ULPS, Verdict};
use crate::shape::Point;

/// Which half of a family a case is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Orientation {
    /// Every direction lies along x or y.
    Aligned,
    /// Some direction does not.
    Rotated,
}

impl Orientation {
    /// Both, in the order of the tables.
    pub const BOTH: [Self; 2] = [Self::Aligned, Self::Rotated];

    /// The word used in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Aligned => "aligned",
            Self::Rotated => "rotated",
        }
    }
}

/// The sign and the order of magnitude of a gap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Decade {
    /// -1, 0 or 1.
    pub sign: i8,
    /// floor(log10 |gap|); 0 for a gap of 0.
    pub exponent: i16,
}

impl Decade {
    /// The decade of `gap`.
    pub fn of(gap: f64) -> Self {
        if gap == 0.0 {
            return Self { sign: 0, exponent: 0 };
        }
        Self {
            sign: gap.signum() as i8,
            exponent: libm::log10(gap.abs().min(f64::MAX)).floor() as i16,
        }
    }
}

/// Counts and distributions over some set of cases.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell {
    /// The counts.
    pub counts: Counts,
    /// |gap| of the wrong verdicts. Its maximum is the worst gap.
    pub wrong_gaps: Histogram,
    /// The errors of the points.
    pub point_errors: Histogram,
    /// As bits, which are in the order of the sizes and survive any file format.
    #[serde(default)]
    worst_ulps_off: Option<u64>,
}

impl Cell {
    /// How many ulps the worst answer is from being right, in either order. `None` if none is
    /// wrong, or if that is not known. Failures are left out.
    pub fn worst_ulps_off(&self) -> Option<f64> {
        self.worst_ulps_off.filter(|_| self.counts.is_graded()).map(f64::from_bits)
    }

    /// Adds the cases of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.counts.merge(&other.counts);
        self.wrong_gaps.merge(&other.wrong_gaps);
        self.point_errors.merge(&other.point_errors);
        self.worst_ulps_off = self.worst_ulps_off.max(other.worst_ulps_off);
    }
}

pub(super) fn count<Q: Query>(cell: &mut Cell, judged: &Judged<Q>, result: &CaseResult) {
    let collide = judged.facts.collide;
    let nothing = Judgement::default();
    let judgement = result.outcome.answer().unwrap_or(&nothing);
    let points = judgement.points.as_ref();
    let has_verdict = result.verdict.collide().is_some();
    let verdict_ulps = judgement[Aspect::Verdict].grade().map(|it| judged.ulps.unwrap_or(it.ulps));
    let other_order = result.swapped_result.as_deref();
    let is_faulty = result.is_faulty();
    // To decline the other order is not to change the verdict.
    let swapped = other_order.map(|other| other.verdict);
    let swapped = swapped.filter(|&swapped| has_verdict && swapped != Verdict::Unsupported);
    let events = [
        (Count::Pairs, true),
        (Count::Colliding, collide),
        (Count::Missed, result.wrong_verdict && collide),
        (Count::False, result.wrong_verdict && !collide),
        (Count::Failed, matches!(result.outcome, Outcome::Failed(_))),
        (Count::Unsupported, result.outcome == Outcome::Unsupported),
        (Count::CollidingAnswered, has_verdict && collide),
        (Count::SeparateAnswered, has_verdict && !collide),
        (Count::BeyondRounding, verdict_ulps.is_some_and(|ulps| ulps > ROUNDING_ULPS)),
        (Count::RelationsAnswered, judgement[Aspect::Relation] != Part::Unanswered),
        (Count::WrongRelation, judgement[Aspect::Relation].grade().is_some()),
        (Count::PointsAnswered, points.is_some()),
        (Count::WrongCount, points.is_some_and(|score| score.wrong_count)),
        (Count::NumbersAnswered, judgement.answered().any(Aspect::is_number)),
        (Count::WrongNumber, is_faulty && judgement.faults().any(|(aspect, _)| aspect.is_number())),
        (Count::NotRight, is_faulty),
        (Count::NotSent, !result.was_sent),
        (
            Count::DeclinedOnlySwapped,
            !result.is_declined() && other_order.is_some_and(CaseResult::is_declined),
        ),
        (
            Count::AnsweredOnlySwapped,
            result.outcome.answer().is_none()
                && other_order.is_some_and(|other| other.outcome.answer().is_some()),
        ),
        (Count::SwapsAsked, swapped.is_some()),
        (Count::SwapChanged, swapped.is_some_and(|swapped| swapped != result.verdict)),
    ];
    events.into_iter().for_each(|(count, happened)| cell.counts[count] += u64::from(happened));
    if result.wrong_verdict {
        cell.wrong_gaps.add(judged.facts.gap);
    }
    if let Some(score) = points {
        cell.counts[Count::TruePoints] += u64::from(score.true_points);
        cell.counts[Count::ReportedPoints] += u64::from(score.reported);
        cell.counts[Count::MissedPoints] += u64::from(score.missed);
        cell.counts[Count::FalsePoints] += u64::from(score.false_points);
        score.errors.iter().for_each(|&error| cell.point_errors.add(error));
    }
    count_grades(cell, result);
}

/// Adds the counts that tell rounding from defects, which cover the swapped case too.
fn count_grades(cell: &mut Cell, result: &CaseResult) {
    let orders = result.in_both_orders();
    let has_defect = |is_of_kind: fn(Fault) -> bool| {
        let mut faults = orders.clone().flat_map(CaseResult::faults);
        faults.any(|(fault, grade)| is_of_kind(fault) && grade.is_defect())
    };
    let swapped =
        result.swapped_result.as_deref().filter(|swapped| swapped.outcome != Outcome::Unsupported);
    let events = [
        (Count::Graded, true),
        (Count::SwapsJudged, swapped.is_some()),
        (Count::SwapWrong, swapped.is_some_and(|swapped| swapped.is_faulty())),
        (Count::SwapFailed, swapped.is_some_and(|swapped| swapped.outcome.failure().is_some())),
    ];
    events.into_iter().for_each(|(count, happened)| cell.counts[count] += u64::from(happened));
    let any_is_faulty = orders.clone().any(CaseResult::is_faulty);
    let Some(grade) = any_is_faulty.then(|| result.grade_in_both_orders()).flatten() else {
        return;
    };

    let events = [
        (Count::Defects, grade.is_defect()),
        (Count::Rounding, !grade.is_defect()),
        (Count::VerdictDefects, has_defect(Fault::is_verdict)),
        (Count::RelationDefects, has_defect(|fault| fault == Fault::Relation)),
        (Count::PointDefects, has_defect(|fault| fault == Fault::Points)),
        (Count::NumberDefects, has_defect(|fault| fault == Fault::Number)),
    ];
    events.into_iter().for_each(|(count, happened)| cell.counts[count] += u64::from(happened));
    let most_defects = |points: fn(&Judgement) -> &[(Point, Grade)]| {
        let judgements = orders.clone().filter_map(|result| result.outcome.answer());
        let defects = |of| points(of).iter().filter(|(_, grade)| grade.is_defect()).count();
        judgements.map(defects).max().unwrap_or(0) as u64
    };
    cell.counts[Count::MissedPointDefects] += most_defects(|judged| &judged.missed_points);
    cell.counts[Count::FalsePointDefects] += most_defects(|judged| &judged.false_points);
    let answered = orders.filter(|result| result.outcome.answer().is_some());
    let ulps = answered.filter_map(CaseResult::grade).map(|grade| grade.ulps.to_bits());
    cell.worst_ulps_off = cell.worst_ulps_off.max(ulps.max());
}
