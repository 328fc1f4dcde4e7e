//! The page's section on the four runs.

use ellipse_lab::format::{Field, Table};
use ellipse_lab::report::words::{count, number};
use ellipse_lab::report::{Axis, Chart, Page, figure};
use ellipse_lab_experiments::Failure;

use crate::history::{History, Totals};

type Column = (&'static str, fn(&Totals) -> String);

const COLUMNS: [Column; 13] = [
    ("frame", |totals| totals.frame.cell()),
    ("balls", |totals| totals.balls.cell()),
    ("energy_drift", |totals| totals.energy_drift.cell()),
    ("worst_drift", |totals| totals.worst_drift.cell()),
    ("momentum_error", |totals| totals.momentum_error.cell()),
    ("exchanges", |totals| totals.exchanges.cell()),
    ("parting", |totals| totals.parting.cell()),
    ("longest_cling", |totals| totals.longest_cling.cell()),
    ("frames_overlapping", |totals| totals.frames_overlapping.cell()),
    ("deepest_overlap", |totals| totals.deepest_overlap.cell()),
    ("through_walls", |totals| totals.through_walls.cell()),
    ("deepest_in_wall", |totals| totals.deepest_in_wall.cell()),
    ("lost", |totals| totals.lost.cell()),
];

const MEASURES: [Column; 9] = [
    ("balls at the end", |totals| count(totals.balls as u64)),
    ("energy drift at the end", |totals| number(totals.energy_drift)),
    ("largest change of momentum in a collision", |totals| number(totals.momentum_error)),
    ("collisions between balls already parting", |totals| {
        format!("{} of {}", count(totals.parting), count(totals.exchanges))
    }),
    ("most frames in a row that such a pair collides", |totals| count(totals.longest_cling.into())),
    ("frames that end with an overlap", |totals| count(totals.frames_overlapping.into())),
    ("deepest overlap, pixels", |totals| number(totals.deepest_overlap)),
    ("times a ball ends a frame in a wall", |totals| count(totals.through_walls)),
    ("deepest in a wall, pixels", |totals| number(totals.deepest_in_wall)),
];

pub fn name(run: &History) -> String {
    format!(
        "{}, {}",
        run.rules.name(),
        if run.arena.gravity > 0.0 { "with gravity" } else { "no gravity" }
    )
}

pub fn add_measures(page: &mut Page, runs: &[History]) -> Result<(), Failure> {
    let mut shown = Table::new([String::new()].into_iter().chain(runs.iter().map(name)));
    for (measure, value) in MEASURES {
        shown.push_cells(
            [measure.to_owned()].into_iter().chain(runs.iter().map(|run| value(&run.totals))),
        );
    }
    let table = |rows: fn(&History) -> &[Totals]| {
        let mut table =
            Table::new(["world", "gravity"].into_iter().chain(COLUMNS.map(|(name, _)| name)));
        for (run, totals) in
            runs.iter().flat_map(|run| rows(run).iter().map(move |totals| (run, totals)))
        {
            let keys = [run.rules.name().cell(), run.arena.gravity.cell()];
            table.push_cells(keys.into_iter().chain(COLUMNS.map(|(_, value)| value(totals))));
        }
        table
    };
    let chart = |title: &str, y: Axis, value: fn(&Totals) -> f64| {
        runs.iter().fold(Chart::new(title, Axis::linear("frame"), y), |chart, run| {
            chart.line(
                &name(run),
                run.trace.iter().map(|totals| [totals.frame.into(), value(totals)]),
            )
        })
    };
    let charts = [
        chart("Energy", Axis::linear("drift").percent(), |totals| totals.energy_drift),
        chart("Energy, on a log scale", Axis::log("largest drift so far"), |totals| {
            totals.worst_drift
        }),
        chart("Overlap", Axis::linear("frames that ended with one"), |totals| {
            totals.frames_overlapping.into()
        }),
        chart("Collisions of parting balls", Axis::linear("so far"), |totals| {
            totals.parting as f64
        }),
    ];
    page.heading("What each run conserves, and what it leaves")
        .table(&shown)
        .figure(
            "drift.svg",
            "Energy, overlap and sticking over time",
            figure("The four runs over time", "", 2, &charts)?,
        )
        .csv("summary.csv", &table(|run| std::slice::from_ref(&run.totals)))
        .csv("trace.csv", &table(|run| &run.trace));
    Ok(())
}
