//! An answer about a pair or a quartic as the cells of a row.

use crate::format::Field;
use crate::query::{
    Answer, EllipsoidAnswer, Ellipsoids, Outcome, Pairs, ShapeQuery, Verdict, line_of,
};
use crate::shape::{Point, ShapePair};

/// How the answers about a kind of pair are written.
pub trait AnswerTable: ShapeQuery {
    /// The columns of `classify`, after the id.
    const ANSWER_COLUMNS: &[&str];
    /// The columns that `generate --truth` adds.
    const TRUTH_COLUMNS: &[&str];

    fn answer_cells(outcome: &Outcome<Self::Answer>) -> Vec<String>;
    fn truth_cells(outcome: &Outcome<Self::Answer>) -> Vec<String>;

    /// The columns that `classify --contact` adds.
    fn contact_columns() -> &'static [&'static str] {
        &["distance", "nx", "ny", "nz"][..=Self::Shapes::DIMENSION]
    }

    fn contact_cells(outcome: &Outcome<Self::Answer>) -> Vec<String> {
        let distance = outcome.answer().and_then(|answer| answer.distance);
        let normal = outcome.answer().and_then(|answer| answer.normal);
        let part = |axis: usize| normal.map(|normal| normal.as_ref()[axis]).cell();
        [distance.cell()].into_iter().chain((0..Self::Shapes::DIMENSION).map(part)).collect()
    }
}

/// The cells `collide` and `relation`.
fn verdict_cells<Q: ShapeQuery>(outcome: &Outcome<Q::Answer>) -> Vec<String> {
    let has_no_verdict = outcome.answer().is_some_and(|answer| answer.collide.is_none());
    let relation = outcome.answer().and_then(|answer| answer.relation);
    vec![
        (!has_no_verdict).then(|| Verdict::of::<Q>(outcome).name()).cell(),
        relation.map(|relation| relation.name()).cell(),
    ]
}

/// The cells from `collide` to `area`, and each point's x, y and multiplicity.
fn parts(outcome: &Outcome<Answer>) -> (Vec<String>, Vec<String>) {
    let answer = outcome.answer().cloned().unwrap_or_default();
    let mut facts = verdict_cells::<Pairs>(outcome);
    facts.extend([answer.points.cell(), answer.gap.cell(), answer.area.cell()]);
    let points = answer.points.iter().flat_map(|points| points.listed());
    (
        facts,
        points
            .flat_map(|Point { x, y, multiplicity }| [x.cell(), y.cell(), multiplicity.cell()])
            .collect(),
    )
}

impl AnswerTable for Pairs {
    const ANSWER_COLUMNS: &[&str] = &[
        "collide", "relation", "points", "gap", "area", "px1", "py1", "m1", "px2", "py2", "m2",
        "px3", "py3", "m3", "px4", "py4", "m4", "iou",
    ];
    const TRUTH_COLUMNS: &[&str] =
        &["want_collide", "want_relation", "want_points", "want_gap", "want_area", "want_xym"];

    /// Of more than four points, the first four are listed.
    fn answer_cells(outcome: &Outcome<Answer>) -> Vec<String> {
        let (facts, mut points) = parts(outcome);
        let iou = outcome.answer().and_then(|answer| answer.iou);
        points.resize(12, String::new());
        [facts, points, vec![iou.cell()]].concat()
    }

    fn truth_cells(outcome: &Outcome<Answer>) -> Vec<String> {
        let (facts, points) = parts(outcome);
        [facts, vec![points.join(" ")]].concat()
    }
}

impl AnswerTable for Ellipsoids {
    const ANSWER_COLUMNS: &[&str] = &["collide", "relation", "gap"];
    const TRUTH_COLUMNS: &[&str] = &["want_collide", "want_relation", "want_gap", "want_distance"];

    fn answer_cells(outcome: &Outcome<EllipsoidAnswer>) -> Vec<String> {
        let gap = outcome.answer().and_then(|answer| answer.gap);
        [verdict_cells::<Self>(outcome), vec![gap.cell()]].concat()
    }

    fn truth_cells(outcome: &Outcome<EllipsoidAnswer>) -> Vec<String> {
        let distance = outcome.answer().and_then(|answer| answer.distance);
        [Self::answer_cells(outcome), vec![distance.cell()]].concat()
    }
}

/// How many real roots there are, and those roots in one cell.
pub fn root_cells(outcome: &Outcome<Vec<f64>>) -> Vec<String> {
    match outcome {
        Outcome::Answered(roots) => vec![roots.len().cell(), line_of(roots.iter().copied())],
        Outcome::Failed(_) => vec!["failed".to_owned(), String::new()],
        Outcome::Unsupported => vec!["unsupported".to_owned(), String::new()],
    }
}
