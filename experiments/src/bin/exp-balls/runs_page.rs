//! The page's table and plots of the four runs.

use ellipse_lab::format::{Field, Table};
use ellipse_lab::report::words::{count, number};
use ellipse_lab::report::{Axis, Chart, Figure, Page, figure};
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

const MEASURES: [Column; 10] = [
    ("balls at the end", |totals| count(totals.balls as u64)),
    ("largest relative change in energy at any time", |totals| number(totals.worst_drift)),
    ("relative change in energy at the end", |totals| number(totals.energy_drift)),
    ("largest relative change in momentum in a collision", |totals| number(totals.momentum_error)),
    ("collisions of balls that were already moving apart", |totals| {
        format!("{} of {}", count(totals.parting), count(totals.exchanges))
    }),
    ("most frames in a row that such a pair collides", |totals| count(totals.longest_cling.into())),
    ("frames that end with an overlap", |totals| count(totals.frames_overlapping.into())),
    ("deepest overlap, in pixels", |totals| number(totals.deepest_overlap)),
    ("times that a ball ends a frame partly in a wall", |totals| count(totals.through_walls)),
    ("greatest depth in a wall, in pixels", |totals| number(totals.deepest_in_wall)),
];

pub fn name(run: &History) -> String {
    let gravity = if run.arena.gravity > 0.0 { "with gravity" } else { "no gravity" };
    format!("{}, {gravity}", run.rules.label())
}

fn chart(runs: &[History], title: &str, y: Axis, value: fn(&Totals) -> f64) -> Chart {
    runs.iter().fold(Chart::new(title, Axis::linear("frame"), y), |chart, run| {
        chart.line(&name(run), run.trace.iter().map(|totals| [totals.frame.into(), value(totals)]))
    })
}

pub fn energy_plot(runs: &[History]) -> Result<Figure, Failure> {
    let change = Axis::linear("change in the total energy").percent();
    let largest = Axis::log("largest relative change so far");
    let charts = [
        chart(runs, "On a linear scale", change, |totals| totals.energy_drift),
        chart(runs, "On a logarithmic scale", largest, |totals| totals.worst_drift),
    ];
    let explanation = "A run that conserves energy stays at 0% on the linear scale, where such \
                       runs hide each other. The logarithmic scale shows their rounding errors.";
    Ok(figure("How the energy changes during each run", explanation, 2, &charts)?)
}

pub fn faults_plot(runs: &[History]) -> Result<Figure, Failure> {
    let frames = Axis::linear("frames that ended with an overlap");
    let bounces = Axis::linear("collisions of balls already moving apart");
    let charts = [
        chart(runs, "Overlaps", frames, |totals| totals.frames_overlapping.into()),
        chart(runs, "Wrong bounces", bounces, |totals| totals.parting as f64),
    ];
    let explanation = "Each line is a running total since the start of the run.";
    Ok(figure("How the faults add up during each run", explanation, 2, &charts)?)
}

pub fn add_table(page: &mut Page, runs: &[History]) {
    let mut shown = Table::new(["measure".to_owned()].into_iter().chain(runs.iter().map(name)));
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
    page.heading("The four runs side by side")
        .text(
            "Each column is one run, of the tutorial's simulation or of ours. A relative change is \
             a fraction of the whole, so -0.5 would mean that half is lost. The last two rows \
             concern balls that were pushed into a wall when they were moved apart from another \
             ball.",
        )
        .table(&shown)
        .csv("summary.csv", &table(|run| std::slice::from_ref(&run.totals)))
        .csv("trace.csv", &table(|run| &run.trace));
}
