//! The maps, as pictures and as tables.

use ellipse_lab::format::Table;
use ellipse_lab::report::{Figure, words};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::verdict_map::{COLLISION_KEY, MapRow, Pixel, TRUTH, grid};

use crate::contact::{LARGE, Side};
use crate::measure::{MappedScene, Measured, Zoom};

/// The solvers, and the scenes and zooms, of the small picture. With the sketch of the pair, five
/// maps fill two lines on a phone.
const POSTER: [&str; 5] = ["radius-sum", "ferrari-classic", "ferrari", "companion", "certified"];
const POSTER_ROWS: [(&str, i32); 2] = [("outside", 0), ("abreast", 27)];

const OUTLINE_KEY: [&str; 5] = [
    "outlines apart",
    "outlines meet",
    "wrongly says apart",
    "wrongly says that they meet",
    "no answer",
];

/// One scene: each of its solvers at each zoom.
pub fn picture(mapped: &MappedScene, side_length: usize) -> Result<Figure, Failure> {
    let row = |zoom| MapRow {
        label: format!("In steps of {}", step(zoom)),
        pair: mapped.pair,
        maps: [&zoom.truth].into_iter().chain(&zoom.maps).collect(),
    };
    let rows: Vec<MapRow> = mapped.zooms.iter().map(row).collect();
    let key = match mapped.scene.side {
        Side::Outside => COLLISION_KEY,
        Side::Inside => OUTLINE_KEY,
    };
    let grid = grid(&[&[TRUTH], mapped.solvers].concat(), key, &rows);
    Ok(grid.svg(mapped.scene.title, &explanation(side_length))?)
}

/// The small picture, which the project's README shows too.
pub fn poster(measured: &Measured) -> Result<Figure, Failure> {
    let mut rows = Vec::new();
    for mapped in &measured.scenes {
        for zoom in &mapped.zooms {
            if POSTER_ROWS.contains(&(mapped.scene.name, zoom.power)) {
                let maps = mapped.solvers.iter().zip(&zoom.maps);
                let shown = maps.filter(|(solver, _)| POSTER.contains(solver));
                rows.push(MapRow {
                    label: format!("{}, in steps of {}", mapped.scene.title, step(zoom)),
                    pair: mapped.pair,
                    maps: shown.map(|(_, map)| map).collect(),
                });
            }
        }
    }
    let grid = grid(&POSTER, COLLISION_KEY, &rows);
    Ok(grid.svg("Do these two ellipses collide?", &explanation(measured.side_length))?)
}

/// The page's table of one scene: how many positions each solver gets wrong at each zoom.
pub fn wrong_answers(mapped: &MappedScene) -> Table {
    let steps = mapped.zooms.iter().map(|zoom| format!("step of {}", words::number(zoom.step)));
    let mut table = Table::new(["method".to_owned()].into_iter().chain(steps));
    for (place, solver) in mapped.solvers.iter().enumerate() {
        let wrong = mapped.zooms.iter().map(|zoom| words::count(zoom.maps[place].not_right()));
        table.push_cells([words::code(solver)].into_iter().chain(wrong));
    }
    table
}

/// The CSV table of every map.
pub fn table(measured: &Measured) -> Table {
    let mut table =
        Table::new(["scene", "step", "solver", "pixels", "meeting", "missed", "false", "failed"]);
    for mapped in &measured.scenes {
        for zoom in &mapped.zooms {
            for (solver, map) in mapped.solvers.iter().zip(&zoom.maps) {
                table.push(&[
                    &mapped.scene.name,
                    &zoom.step,
                    solver,
                    &measured.side_length.pow(2),
                    &zoom.truth.count(Pixel::Yes),
                    &map.count(Pixel::Missed),
                    &map.count(Pixel::False),
                    &map.count(Pixel::Failed),
                ]);
            }
        }
    }
    table
}

fn step(zoom: &Zoom) -> String {
    let least = if zoom.power == 0 { ", the smallest that f64 allows" } else { "" };
    format!("{} units{least}", words::number(zoom.step))
}

fn explanation(side_length: usize) -> String {
    format!(
        "Each map shows a method's answers as the small ellipse's centre (the dot) moves over \
         {side_length} by {side_length} positions around the contact. Pale colours are right \
         answers, and strong colours are wrong ones. The large ellipse is {} units long.",
        2.0 * LARGE[2]
    )
}
