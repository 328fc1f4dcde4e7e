//! A wrong case, kept with all that a report needs to show it.

use serde::{Deserialize, Serialize};

use super::judge::Reply;
use super::severity::Severity;
use super::{Fault, Judged};
use crate::query::{Grade, MOST_SHOWN, Query};
use crate::shape::{AnyPair, Ellipse, EllipsoidPair, Pair, Point};

/// A case that a solver got wrong.
// Shards store this as JSON, which has no infinity or NaN. So each f64 is held as its bits.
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
    /// The case's index in its family.
    pub(super) index: u64,
    gap: u64,
    numbers: Vec<u64>,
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
    /// The `ulps` and the `allowance` of its [`Grade`].
    #[serde(default)]
    grade: Option<[u64; 2]>,
    #[serde(default)]
    missed_points: Vec<[u64; 2]>,
    #[serde(default)]
    false_points: Vec<[u64; 2]>,
    #[serde(default)]
    given_angles: [Option<u64>; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sent: Option<Vec<u64>>,
}

impl Example {
    /// The example of a solver's `reply` to the `judged` case, whose main fault is `fault`.
    pub(super) fn new<Q: Query>(judged: &Judged<Q>, reply: &Reply<Q>, fault: Fault) -> Self {
        let result = reply.result;
        let judgement = result.outcome.answer();
        Self {
            fault,
            id: judged.case.label() + if reply.is_swapped { "-swapped" } else { "" },
            reason: result.outcome.failure().unwrap_or_default().to_owned(),
            right_solvers: solvers_with_right_verdict(judged, reply.is_swapped),
            index: judged.case.index,
            gap: judged.facts.gap.to_bits(),
            numbers: Q::numbers(reply.input).into_iter().map(f64::to_bits).collect(),
            said: reply.said(),
            truth: reply.true_words(),
            swapped: reply.is_swapped,
            grade: result.grade().map(|grade| [grade.ulps, grade.allowance].map(f64::to_bits)),
            missed_points: judgement.map_or(Vec::new(), |it| stored_points(&it.missed_points)),
            false_points: judgement.map_or(Vec::new(), |it| stored_points(&it.false_points)),
            given_angles: Q::given_angles(reply.input).map(|angle| angle.map(f64::to_bits)),
            sent: reply
                .solver
                .sent(reply.input)
                .map(|it| it.into_iter().map(f64::to_bits).collect()),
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

    /// The numbers that the solver was [sent](crate::solver::Solver::sent), if it is outside code.
    pub fn sent(&self) -> Option<Vec<f64>> {
        Some(self.sent.as_ref()?.iter().copied().map(f64::from_bits).collect())
    }

    /// The pair, if the example is from a study of pairs.
    pub fn pair(&self) -> Option<Pair> {
        let numbers = self.numbers();
        let (ellipses, []) = numbers.as_chunks() else { return None };
        let pair = Pair::from_numbers(ellipses.try_into().ok()?).ok()?;
        let turned = |ellipse: Ellipse, angle: Option<f64>| {
            angle.map_or(Some(ellipse), |angle| ellipse.with_angle(angle).ok())
        };
        let [first, second] = self.given_angles();
        Some(Pair::new(turned(pair.first, first)?, turned(pair.second, second)?))
    }

    /// The pair, if the example is from a study of ellipsoids.
    pub fn ellipsoids(&self) -> Option<EllipsoidPair> {
        let numbers = self.numbers();
        let (ellipsoids, []) = numbers.as_chunks() else { return None };
        EllipsoidPair::from_numbers(ellipsoids.try_into().ok()?).ok()
    }

    /// The pair of either kind.
    pub(crate) fn shapes(&self) -> Option<AnyPair> {
        self.pair().map(AnyPair::from).or(self.ellipsoids().map(AnyPair::from))
    }

    /// The angles that its two ellipses were [given](crate::Ellipse::given_angle).
    pub fn given_angles(&self) -> [Option<f64>; 2] {
        self.given_angles.map(|angle| angle.map(f64::from_bits))
    }

    /// How wrong the answer is. `None` for a declined case, and from a shard of format 1.
    pub fn grade(&self) -> Option<Grade> {
        let [ulps, allowance] = self.grade?.map(f64::from_bits);
        Some(Grade::new(ulps, allowance))
    }

    /// The true points that were missed, and the reported ones that are false.
    #[doc(hidden)]
    pub fn wrong_points(&self) -> [Vec<Point>; 2] {
        let point = |&[x, y]: &[u64; 2]| Point::new(f64::from_bits(x), f64::from_bits(y));
        [&self.missed_points, &self.false_points].map(|all| all.iter().map(point).collect())
    }

    pub(super) fn severity(&self) -> Severity {
        Severity {
            fault: self.fault,
            grade: self.grade(),
            gap: self.gap(),
            index: self.index,
            is_swapped: self.swapped,
        }
    }
}

/// The places in the study of the solvers whose verdict was right, with the shapes in this order.
fn solvers_with_right_verdict<Q: Query>(judged: &Judged<Q>, is_swapped: bool) -> Vec<usize> {
    let is_right = |&place: &usize| {
        let as_given = &judged.results[place];
        let result = if is_swapped { as_given.swapped_result.as_deref() } else { Some(as_given) };
        result.is_some_and(|result| result.verdict.collide() == Some(judged.facts.collide))
    };
    (0..judged.results.len()).filter(is_right).collect()
}

/// As many of the wrong points as a report shows.
fn stored_points(wrong: &[(Point, Grade)]) -> Vec<[u64; 2]> {
    wrong.iter().take(MOST_SHOWN).map(|(point, _)| [point.x, point.y].map(f64::to_bits)).collect()
}
