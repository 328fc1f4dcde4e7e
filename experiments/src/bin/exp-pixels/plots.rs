//! The figures of the report.

use std::cmp::Reverse;

use ellipse_lab::report::{Axis, Chart, Figure, figure, words};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::score::plotted;
use ellipse_lab_experiments::shared::verdict_map::{COLLISION_KEY, MapRow, TRUTH, grid};

use crate::measure::{DeepestMiss, MAP_SIDE, SOLVERS};
use crate::misses::Misses;

/// The rows of the opening picture. More would be too tall for a phone.
const OPENING_ROWS: usize = 2;

/// The maps in which the classic recipe is most often wrong, beside the truth.
pub fn worst_maps(deepest: &[DeepestMiss]) -> Result<Figure, Failure> {
    let mut worst: Vec<&DeepestMiss> = deepest.iter().collect();
    worst.sort_by_key(|miss| Reverse(miss.maps[0].not_right()));
    worst.truncate(OPENING_ROWS);
    maps("Some of the recipe's worst cases", worst, &SOLVERS[..1])
}

/// Every solver's maps around each kind's deepest miss.
pub fn all_maps(deepest: &[DeepestMiss]) -> Result<Figure, Failure> {
    maps("Around the recipe's deepest miss for each kind of pair", deepest, &SOLVERS)
}

/// `solvers` are the first of [`SOLVERS`].
fn maps<'a>(
    title: &str,
    misses: impl IntoIterator<Item = &'a DeepestMiss>,
    solvers: &[&str],
) -> Result<Figure, Failure> {
    let row = |miss: &'a DeepestMiss| MapRow {
        label: format!("{}: a miss {} pixels deep", miss.kind.title(), words::number(miss.depth)),
        pair: miss.pair,
        maps: [&miss.truth].into_iter().chain(&miss.maps[..solvers.len()]).collect(),
    };
    let rows: Vec<MapRow> = misses.into_iter().map(row).collect();
    let explanation = format!(
        "Each map shows the answer as one ellipse's centre (the dot) moves over {MAP_SIDE} by \
         {MAP_SIDE} pixels. The sketch shows the pair as it is in the middle of the map."
    );
    let columns = [&[TRUTH], solvers].concat();
    Ok(grid(&columns, COLLISION_KEY, &rows).svg(title, &explanation)?)
}

/// The share of the collisions that are missed at each depth or more.
pub fn depths(rows: &[Misses]) -> Result<Figure, Failure> {
    let mut chart = Chart::new(
        "",
        Axis::log("depth of the overlap, in pixels").range(0.1, 200.0),
        Axis::log("share of all collisions that are missed and at least this deep").percent(),
    );
    for row in rows.iter().filter(|row| !row.misses.is_empty()) {
        let depths = (-8..=18).map(|step| libm::exp10(f64::from(step) / 8.0));
        let points = depths.map(|depth| [depth, plotted(row.missed_by(depth))]);
        chart = chart.line(row.kind.label(), points);
    }
    let explanation = "There is one line for each kind of pair on which the recipe missed a \
                       collision. A line ends near the deepest miss of its kind.";
    Ok(figure("How deep the recipe's misses are", explanation, 1, &[chart])?)
}
