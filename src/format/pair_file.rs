//! Pair files as they are written.

use super::{FINDING_COLUMNS, Field, Table, failures, finding_cells};
use crate::query::{Pairs, Query};
use crate::shape::Pair;
use crate::study::{Example, HuntResults, Results};

/// The columns of a pair file after `id` and `family`.
pub const PAIR_COLUMNS: [&str; 12] =
    ["x1", "y1", "a1", "b1", "ux1", "uy1", "x2", "y2", "a2", "b2", "ux2", "uy2"];

/// The pair of an example from a study of pairs.
pub fn pair_from(example: &Example) -> Option<Pair> {
    Pair::from_numbers(example.numbers().as_chunks().0.try_into().ok()?).ok()
}

/// failures.csv for ellipse pairs:
/// a pair file, with each pair's depth and its distance from contact in ulps.
pub fn pair_failures(results: &Results) -> Table {
    failures(results, &PAIR_COLUMNS, &["depth", "ulps"], |example| {
        let truth = pair_from(example).and_then(|pair| Pairs::truth(&pair).ok());
        let analysis = truth.as_ref().map(|truth| truth.analysis());
        let depth = analysis.and_then(|analysis| analysis.depth().ok()).map(|depth| depth.length);
        let ulps = analysis
            .and_then(|analysis| analysis.ulps().ok())
            .map(|ulps| ulps / results.setup().ulp_scale);
        vec![depth.cell(), ulps.cell()]
    })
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
    let header = [&["id", "family"][..], &PAIR_COLUMNS, &["fault", "gap"], &FINDING_COLUMNS];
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
        ];
        table.push_cells(cells.concat());
    }
    table
}
