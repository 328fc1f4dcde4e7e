//! Faults, and the cases kept as examples of them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Judged;
use super::judge::Reply;
use crate::query::{Aspect, Grade, Judgement, MOST_SHOWN, Query, Verdict};
use crate::shape::Point;

/// The gravest thing wrong with an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fault {
    /// A collision was called separate.
    Missed,
    /// A separate case was called a collision.
    False,
    /// There was no answer.
    Failed,
    /// The points are wrong.
    Points,
    /// The relation is wrong.
    Relation,
    /// The gap, the area, the IoU, a distance, a normal or a time is out of tolerance.
    Number,
    /// It was sent the case, and said that it does not cover it.
    Declined,
}

impl Fault {
    /// The fault of having `aspect` wrong, in an answer with this `verdict`.
    pub(super) fn of(aspect: Aspect, verdict: Verdict) -> Self {
        match aspect {
            Aspect::Verdict if verdict == Verdict::Collide => Self::False,
            Aspect::Verdict => Self::Missed,
            Aspect::Points => Self::Points,
            Aspect::Relation => Self::Relation,
            _ => Self::Number,
        }
    }

    /// Whether it is a wrong verdict.
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Missed | Self::False)
    }

    /// The word used in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Missed => "missed",
            Self::False => "false",
            Self::Failed => "failed",
            Self::Points => "wrong-points",
            Self::Relation => "wrong-relation",
            Self::Number => "wrong-number",
            Self::Declined => "unsupported",
        }
    }
}

/// A case that a solver got wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Example {
    /// What was wrong.
    pub fault: Fault,
    /// The case's id.
    pub id: String,
    /// Why the solver failed, if it did.
    pub reason: String,
    /// The solvers whose verdict on the case was right, by their place in the study.
    pub right_solvers: Vec<usize>,
    pub(super) index: u64,
    /// As bits, which survive any file format.
    pub(super) gap: u64,
    pub(super) numbers: Vec<u64>,
    /// What the solver said, in words. Empty from a shard of format 1, as is `truth`.
    #[serde(default)]
    pub said: String,
    /// The right answer, in words.
    #[serde(default)]
    pub truth: String,
    /// Whether this is a case with its two shapes exchanged. Its id then ends in `-swapped`,
    /// and its numbers are those that were sent.
    #[serde(default)]
    pub swapped: bool,
    /// Its ulps and its allowance.
    #[serde(default)]
    grade: Option<[u64; 2]>,
    #[serde(default)]
    missed_points: Vec<[u64; 2]>,
    #[serde(default)]
    false_points: Vec<[u64; 2]>,
    #[serde(default)]
    given_angles: [Option<u64>; 2],
}

impl Example {
    /// `reply`, whose main fault is `fault`, as an example.
    pub(super) fn new<Q: Query>(judged: &Judged<Q>, reply: &Reply<Q>, fault: Fault) -> Self {
        let result = reply.result;
        let is_right = |place: &usize| {
            let rival = &judged.results[*place];
            let rival =
                if reply.is_swapped { rival.swapped_result.as_deref() } else { Some(rival) };
            rival.is_some_and(|rival| rival.verdict.collide() == Some(judged.facts.collide))
        };
        let points = |which: fn(&Judgement) -> &[(Point, Grade)]| {
            let all = result.outcome.answer().into_iter().flat_map(which).take(MOST_SHOWN);
            all.map(|(point, _)| [point.x, point.y].map(f64::to_bits)).collect()
        };
        Self {
            fault,
            id: judged.case.label() + if reply.is_swapped { "-swapped" } else { "" },
            reason: result.outcome.failure().unwrap_or_default().to_owned(),
            right_solvers: (0..judged.results.len()).filter(is_right).collect(),
            index: judged.case.index,
            gap: judged.facts.gap.to_bits(),
            numbers: Q::numbers(reply.input).into_iter().map(f64::to_bits).collect(),
            said: reply.said(),
            truth: reply.true_words(),
            swapped: reply.is_swapped,
            grade: result.grade().map(|grade| [grade.ulps, grade.allowance].map(f64::to_bits)),
            missed_points: points(|judgement| &judgement.missed_points),
            false_points: points(|judgement| &judgement.false_points),
            given_angles: Q::given_angles(reply.input).map(|angle| angle.map(f64::to_bits)),
        }
    }

    /// The case's true gap.
    pub fn gap(&self) -> f64 {
        f64::from_bits(self.gap)
    }

    /// The case's numbers, as [`Query::numbers`](crate::query::Query::numbers) gives them.
    pub fn numbers(&self) -> Vec<f64> {
        self.numbers.iter().copied().map(f64::from_bits).collect()
    }

    /// The angles that its two ellipses were [given](crate::Ellipse::given_angle).
    pub fn given_angles(&self) -> [Option<f64>; 2] {
        self.given_angles.map(|angle| angle.map(f64::from_bits))
    }

    /// How wrong the answer is. `None` for a declined case, and from a shard of format 1.
    pub fn grade(&self) -> Option<Grade> {
        self.grade.map(|bits| bits.map(f64::from_bits)).map(|[ulps, gap]| Grade::new(ulps, gap))
    }

    /// The true points that were missed, and the reported ones that are false.
    pub(crate) fn wrong_points(&self) -> [Vec<Point>; 2] {
        let point = |&[x, y]: &[u64; 2]| Point::new(f64::from_bits(x), f64::from_bits(y));
        [&self.missed_points, &self.false_points].map(|all| all.iter().map(point).collect())
    }

    pub(super) fn rank(&self) -> Rank {
        Rank {
            fault: self.fault,
            grade: self.grade(),
            gap: self.gap(),
            place: (self.index, self.swapped),
        }
    }
}

/// As much of an example as decides whether it is kept.
#[derive(Clone, Copy)]
pub(super) struct Rank {
    pub fault: Fault,
    pub grade: Option<Grade>,
    pub gap: f64,
    /// The case's index, and whether it is swapped.
    pub place: (u64, bool),
}

impl Rank {
    /// The worst comes first: the furthest beyond rounding, and of two alike the one at the larger
    /// |gap|. The bits of sizes are in the order of the sizes.
    pub fn gravity(&self) -> impl Ord + use<> {
        let ulps = self.grade.map_or(0, |grade| grade.ulps.to_bits());
        let gap = if self.fault == Fault::Failed { 0 } else { self.gap.abs().to_bits() };
        (Reverse(ulps), Reverse(gap))
    }

    /// The allowance that forgives it, if it is a defect.
    pub fn allowance(&self) -> Option<f64> {
        self.grade.filter(|grade| grade.is_defect()).map(|grade| grade.allowance)
    }
}

/// How many of the worst examples of each fault are kept.
const WORST_KEPT: usize = 3;

/// The places in `ranks` of the examples to keep, in order, all of them of one fault.
///
/// They are the worst few cases, and beside them those that decide whether a solver passes: the
/// defect that takes the largest allowance, and the wrong verdict at the largest |gap|.
pub(super) fn worth_keeping(ranks: &[Rank]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..ranks.len()).collect();
    order.sort_by_key(|&place| (ranks[place].gravity(), ranks[place].place));
    let mut kept: Vec<usize> = Vec::new();
    for &place in &order {
        let is_new_case = kept.iter().all(|&other| ranks[other].place.0 != ranks[place].place.0);
        if is_new_case && kept.len() < WORST_KEPT {
            kept.push(place);
        }
    }
    let largest = |size: fn(&Rank) -> Option<f64>| {
        let sized = order.iter().filter_map(|&place| Some((place, size(&ranks[place])?)));
        sized.min_by_key(|&(_, size)| Reverse(size.to_bits())).map(|(place, _)| place)
    };
    kept.extend(largest(Rank::allowance));
    kept.extend(largest(|rank| rank.fault.is_verdict().then_some(rank.gap.abs())));
    order.retain(|place| kept.contains(place));
    order
}
