//! Right, rounding or a defect, for each part of an answer about two ellipses.
//! docs/reference/methods.md has the rule. All but `area`, `points` and `turns` serve ellipsoids
//! too.

mod area;
mod gap;
mod grader;
mod needles;
mod points;
mod relation;
mod turns;

pub use self::gap::verdict_grade;
use self::grader::Grader;
pub use self::grader::Measured;
use super::{Answer, AnswerOf, PairTruth};
use crate::query::two_shapes::Normal;
use crate::query::{Aspect, Grade, Judgement, Leeway, Part};
use crate::reference::{ReferenceError, Touch};

impl Measured for PairTruth {
    /// The semi-axes account for 1. The direction accounts for 2: an ulp of it turns the ellipse by
    /// at most epsilon radians, and epsilon times the major semi-axis is at most 2 of its ulps.
    const MOVE_PER_ULP: f64 = 3.0;

    fn gap_per_ulp(&self) -> Result<f64, ReferenceError> {
        self.analysis().gap_per_ulp()
    }

    fn shortfall(&self, normal: [f64; 2]) -> Result<f64, ReferenceError> {
        self.analysis().shortfall(normal)
    }

    fn off_contact(&self, contact: Touch) -> Result<f64, ReferenceError> {
        Ok(self.off_contact(contact))
    }

    fn off_contact_when_scaled(&self, factor: f64) -> Result<f64, ReferenceError> {
        Ok(self.nearness().off_contact_when_scaled(factor))
    }

    fn may_turn_to(&self, said: f64, ulps: f64) -> Result<bool, ReferenceError> {
        let can_move_to = if said >= self.gap { turns::can_rise_to } else { turns::can_fall_to };
        can_move_to(&self.pair, said, ulps)
    }
}

/// Judges each part of `answer`, and grades those that are wrong.
pub(super) fn judge(
    truth: &PairTruth,
    answer: &Answer,
    leeway: &Leeway,
) -> Result<Judgement, ReferenceError> {
    let grader = &Grader { truth, ulp_scale: leeway.ulp_scale };
    let mut judgement = match &answer.points {
        Some(points) => points::judge(grader, points, leeway)?,
        None => Judgement::default(),
    };
    judgement[Aspect::Area] = part(answer.area, |said| {
        truth
            .is_overlap_off(said, |overlap| overlap.area, leeway)?
            .then(|| area::area_grade(grader, said))
            .transpose()
    })?;
    judgement[Aspect::Iou] = part(answer.iou, |said| {
        truth
            .is_overlap_off(said, |overlap| overlap.iou, leeway)?
            .then(|| area::iou_grade(grader, said))
            .transpose()
    })?;
    judge_in_any_dimension(&mut judgement, truth, answer, leeway)?;
    Ok(judgement)
}

/// Judges the verdict, the relation, the gap, the distance and the normal.
pub fn judge_in_any_dimension<T: Measured>(
    judgement: &mut Judgement,
    truth: &T,
    answer: &AnswerOf<Normal<T::Shapes>>,
    leeway: &Leeway,
) -> Result<(), ReferenceError> {
    let grader = &Grader { truth, ulp_scale: leeway.ulp_scale };
    let relation = truth.relation();
    judgement[Aspect::Verdict] = part(answer.collide, |said| {
        let is_from_distance = answer.distance.is_some_and(|distance| said == (distance <= 0.0));
        (said != relation.collides()).then(|| wrong_verdict(grader, is_from_distance)).transpose()
    })?;
    judgement[Aspect::Relation] = part(answer.relation, |said| {
        let longer = |longest: f64, contact| Ok(truth.off_contact(contact)?.max(longest));
        let length = relation::contacts_between(relation, said).try_fold(0.0, longer)?;
        Ok((said != relation).then(|| grader.of_length(length)))
    })?;
    judgement[Aspect::Gap] = part(answer.gap, |said| {
        let error = leeway.excess(said, truth.gap());
        error.map(|_| gap::gap_grade(truth, said, grader.axis_ulp())).transpose()
    })?;
    judgement[Aspect::Distance] = part(answer.distance, |said| {
        let error = leeway.excess(said, truth.contact()?.0);
        error.map(|error| distance_grade(grader, error)).transpose()
    })?;
    judgement[Aspect::Normal] = part(answer.normal, |said| wrong_normal(grader, said, leeway))?;
    Ok(())
}

/// The judgement of what was `said`, if anything was. `grade` gives `None` for what is right.
fn part<T>(
    said: Option<T>,
    grade: impl FnOnce(T) -> Result<Option<Grade>, ReferenceError>,
) -> Result<Part, ReferenceError> {
    said.map_or(Ok(Part::Unanswered), |said| grade(said).map(Part::answered))
}

fn wrong_verdict<T: Measured>(
    grader: &Grader<T>,
    is_from_distance: bool,
) -> Result<Grade, ReferenceError> {
    let by_gap = verdict_grade(grader.truth, grader.axis_ulp())?;
    if !is_from_distance {
        return Ok(by_gap);
    }
    // The verdict is the distance's sign, and so no more wrong than the move that flips it.
    let flip = distance_grade(grader, grader.truth.contact()?.0.abs())?;
    Ok(Grade::new(by_gap.ulps.min(flip.ulps), by_gap.allowance.min(flip.allowance)))
}

/// A normal's error is how far the separation along it falls short of the distance.
fn wrong_normal<T: Measured>(
    grader: &Grader<T>,
    said: Normal<T::Shapes>,
    leeway: &Leeway,
) -> Result<Option<Grade>, ReferenceError> {
    let (distance, normal) = grader.truth.contact()?;
    // On a needle even the true normal falls short once it is rounded.
    if said == normal {
        return Ok(None);
    }
    let shortfall = grader.truth.shortfall(said)?;
    leeway.is_beyond(shortfall, distance).then(|| distance_grade(grader, shortfall)).transpose()
}

/// A distance is rounded too, so an ulp of it is added to that of the largest axis.
fn distance_grade<T: Measured>(grader: &Grader<T>, error: f64) -> Result<Grade, ReferenceError> {
    let unit = grader.largest_ulp() + grader.ulp(grader.truth.contact()?.0);
    Ok(grader.in_units_of(error, unit))
}
