//! Rounding or defect, for missed and false roots: by how many ulps the coefficients must move.

use crate::query::clusters::{Clusters, Member};
use crate::query::matching::Matching;
use crate::query::{Grade, Judgement};
use crate::reference::signed_backward_ulps;
use crate::shape::Point;

/// The way from one root to the next is measured at the ends of this many equal steps.
const STEPS: u8 = 8;

/// Two roots this close, relatively, are as good as a double one: the square root of an ulp.
const TWIN_DISTANCE: f64 = 1.0 / (1 << 26) as f64;

pub fn judge(
    coefficients: [f64; 5],
    exact: &[f64],
    reported: &[f64],
    matching: Matching,
    ulp_scale: f64,
) -> Judgement {
    // An allowance is a length, which a polynomial does not have.
    let graded =
        |(root, ulps)| (Point::new(root, 0.0), Grade::new(ulps / ulp_scale, f64::INFINITY));
    let unfounded = false_roots(coefficients, reported, &matching.unfounded);
    let missed = missed_roots(coefficients, exact, &unfounded, &matching.missed);
    let [missed, unfounded] = [missed, unfounded].map(|all| all.into_iter().map(graded).collect());
    Judgement::of_wrong_points(matching.score, missed, unfounded)
}

fn backward_ulps(coefficients: [f64; 5], x: f64) -> f64 {
    signed_backward_ulps(coefficients, 0, x).abs()
}

/// The `unfounded` ones of the `reported` roots, each with its ulps, the nearest to being right
/// first.
fn false_roots(coefficients: [f64; 5], reported: &[f64], unfounded: &[usize]) -> Vec<(f64, f64)> {
    let mut wrong: Vec<(f64, f64)> = unfounded
        .iter()
        .map(|&place| {
            let root = reported[place];
            let others = reported.iter().enumerate().filter(|&(other, _)| other != place);
            let twins =
                others.filter(|(_, twin)| (*twin - root).abs() <= TWIN_DISTANCE * root.abs());
            let to_double = twins
                .take(coefficients.len())
                .map(|(_, &twin)| ulps_to_double(coefficients, root, twin));
            (root, to_double.fold(backward_ulps(coefficients, root), f64::max))
        })
        .collect();
    wrong.sort_by(|left, right| left.1.total_cmp(&right.1));
    let degree = coefficients.iter().skip_while(|&&coefficient| coefficient == 0.0).count() - 1;
    let too_many = reported.len().saturating_sub(degree);
    wrong.iter_mut().rev().take(too_many).for_each(|(_, ulps)| *ulps = f64::INFINITY);
    wrong
}

/// Between two roots the derivative has one. If the polynomial's slope has the same sign at both,
/// it must be moved to 0.
fn ulps_to_double(coefficients: [f64; 5], one: f64, other: f64) -> f64 {
    let [from, to] = [one, other].map(|root| signed_backward_ulps(coefficients, 1, root));
    if (from < 0.0) == (to < 0.0) { from.abs().min(to.abs()) } else { 0.0 }
}

fn missed_roots(
    coefficients: [f64; 5],
    exact: &[f64],
    unfounded: &[(f64, f64)],
    missed: &[usize],
) -> Vec<(f64, f64)> {
    if missed.is_empty() {
        return Vec::new();
    }
    let true_members = exact.iter().enumerate().map(|(place, &root)| {
        let reported_at = if missed.contains(&place) { f64::INFINITY } else { 0.0 };
        (root, Member { multiplicity: 1, reported_at })
    });
    let false_members = unfounded.iter().take(coefficients.len()).map(|&(root, _)| {
        (root, Member { multiplicity: 0, reported_at: backward_ulps(coefficients, root) })
    });
    let (roots, members): (Vec<f64>, Vec<Member>) = true_members.chain(false_members).unzip();
    let clusters = Clusters::new(members, |one, other| {
        let between = |step| {
            let share = f64::from(step) / f64::from(STEPS);
            (1.0 - share) * roots[one] + share * roots[other]
        };
        (0..=STEPS).map(|step| backward_ulps(coefficients, between(step))).fold(0.0, f64::max)
    });
    missed.iter().map(|&place| (exact[place], clusters.slack_to_excuse(place))).collect()
}
