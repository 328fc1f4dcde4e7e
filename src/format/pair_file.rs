//! Pair files as they are written.

use super::summary::{Cells, QUARTIC_COLUMNS, failures_with};
use super::{Field, Table};
use crate::query::distance_and_ulps;
use crate::shape::ShapePair;
use crate::study::{Example, Kind, Results};

/// The columns of a pair file after `id` and `family`.
pub const PAIR_COLUMNS: [&str; 12] =
    ["x1", "y1", "a1", "b1", "ux1", "uy1", "x2", "y2", "a2", "b2", "ux2", "uy2"];

/// The same for pairs of ellipsoids.
pub const ELLIPSOID_PAIR_COLUMNS: [&str; 20] = [
    "x1", "y1", "z1", "a1", "b1", "c1", "qw1", "qx1", "qy1", "qz1", "x2", "y2", "z2", "a2", "b2",
    "c2", "qw2", "qx2", "qy2", "qz2",
];

/// The last columns of a table of pairs: the angle that each ellipse was
/// [given](crate::Ellipse::given_angle), if any. A direction does not show whole turns, and a
/// counterexample must reach a program again as it did the first time.
pub(crate) const ANGLE_COLUMNS: [&str; 2] = ["given_theta1", "given_theta2"];

/// The cells of [`ANGLE_COLUMNS`].
pub(crate) fn angle_cells(angles: [Option<f64>; 2]) -> Vec<String> {
    angles.iter().map(Field::cell).collect()
}

/// The columns of a case's numbers, and those of its given angles if it can have any.
pub(crate) fn case_columns(kind: &Kind) -> [&'static [&'static str]; 2] {
    match kind {
        _ if *kind == Kind::QUARTICS => [&QUARTIC_COLUMNS, &[]],
        _ if *kind == Kind::ELLIPSOIDS => [&ELLIPSOID_PAIR_COLUMNS, &[]],
        _ => [&PAIR_COLUMNS, &ANGLE_COLUMNS],
    }
}

/// failures.csv for ellipse pairs:
/// a pair file, with each pair's depth and its distance from contact in ulps.
pub fn pair_failures(results: &Results) -> Table {
    shape_failures(results, &Kind::PAIRS)
}

/// The same for pairs of ellipsoids.
pub fn ellipsoid_failures(results: &Results) -> Table {
    shape_failures(results, &Kind::ELLIPSOIDS)
}

pub(crate) fn shape_failures(results: &Results, kind: &Kind) -> Table {
    let measures = |example: &Example| {
        let [distance, ulps] = example.shapes().map_or([None; 2], |it| distance_and_ulps(&it));
        vec![distance.map(f64::abs).cell(), ulps.map(|it| it / results.setup().ulp_scale).cell()]
    };
    let [numbers, of_angles] = case_columns(kind);
    let angles =
        |example: &Example| angle_cells(example.given_angles())[..of_angles.len()].to_vec();
    let added = [(&["depth", "ulps"][..], &measures as Cells), (of_angles, &angles)];
    failures_with(results, numbers, added)
}

/// A pair file's `id` and `family`, and then its [`PAIR_COLUMNS`] or [`ELLIPSOID_PAIR_COLUMNS`].
pub fn pair_cells(id: &str, family: &str, pair: &impl ShapePair) -> Vec<String> {
    let numbers = pair.both();
    let numbers = numbers.iter().flat_map(AsRef::as_ref).map(Field::cell);
    [id.cell(), family.cell()].into_iter().chain(numbers).collect()
}
