//! Pair files as they are written.

use super::summary::{Cells, failures_with};
use super::{Field, Table};
use crate::query::{Pairs, Query};
use crate::shape::Pair;
use crate::study::{Example, Results};

/// The columns of a pair file after `id` and `family`.
pub const PAIR_COLUMNS: [&str; 12] =
    ["x1", "y1", "a1", "b1", "ux1", "uy1", "x2", "y2", "a2", "b2", "ux2", "uy2"];

/// The last columns of a table of pairs: the angle that each ellipse was
/// [given](crate::Ellipse::given_angle), if any. A direction does not show whole turns, and a
/// counterexample must reach a program again as it did the first time.
pub(crate) const ANGLE_COLUMNS: [&str; 2] = ["given_theta1", "given_theta2"];

/// The cells of [`ANGLE_COLUMNS`].
pub(crate) fn angle_cells(angles: [Option<f64>; 2]) -> Vec<String> {
    angles.iter().map(Field::cell).collect()
}

/// failures.csv for ellipse pairs:
/// a pair file, with each pair's depth and its distance from contact in ulps.
pub fn pair_failures(results: &Results) -> Table {
    let measures = |example: &Example| {
        let truth = example.pair().and_then(|pair| Pairs::truth(&pair).ok());
        let analysis = truth.as_ref().map(|truth| truth.analysis());
        let depth = analysis.and_then(|analysis| analysis.depth().ok()).map(|depth| depth.length);
        let ulps = analysis
            .and_then(|analysis| analysis.ulps().ok())
            .map(|ulps| ulps / results.setup().ulp_scale);
        vec![depth.cell(), ulps.cell()]
    };
    let angles = |example: &Example| angle_cells(example.given_angles());
    let added = [(&["depth", "ulps"][..], &measures as Cells), (&ANGLE_COLUMNS, &angles)];
    failures_with(results, &PAIR_COLUMNS, added)
}

/// A pair file's `id`, `family` and [`PAIR_COLUMNS`].
pub fn pair_cells(id: &str, family: &str, pair: &Pair) -> Vec<String> {
    [id.cell(), family.cell()]
        .into_iter()
        .chain(pair.numbers().as_flattened().iter().map(Field::cell))
        .collect()
}
