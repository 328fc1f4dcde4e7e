//! The tables of the report.

use ellipse_lab::format::{Field, PAIR_COLUMNS, Table};
use ellipse_lab::report::words;
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::shared::score::plotted;

use crate::measure::{DeepestMiss, SOLVERS};
use crate::misses::Misses;
use crate::slide::Slide;

/// The CSV table of every solver on every family.
pub fn every_row(misses: &[Vec<Misses>], pairs: u64) -> Table {
    let mut table = Table::new([
        "solver",
        "cause",
        "pairs",
        "colliding_answered",
        "missed",
        "missed_by_a_pixel",
        "median_depth",
        "max_depth",
        "false",
        "failed",
        "slides",
        "flickering",
        "flickering_elsewhere",
        "flickers",
        "colliding_steps",
        "missed_steps",
        "failed_steps",
    ]);
    for (solver, rows) in SOLVERS.iter().zip(misses) {
        for row in rows {
            let [median_depth, max_depth] = row.depths();
            let [flickering, elsewhere] = row.flickering();
            let over_slides = |part: fn(&Slide) -> u64| row.slides.iter().map(part).sum::<u64>();
            table.push(&[
                solver,
                &row.kind.family().name(),
                &pairs,
                &row.colliding,
                &row.missed_by(0.0).count,
                &row.missed_by(1.0).count,
                &median_depth,
                &max_depth,
                &row.false_hits,
                &row.failed,
                &row.slides.len(),
                &flickering.count,
                &elsewhere.count,
                &over_slides(|slide| slide.flickers),
                &over_slides(|slide| slide.colliding),
                &over_slides(|slide| slide.missed),
                &over_slides(|slide| slide.failed),
            ]);
        }
    }
    table
}

/// Each cause's deepest miss, as a pair file.
pub fn deepest(deepest: &[DeepestMiss]) -> Table {
    let mut table = Table::new(["family"].into_iter().chain(PAIR_COLUMNS).chain(["depth"]));
    for miss in deepest {
        let mut cells = vec![miss.kind.family().name().to_owned()];
        cells.extend(miss.pair.numbers().as_flattened().iter().map(Field::cell));
        cells.push(miss.depth.cell());
        table.push_cells(cells);
    }
    table
}

/// The page's table of one solver's misses, with a row for each kind of pair.
pub fn misses_by_kind(rows: &[Misses]) -> Table {
    let mut table = Table::new([
        "kind of pair",
        "true collisions",
        "missed",
        "missed by a pixel or more",
        "median depth (pixels)",
        "greatest depth (pixels)",
    ]);
    for row in rows {
        let [missed, by_a_pixel] = [0.0, 1.0].map(|depth| with_share(row.missed_by(depth)));
        let [median, greatest] = row.depths().map(words::optional);
        let colliding = words::count(row.colliding);
        table.push(&[&row.kind.label(), &colliding, &missed, &by_a_pixel, &median, &greatest]);
    }
    table
}

/// The page's table of one solver's slides, with a row for each kind of pair.
pub fn slides_by_kind(rows: &[Misses]) -> Table {
    let mut table = Table::new([
        "kind of pair",
        "slides",
        "slides that flicker",
        "slides that flicker without the same-x step",
    ]);
    for row in rows {
        let [flickering, elsewhere] = row.flickering().map(with_share);
        let slides = words::count(row.slides.len() as u64);
        table.push(&[&row.kind.label(), &slides, &flickering, &elsewhere]);
    }
    table
}

/// The page's table of each solver's errors on all the kinds of pair together.
pub fn by_solver(misses: &[Vec<Misses>]) -> Table {
    let mut table = Table::new([
        "method",
        "missed collisions",
        "deepest miss (pixels)",
        "false collisions",
        "pairs with no answer",
        "slides that flicker",
    ]);
    for (solver, rows) in SOLVERS.iter().zip(misses) {
        let total = |part: fn(&Misses) -> u64| words::count(rows.iter().map(part).sum());
        table.push_cells([
            words::code(solver),
            total(|row| row.misses.len() as u64),
            words::optional(rows.iter().filter_map(|row| row.depths()[1]).reduce(f64::max)),
            total(|row| row.false_hits),
            total(|row| row.failed),
            total(|row| row.flickering()[0].count),
        ]);
    }
    table
}

/// A count and its share, for a table that has the denominator in a column of its own.
fn with_share(rate: Rate) -> String {
    match rate.count {
        0 => "0".to_owned(),
        count => format!("{} ({})", words::count(count), words::percent(plotted(rate))),
    }
}
