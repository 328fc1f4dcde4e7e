//! An answer about a pair or a quartic as the cells of a row.

use crate::format::Field;
use crate::query::{Answer, Outcome, Pairs, Verdict, line_of};
use crate::shape::Point;

/// The header of `classify`.
pub const ANSWER_COLUMNS: [&str; 19] = [
    "id", "collide", "relation", "points", "gap", "area", "px1", "py1", "m1", "px2", "py2", "m2",
    "px3", "py3", "m3", "px4", "py4", "m4", "iou",
];

/// The columns that `classify --contact` adds.
pub const CONTACT_COLUMNS: [&str; 3] = ["distance", "nx", "ny"];

/// The columns that `generate --truth` adds.
pub const TRUTH_COLUMNS: [&str; 6] =
    ["want_collide", "want_relation", "want_points", "want_gap", "want_area", "want_xym"];

/// The cells from `collide` to `area`, and each point's x, y and multiplicity.
fn parts(outcome: &Outcome<Answer>) -> (Vec<String>, Vec<String>) {
    let answer = outcome.answer().cloned().unwrap_or_default();

    let relation = answer.relation.map(|relation| relation.name());
    let has_no_verdict = outcome.answer().is_some() && answer.collide.is_none();
    let facts = vec![
        (!has_no_verdict).then(|| Verdict::of::<Pairs>(outcome).name()).cell(),
        relation.cell(),
        answer.points.cell(),
        answer.gap.cell(),
        answer.area.cell(),
    ];
    let points = answer.points.iter().flat_map(|points| points.listed());
    (
        facts,
        points
            .flat_map(|Point { x, y, multiplicity }| [x.cell(), y.cell(), multiplicity.cell()])
            .collect(),
    )
}

/// The cells of [`ANSWER_COLUMNS`] after the id.
/// Of more than four points, the first four are listed.
pub fn answer_cells(outcome: &Outcome<Answer>) -> Vec<String> {
    let (facts, mut points) = parts(outcome);
    let iou = outcome.answer().and_then(|answer| answer.iou);
    points.resize(12, String::new());
    [facts, points, vec![iou.cell()]].concat()
}

/// The cells of [`CONTACT_COLUMNS`].
pub fn contact_cells(outcome: &Outcome<Answer>) -> Vec<String> {
    let distance = outcome.answer().and_then(|answer| answer.distance);
    let normal = outcome.answer().and_then(|answer| answer.normal);
    vec![distance.cell(), normal.map(|[x, _]| x).cell(), normal.map(|[_, y]| y).cell()]
}

/// The cells of [`TRUTH_COLUMNS`].
pub fn truth_cells(outcome: &Outcome<Answer>) -> Vec<String> {
    let (facts, points) = parts(outcome);
    [facts, vec![points.join(" ")]].concat()
}

/// How many real roots there are, and those roots in one cell.
pub fn root_cells(outcome: &Outcome<Vec<f64>>) -> Vec<String> {
    match outcome {
        Outcome::Answered(roots) => vec![roots.len().cell(), line_of(roots.iter().copied())],
        Outcome::Failed(_) => vec!["failed".to_owned(), String::new()],
        Outcome::Unsupported => vec!["unsupported".to_owned(), String::new()],
    }
}
