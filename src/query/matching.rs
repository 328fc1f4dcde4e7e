//! Matches reported points with true ones.

use super::{Leeway, PointScore, ulp};
use crate::shape::{Point, Points};

/// By default, a reported point counts within this share of the smaller ellipse's major semi-axis,
/// plus 4 ulps.
pub const POINT_TOLERANCE: f64 = 1e-6;

/// The score, and the places of the items that have no partner even in the best matching.
#[derive(Default)]
pub(super) struct Matching {
    pub score: PointScore,
    pub missed: Vec<usize>,
    pub unfounded: Vec<usize>,
}

/// Matches one to one, nearest first. `distance` gives how far a reported item is from a true one,
/// and whether that is near enough.
pub(super) fn match_nearest<T>(
    truths: &[T],
    reported: &[T],
    distance: impl Fn(&T, &T) -> (f64, bool),
) -> Matching {
    let mut score = PointScore {
        wrong_count: truths.len() != reported.len(),
        true_points: truths.len() as u32,
        reported: reported.len() as u32,
        ..PointScore::default()
    };
    let mut candidates = Vec::new();
    for (i, truth) in truths.iter().enumerate() {
        let errors = reported.iter().enumerate().map(|(j, item)| {
            let (error, is_near) = distance(truth, item);
            candidates.extend(is_near.then_some((error, i, j)));
            error
        });
        score.errors.extend(errors.reduce(f64::min));
    }
    candidates.sort_by(|left, right| left.0.total_cmp(&right.0));
    let mut matched: Vec<(usize, usize)> = Vec::new();
    for &(_, i, j) in &candidates {
        if matched.iter().all(|&(taken_truth, taken_item)| taken_truth != i && taken_item != j) {
            matched.push((i, j));
        }
    }
    score.missed = score.true_points - matched.len() as u32;
    score.false_points = score.reported - matched.len() as u32;
    if score.missed > 0 && score.false_points > 0 {
        let near: Vec<(usize, usize)> = candidates.iter().map(|&(_, i, j)| (i, j)).collect();
        for i in 0..truths.len() {
            if matched.iter().all(|pair| pair.0 != i) {
                find_partner(i, &near, &mut matched, &mut Vec::new());
            }
        }
    }
    Matching {
        score,
        missed: (0..truths.len()).filter(|&i| matched.iter().all(|pair| pair.0 != i)).collect(),
        unfounded: (0..reported.len())
            .filter(|&j| matched.iter().all(|pair| pair.1 != j))
            .collect(),
    }
}

/// Gives `truth` a partner if one that is `near` is free, or can be freed by moving others on.
///
/// Nearest first can leave two items over though each has its own within the tolerance, and that
/// must not be called a defect. Each call tries a new item, so the recursion ends. This is a
/// search for an augmenting path (Berge, "Two theorems in graph theory", 1957).
fn find_partner(
    truth: usize,
    near: &[(usize, usize)],
    matched: &mut Vec<(usize, usize)>,
    tried: &mut Vec<usize>,
) -> bool {
    for &(_, item) in near.iter().filter(|pair| pair.0 == truth) {
        if tried.contains(&item) {
            continue;
        }
        tried.push(item);
        let holder = matched.iter().find(|pair| pair.1 == item).map(|pair| pair.0);
        if holder.is_none_or(|holder| find_partner(holder, near, matched, tried)) {
            matched.retain(|pair| pair.0 != truth);
            matched.push((truth, item));
            return true;
        }
    }
    false
}

/// |left - right|: 0 for equal infinities, and infinite where either is NaN.
pub(super) fn apart(left: f64, right: f64) -> f64 {
    if left == right { 0.0 } else { (left - right).abs().min(f64::INFINITY) }
}

pub(super) fn distance(one: &Point, other: &Point) -> f64 {
    libm::hypot(apart(one.x, other.x), apart(one.y, other.y))
}

/// Matches points with the truth, with errors and the tolerance as shares of `size`.
pub(super) fn match_points(
    truth: &Points,
    reported: &Points,
    size: f64,
    leeway: &Leeway,
) -> Matching {
    let (Points::Finite(truths), Points::Finite(points)) = (truth, reported) else {
        // To call two different outlines the same is to miss every point at which they meet.
        let true_points = truth.listed().len();
        let score = PointScore {
            wrong_count: truth.count() != reported.count(),
            true_points: true_points as u32,
            missed: true_points as u32,
            ..PointScore::default()
        };
        return Matching { score, missed: (0..true_points).collect(), unfounded: Vec::new() };
    };
    match_nearest(truths, points, |truth: &Point, point| {
        let distance = libm::hypot(leeway.error(point.x, truth.x), leeway.error(point.y, truth.y));
        let allowed = leeway.point_tolerance * size + 4.0 * ulp(truth.x.abs().max(truth.y.abs()));
        (distance / size, distance <= allowed)
    })
}
