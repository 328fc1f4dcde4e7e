//! Pair files as they are written.

use super::summary::{Cells, failures_with};
use super::{FINDING_COLUMNS, Field, Table, finding_cells};
use crate::query::{Pairs, Query};
use crate::shape::{Ellipse, Pair};
use crate::study::{Example, HuntResults, Results};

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

/// The pair of an example from a study of pairs.
pub fn pair_from(example: &Example) -> Option<Pair> {
    let pair = Pair::from_numbers(example.numbers().as_chunks().0.try_into().ok()?).ok()?;
    let turned = |ellipse: Ellipse, angle: Option<f64>| {
        angle.map_or(Some(ellipse), |angle| ellipse.with_angle(angle).ok())
    };
    let [first, second] = example.given_angles();
    Some(Pair::new(turned(pair.first, first)?, turned(pair.second, second)?))
}

/// failures.csv for ellipse pairs:
/// a pair file, with each pair's depth and its distance from contact in ulps.
pub fn pair_failures(results: &Results) -> Table {
    let measures = |example: &Example| {
        let truth = pair_from(example).and_then(|pair| Pairs::truth(&pair).ok());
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

/// What `hunt` prints: a pair file with the rows `simplest` and `worst`, or else `failure`.
pub fn hunt_table(results: &HuntResults) -> Table {
    let header =
        [&["id", "family"][..], &PAIR_COLUMNS, &["fault", "gap"], &FINDING_COLUMNS, &ANGLE_COLUMNS];
    let mut table = Table::new(header.concat());
    let failure = results.failure.as_ref().filter(|_| results.worst.is_none());
    let rows = [
        ("simplest", results.simplest.as_ref()),
        ("worst", results.worst.as_ref()),
        ("failure", failure),
    ];
    for (id, counterexample) in rows {
        let Some(wrong) = counterexample else { continue };
        let [said, truth] = wrong.words();
        let cells = [
            pair_cells(id, "hunt", &wrong.pair),
            vec![wrong.fault.name().cell(), wrong.gap.cell()],
            finding_cells(&said, &truth, Some(wrong.grade)),
            angle_cells(wrong.pair.given_angles()),
        ];
        table.push_cells(cells.concat());
    }
    table
}
