//! Right, rounding or a defect, for each part of an answer about two ellipses.
//! docs/reference/methods.md has the rule.

mod area;
mod gap;
mod grader;
mod needles;
mod points;
mod relation;
mod turns;

pub use gap::verdict_grade;

use self::grader::Grader;
use super::{Answer, PairTruth};
use crate::query::{Aspect, Grade, Judgement, Leeway, Part};
use crate::reference::ReferenceError;

/// Judges each part of `answer`, and grades those that are wrong.
pub(super) fn judge(
    truth: &PairTruth,
    answer: &Answer,
    leeway: &Leeway,
) -> Result<Judgement, ReferenceError> {
    let grader = &Grader { truth, ulp_scale: leeway.ulp_scale };
    let relation = truth.analysis().relation();

    let mut judgement = match &answer.points {
        Some(points) => points::judge(grader, points, leeway)?,
        None => Judgement::default(),
    };
    judgement[Aspect::Verdict] = part(answer.collide, |said| {
        (said != relation.collides()).then(|| wrong_verdict(grader, answer)).transpose()
    })?;
    judgement[Aspect::Relation] = part(answer.relation, |said| {
        Ok((said != relation).then(|| grader.of_length(relation::move_to(truth, said))))
    })?;
    judgement[Aspect::Gap] = part(answer.gap, |said| {
        leeway
            .excess(said, truth.gap)
            .is_some()
            .then(|| gap::gap_grade(truth, said, grader.axis_ulp()))
            .transpose()
    })?;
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
    judgement[Aspect::Distance] = part(answer.distance, |said| {
        let error = leeway.excess(said, truth.depth()?.distance);
        error.map(|error| distance_grade(grader, error)).transpose()
    })?;
    judgement[Aspect::Normal] = part(answer.normal, |said| wrong_normal(grader, said, leeway))?;
    Ok(judgement)
}

/// The judgement of what was `said`, if anything was. `grade` gives `None` for what is right.
fn part<T>(
    said: Option<T>,
    grade: impl FnOnce(T) -> Result<Option<Grade>, ReferenceError>,
) -> Result<Part, ReferenceError> {
    said.map_or(Ok(Part::Unanswered), |said| grade(said).map(Part::answered))
}

fn wrong_verdict(grader: &Grader, answer: &Answer) -> Result<Grade, ReferenceError> {
    let by_gap = verdict_grade(grader.truth, grader.axis_ulp())?;
    if answer.distance.is_none_or(|said| answer.collide != Some(said <= 0.0)) {
        return Ok(by_gap);
    }
    // The verdict is the distance's sign, and so no more wrong than the move that flips it.
    let flip = distance_grade(grader, grader.truth.depth()?.length)?;
    Ok(Grade::new(by_gap.ulps.min(flip.ulps), by_gap.allowance.min(flip.allowance)))
}

/// A normal's error is how far the separation along it falls short of the distance.
fn wrong_normal(
    grader: &Grader,
    said: [f64; 2],
    leeway: &Leeway,
) -> Result<Option<Grade>, ReferenceError> {
    let depth = grader.truth.depth()?;
    // On a needle even the true normal falls short once it is rounded.
    if said == depth.normal {
        return Ok(None);
    }
    let shortfall = grader.truth.analysis().shortfall(said)?;
    leeway
        .is_beyond(shortfall, depth.distance)
        .then(|| distance_grade(grader, shortfall))
        .transpose()
}

/// A distance is rounded too, so an ulp of it is added to that of the largest axis.
fn distance_grade(grader: &Grader, error: f64) -> Result<Grade, ReferenceError> {
    let unit = grader.ulp(grader.truth.largest_axis()) + grader.ulp(grader.truth.depth()?.length);
    Ok(grader.in_units_of(error, unit))
}
