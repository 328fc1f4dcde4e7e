//! Pair files as they are written.

use super::{Field, Table, failures};
use crate::query::{Pairs, Query};
use crate::shape::Pair;
use crate::study::{Example, Results};

/// The columns of a pair file after `id` and `family`.
pub const PAIR_COLUMNS: [&str; 12] =
    ["x1", "y1", "a1", "b1", "ux1", "uy1", "x2", "y2", "a2", "b2", "ux2", "uy2"];

/// The pair of an example from a study of pairs.
pub(crate) fn pair_from(example: &Example) -> Option<Pair> {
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
