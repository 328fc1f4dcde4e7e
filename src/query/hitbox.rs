//! What the questions about the other hitboxes share: their truth is a gap, and nothing more.
//!
//! A wrong verdict is graded by the length that the outlines must move for the gap to reach 0, in
//! ulps of the lengths that a solver computes with.

use super::{Aspect, Facts, Grade, Judgement, Leeway, Part, solvers_ulp};

/// The items of a [`Query`](super::Query) whose answer is a bare yes or no.
macro_rules! verdict_only {
    () => {
        type Answer = bool;
        type Truth = Facts;

        fn facts(truth: &Facts) -> Facts {
            *truth
        }

        fn verdict(answer: &bool) -> Option<bool> {
            Some(*answer)
        }
    };
}
pub(super) use verdict_only;

/// The judgement of a verdict. If it is wrong, `ulps` says how far the input is from contact.
pub(super) fn judge_verdict(truth: &Facts, collide: bool, ulps: impl FnOnce() -> f64) -> Judgement {
    let grade = (collide != truth.collide).then(|| Grade::new(ulps(), truth.gap));
    Judgement::default().with(Aspect::Verdict, Part::answered(grade))
}

/// The length |gap| times `size`, in a `unit`. It is divided first, since it may not fit in an f64.
pub(super) fn gap_in_units(truth: &Facts, size: f64, unit: f64) -> f64 {
    truth.gap.abs() * (size / unit)
}

/// The longer side of the box around some points.
pub(super) fn extent<'a>(points: impl IntoIterator<Item = &'a [f64; 2]> + Clone) -> f64 {
    let side = |axis: usize| {
        let coordinates = || points.clone().into_iter().map(|point| point[axis]);
        coordinates().fold(f64::MIN, f64::max) - coordinates().fold(f64::MAX, f64::min)
    };
    side(0).max(side(1)).min(f64::MAX)
}

/// How many ulps some `points` are from a polygon's outline, for a gap that is that distance over
/// the polygon's extent. No difference of two coordinates is larger than the extent of them all.
pub(super) fn ulps_to_outline(
    truth: &Facts,
    points: &[[f64; 2]],
    vertices: &[[f64; 2]],
    leeway: &Leeway,
) -> f64 {
    let unit = solvers_ulp(extent(points.iter().chain(vertices)), leeway.ulp_scale);
    gap_in_units(truth, extent(vertices), unit)
}

/// Whether every edge of a closed outline lies along x or y.
pub(super) fn is_upright(vertices: &[[f64; 2]]) -> bool {
    edges(vertices).all(|[from, to]| from[0] == to[0] || from[1] == to[1])
}

/// The edges of a closed outline. That of one point has no length.
pub(super) fn edges(vertices: &[[f64; 2]]) -> impl Iterator<Item = [[f64; 2]; 2]> {
    vertices.iter().zip(vertices.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}
