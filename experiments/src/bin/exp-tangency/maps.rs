//! The maps, as pictures and as a table.

use ellipse_lab::format::Table;
use ellipse_lab::report::maps::Grid;
use ellipse_lab::report::words;
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::verdict_map::{Pixel, VerdictMap, grid};

use crate::contact::Side;
use crate::measure::{MappedScene, Measured, Zoom};

/// The solvers, and the scenes and zooms, of the small picture.
const POSTER: [&str; 5] = ["radius-sum", "ferrari-classic", "ferrari", "companion", "certified"];
const POSTER_ROWS: [(&str, i32); 2] = [("outside", 0), ("abreast", 27)];

/// One scene: each of its solvers at each zoom.
pub fn picture(
    mapped: &MappedScene,
    side_length: usize,
) -> Result<ellipse_lab::report::Figure, Failure> {
    let mut grid = beside_the_truth(mapped.solvers, mapped.scene.side);
    for zoom in &mapped.zooms {
        add_row(&mut grid, &label(zoom), mapped, zoom, mapped.solvers);
    }
    Ok(grid.figure(mapped.scene.title, &explanation(side_length))?)
}

/// The small picture, which the project's README shows too.
pub fn poster(measured: &Measured) -> Result<ellipse_lab::report::Figure, Failure> {
    let mut grid = beside_the_truth(&POSTER, Side::Outside);
    for mapped in &measured.scenes {
        for zoom in &mapped.zooms {
            if POSTER_ROWS.contains(&(mapped.scene.name, zoom.power)) {
                let label = format!("{}. {}", mapped.scene.title, label(zoom));
                add_row(&mut grid, &label, mapped, zoom, &POSTER);
            }
        }
    }
    let title = "Do these two ellipses collide? Five methods beside the truth";
    Ok(grid.figure(title, &explanation(measured.side_length))?)
}

pub fn table(scenes: &[MappedScene]) -> Table {
    let mut table =
        Table::new(["scene", "step", "solver", "pixels", "meeting", "missed", "false", "failed"]);
    for mapped in scenes {
        for zoom in &mapped.zooms {
            let meeting = zoom.truths.iter().filter(|&&truth| truth).count();
            for (solver, map) in mapped.solvers.iter().zip(&zoom.maps) {
                table.push(&[
                    &mapped.scene.name,
                    &zoom.step,
                    solver,
                    &zoom.truths.len(),
                    &meeting,
                    &map.count(Pixel::Missed),
                    &map.count(Pixel::False),
                    &map.count(Pixel::Failed),
                ]);
            }
        }
    }
    table
}

fn beside_the_truth(solvers: &[&str], side: Side) -> Grid {
    let key = match side {
        Side::Outside => ["apart", "colliding"],
        Side::Inside => ["clear inside", "outlines meet"],
    };
    grid(["the truth"].iter().chain(solvers).copied(), key)
}

/// Adds the truth, and the maps of the solvers that are `shown`.
fn add_row(grid: &mut Grid, label: &str, mapped: &MappedScene, zoom: &Zoom, shown: &[&str]) {
    let mut panels = vec![VerdictMap::panel_of_truth(&zoom.truths)];
    for (solver, map) in mapped.solvers.iter().zip(&zoom.maps) {
        if shown.contains(solver) {
            panels.push(map.panel());
        }
    }
    grid.row(label, mapped.pair, panels);
}

fn label(zoom: &Zoom) -> String {
    match zoom.power {
        0 => format!("One pixel is one f64 ({})", words::number(zoom.step)),
        _ => format!("One pixel is {}", words::number(zoom.step)),
    }
}

fn explanation(side_length: usize) -> String {
    format!(
        "Each square is {side_length} by {side_length} places for the small ellipse's centre, \
         around a contact."
    )
}
