//! Two ellipses, while the second moves in a straight line.

use super::matching::apart;
use super::{Aspect, Facts, Grade, Judgement, Leeway, Part, Query, solvers_ulp};
use crate::reference::{ReferenceError, first_contact, swept_distance};
use crate::shape::{Pair, ShapePair};

/// The question whether, and when, two ellipses meet while the second moves by a step, `[dx, dy]`.
///
/// The gap is the signed distance between the first and all that the second sweeps, over the
/// smaller major semi-axis. It is positive exactly for a miss. The tolerance of a time is a share
/// of the whole move.
#[derive(Debug, Clone, Copy)]
pub struct Sweeps;

/// What a solver says of a move: a `bool`, or the time as [`first_contact`](crate::first_contact)
/// gives it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct SweepAnswer {
    /// Whether they meet.
    pub collide: bool,
    /// When they first do, from 0 to 1, if it says.
    pub time: Option<f64>,
}

impl From<bool> for SweepAnswer {
    fn from(collide: bool) -> Self {
        Self { collide, time: None }
    }
}

impl From<Option<f64>> for SweepAnswer {
    fn from(time: Option<f64>) -> Self {
        Self { collide: time.is_some(), time }
    }
}

/// What the reference knows of a move.
#[derive(Debug, Clone, Copy)]
pub struct SweepTruth {
    pair: Pair,
    step: [f64; 2],
    time: Option<f64>,
    /// From the first to all that the second sweeps.
    distance: f64,
}

impl Query for Sweeps {
    type Input = (Pair, [f64; 2]);
    type Answer = SweepAnswer;
    type Truth = SweepTruth;

    fn truth(&(pair, step): &Self::Input) -> Result<SweepTruth, ReferenceError> {
        let time = first_contact(&pair, step)?;
        Ok(SweepTruth { pair, step, time, distance: swept_distance(&pair, step, [0.0, 1.0])? })
    }

    fn facts(truth: &SweepTruth) -> Facts {
        let gap = truth.distance / truth.size();
        Facts::of_gap(if truth.time.is_some() { gap.min(0.0) } else { gap.max(f64::from_bits(1)) })
    }

    fn verdict(answer: &SweepAnswer) -> Option<bool> {
        Some(answer.collide)
    }

    fn grade(
        _: &Self::Input,
        truth: &SweepTruth,
        answer: &SweepAnswer,
        leeway: &Leeway,
    ) -> Result<Judgement, ReferenceError> {
        let grade =
            |length: f64| Grade::new(length / truth.unit(leeway.ulp_scale), length / truth.size());
        let of_verdict = (answer.collide != truth.time.is_some()).then(|| grade(truth.distance));
        let is_right =
            |said| truth.time.is_some_and(|exact| apart(said, exact) <= leeway.tolerance);
        let time = match answer.time {
            None => Part::Unanswered,
            Some(said) if is_right(said) => Part::Right,
            Some(said) => Part::Wrong(grade(truth.move_to_touch_at(said)?)),
        };
        let verdict = Part::answered(of_verdict);
        Ok(Judgement::default().with(Aspect::Verdict, verdict).with(Aspect::Time, time))
    }

    fn words(answer: &SweepAnswer) -> String {
        let time = answer.time.map(|time| format!("; time {time:?}"));
        format!("collide {}{}", answer.collide, time.unwrap_or_default())
    }

    fn true_words(truth: &SweepTruth, _: Option<&SweepAnswer>) -> String {
        Self::words(&truth.time.into())
    }

    /// The pair's numbers, then the step.
    fn numbers((pair, step): &Self::Input) -> Vec<f64> {
        [pair.numbers().as_flattened(), step].concat()
    }

    fn is_aligned((pair, _): &Self::Input) -> bool {
        pair.is_axis_aligned()
    }

    fn swapped((pair, [dx, dy]): &Self::Input) -> Option<Self::Input> {
        Some((pair.swapped(), [-dx, -dy]))
    }

    fn ulps(truth: &SweepTruth) -> Result<Option<f64>, ReferenceError> {
        Ok(Some(truth.distance.abs() / truth.unit(1.0)))
    }
}

impl SweepTruth {
    /// The greatest f64 that is not after the first contact; `None` for a miss.
    pub fn time(&self) -> Option<f64> {
        self.time
    }

    fn size(&self) -> f64 {
        self.pair.smaller_major()
    }

    /// An ulp of the largest semi-axis, and one of the difference of the centres.
    fn unit(&self, ulp_scale: f64) -> f64 {
        let Pair { first, second } = self.pair;
        let offset = (second.x() - first.x()).abs().max((second.y() - first.y()).abs());
        solvers_ulp(first.major().max(second.major()), ulp_scale) + solvers_ulp(offset, ulp_scale)
    }

    /// How far they are from first touching at `time`: the clearance then, or how deep the move
    /// has gone by then.
    fn move_to_touch_at(&self, time: f64) -> Result<f64, ReferenceError> {
        if !(0.0..=1.0).contains(&time) {
            return Ok(f64::INFINITY);
        }
        let clearance = swept_distance(&self.pair, self.step, [time, time])?;
        Ok(clearance.max(-swept_distance(&self.pair, self.step, [0.0, time])?))
    }
}
