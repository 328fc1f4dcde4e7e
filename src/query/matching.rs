//! Matches reported points with true ones.

use super::{PointScore, ulp};
use crate::shape::{Point, Points};

/// A reported point counts within this share of the smaller ellipse's major semi-axis, plus 4 ulps.
pub const POINT_TOLERANCE: f64 = 1e-6;

/// Matches one to one, nearest first. `distance` gives how far a reported item is from a true one,
/// and whether that is near enough.
pub(super) fn match_nearest<T>(
    truths: &[T],
    reported: &[T],
    distance: impl Fn(&T, &T) -> (f64, bool),
) -> PointScore {
    let mut score = PointScore {
        wrong_count: truths.len() != reported.len(),
        true_points: truths.len() as u32,
        reported: reported.len() as u32,
        ..PointScore::default()
    };
    let mut candidates = Vec::new();
    for (i, truth) in truths.iter().enumerate() {
        let distances = reported.iter().map(|item| distance(truth, item));
        score.errors.extend(distances.clone().map(|(error, _)| error).reduce(f64::min));
        candidates.extend(
            distances
                .enumerate()
                .filter(|(_, (_, near))| *near)
                .map(|(j, (error, _))| (error, i, j)),
        );
    }
    candidates.sort_by(|left, right| left.0.total_cmp(&right.0));
    let mut matched: Vec<(usize, usize)> = Vec::new();
    for (_, i, j) in candidates {
        if matched.iter().all(|&(taken_truth, taken_item)| taken_truth != i && taken_item != j) {
            matched.push((i, j));
        }
    }
    score.missed = score.true_points - matched.len() as u32;
    score.false_points = score.reported - matched.len() as u32;
    score
}

/// |left - right|: 0 for equal infinities, and infinite where either is NaN.
pub(super) fn apart(left: f64, right: f64) -> f64 {
    if left == right { 0.0 } else { (left - right).abs().min(f64::INFINITY) }
}

/// Scores points against the truth, with errors as a share of `size`.
pub(super) fn score_points(truth: &Points, reported: &Points, size: f64) -> PointScore {
    let (Points::Finite(truths), Points::Finite(points)) = (truth, reported) else {
        return PointScore {
            wrong_count: truth.count() != reported.count(),
            ..PointScore::default()
        };
    };
    match_nearest(truths, points, |truth: &Point, point| {
        let distance = libm::hypot(apart(truth.x, point.x), apart(truth.y, point.y));
        (
            distance / size,
            distance <= POINT_TOLERANCE * size + 4.0 * ulp(truth.x.abs().max(truth.y.abs())),
        )
    })
}
