//! Missed and false points.

use super::grader::Grader;
use super::relation::contacts_between;
use crate::query::clusters::{Clusters, Member};
use crate::query::matching::{Matching, distance, match_points};
use crate::query::{Grade, Judgement, Leeway, PairTruth, ROUNDING_ULPS};
use crate::reference::{Foot, ReferenceError};
use crate::shape::{Point, Points, Relation};

/// No two different ellipses have more common points.
const MOST_POINTS: usize = 4;

/// Far from the origin a point's ulps can be as large as the ellipses. Where no point is reported,
/// they excuse no more than this share of the pair's size.
const DEEPEST_LOST_OVERLAP: f64 = 1e-3;

/// The judgement of the points alone.
pub fn judge(grader: &Grader, said: &Points, leeway: &Leeway) -> Result<Judgement, ReferenceError> {
    let truth = grader.truth;
    let matching = match_points(truth.points()?, said, truth.size(), leeway);
    let as_one_part = |grade| Judgement::of_points(matching.score.clone(), grade);
    Ok(match (truth.points()?, said) {
        (Points::Infinite, Points::Infinite) => as_one_part(None),
        (Points::Finite(exact), Points::Infinite) => {
            let grade = grader.of_length(move_to(truth, Relation::Coincident));
            let missed_points = exact.iter().map(|&point| (point, grade)).collect();
            let mut judgement = as_one_part(Some(grade));
            judgement.missed_points = missed_points;
            judgement
        }
        (Points::Infinite, Points::Finite(reported)) => {
            // The least move leaves any few points of the outline, or none.
            let all: Vec<usize> = (0..reported.len()).collect();
            let moves = false_points(truth, &[], reported, &all);
            let grades = moves.iter().map(|wrong| grade(grader, wrong).1);
            as_one_part(Some(grades.fold(grader.of_length(0.0), Grade::with)))
        }
        (Points::Finite(exact), Points::Finite(reported)) => {
            let unfounded = false_points(truth, exact, reported, &matching.unfounded);
            let missed = missed_points(truth, exact, reported, &matching);
            let missed = missed.iter().map(|wrong| match reported.is_empty() {
                true => grade_when_none_is_reported(grader, wrong),
                false => grade(grader, wrong),
            });
            let unfounded = unfounded.iter().map(|wrong| grade(grader, wrong));
            Judgement::of_wrong_points(matching.score, missed.collect(), unfounded.collect())
        }
    })
}

/// A missed or a false point, and how far the outlines must move to excuse it.
type Wrong = (Point, f64);

/// A point is rounded too, so an ulp of its larger coordinate is added to that of the largest axis.
fn grade(grader: &Grader, &(point, length): &Wrong) -> (Point, Grade) {
    let unit = grader.ulp(grader.truth.largest_axis()) + ulp_of_point(grader, &point);
    (point, grader.in_units_of(length, unit))
}

/// The grade of a missed point where none is reported. The outlines must then part altogether:
/// a needle may cross an outline at two points that are one cluster, but they cannot vanish.
fn grade_when_none_is_reported(grader: &Grader, missed: &Wrong) -> (Point, Grade) {
    let (point, of_cluster) = grade(grader, missed);
    let largest_ulp = DEEPEST_LOST_OVERLAP * grader.truth.size() / ROUNDING_ULPS;
    let unit =
        grader.ulp(grader.truth.largest_axis()) + ulp_of_point(grader, &point).min(largest_ulp);
    (point, of_cluster.with(grader.in_units_of(move_to_part(grader.truth), unit)))
}

fn ulp_of_point(grader: &Grader, point: &Point) -> f64 {
    grader.ulp(point.x.abs().max(point.y.abs()))
}

/// The `unfounded` ones of the `reported` points, the nearest to being right first.
fn false_points(
    truth: &PairTruth,
    exact: &[Point],
    reported: &[Point],
    unfounded: &[usize],
) -> Vec<Wrong> {
    let mut wrong: Vec<Wrong> = unfounded
        .iter()
        .map(|&place| {
            let off = truth.nearness().off_outlines(&reported[place]);
            (reported[place], off.max(move_to_double(truth, exact, reported, place)))
        })
        .collect();
    wrong.sort_by(|left, right| left.1.total_cmp(&right.1));
    let too_many = reported.len().saturating_sub(MOST_POINTS);
    wrong.iter_mut().rev().take(too_many).for_each(|(_, length)| *length = f64::INFINITY);
    wrong
}

/// If the point at `place` is one of two that are reported at one plain crossing, the move that
/// would make two of that crossing. Otherwise 0.
fn move_to_double(truth: &PairTruth, exact: &[Point], reported: &[Point], place: usize) -> f64 {
    let crossings = exact.iter().filter(|point| point.multiplicity == Some(1));
    let doubled = crossings.filter_map(|crossing| {
        let plain = truth.nearness().plain_crossing(crossing);
        let is_there = |point: &&Point| distance(point, crossing) <= plain.radius;
        let mut all_there = reported.iter().filter(is_there);
        let is_duplicate = is_there(&&reported[place]) && all_there.nth(1).is_some();
        is_duplicate.then_some(plain.move_to_split)
    });
    doubled.fold(0.0, f64::max)
}

fn missed_points(
    truth: &PairTruth,
    exact: &[Point],
    reported: &[Point],
    matching: &Matching,
) -> Vec<Wrong> {
    if matching.missed.is_empty() {
        return Vec::new();
    }
    let clusters = clusters(truth, exact, reported, matching);
    let wrong = |&place: &usize| (exact[place], clusters.slack_to_excuse(place));
    matching.missed.iter().map(wrong).collect()
}

/// The least move after which the ellipses have this `relation`.
fn move_to(truth: &PairTruth, relation: Relation) -> f64 {
    let contacts = contacts_between(truth.analysis().relation(), relation);
    contacts.map(|contact| truth.off_contact(contact)).fold(0.0, f64::max)
}

/// The least move after which the outlines have no common point.
fn move_to_part(truth: &PairTruth) -> f64 {
    let relations = [Relation::Separate, Relation::Contains, Relation::Inside];
    relations.into_iter().map(|relation| move_to(truth, relation)).fold(f64::INFINITY, f64::min)
}

/// The true points, and then the false ones that are nearest to the outlines.
///
/// Two are joined by the arc of the first outline between them, or by a straight line, which also
/// joins the two sides of a needle.
fn clusters(
    truth: &PairTruth,
    exact: &[Point],
    reported: &[Point],
    matching: &Matching,
) -> Clusters {
    let nearness = truth.nearness();
    let true_members = exact.iter().enumerate().map(|(place, point)| {
        let reported_at = if matching.missed.contains(&place) { f64::INFINITY } else { 0.0 };
        (point, Member { multiplicity: point.multiplicity.unwrap_or(1), reported_at })
    });
    let mut false_members: Vec<(&Point, Member)> = matching
        .unfounded
        .iter()
        .map(|&place| &reported[place])
        .map(|point| (point, Member { multiplicity: 0, reported_at: nearness.off_outlines(point) }))
        .filter(|(_, member)| member.reported_at.is_finite())
        .collect();
    false_members.sort_by(|left, right| left.1.reported_at.total_cmp(&right.1.reported_at));
    false_members.truncate(MOST_POINTS);
    let (feet, members): (Vec<Foot>, Vec<Member>) = true_members
        .chain(false_members)
        .map(|(point, member)| (nearness.foot(point), member))
        .unzip();

    let mut around: Vec<usize> = (0..feet.len()).collect();
    around.sort_by(|&left, &right| feet[left].0.total_cmp(&feet[right].0));
    let arcs: Vec<[usize; 2]> =
        (0..around.len()).map(|i| [around[i], around[(i + 1) % around.len()]]).collect();
    Clusters::new(members, |one, other| {
        let between = arcs.iter().filter(|&&arc| arc == [one, other] || arc == [other, one]);
        let along = between.map(|&[from, to]| nearness.deviation_of_arc(feet[from], feet[to]));
        along.fold(nearness.deviation_of_chord(feet[one], feet[other]), f64::min)
    })
}
