//! The animation, the plots and the tables.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, count, number};
use ellipse_lab::report::{Axis, Chart, Colour, Figure, Page, figure};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::animation::{Film, Sprite, animate};

use crate::flags::Flags;
use crate::history::History;
use crate::rules::{Blob, Kind};
use crate::series::{Series, alive, largest, median};

pub fn add_animation(page: &mut Page, all: &[Series], flags: &Flags, frames: u32) {
    let sprite = |blob: &Blob| Sprite {
        centre: blob.position,
        axes: if blob.alive { blob.axes() } else { [0.0; 2] },
        colour: match blob.kind {
            Kind::Blue => Colour(0x332288),
            Kind::Red => Colour(0xd55e00),
            Kind::Green => Colour(0x66ccaa),
        },
    };
    let differing = |world: &usize| {
        all[1]
            .truth
            .as_ref()
            .map_or(0, |truth| all[1].runs[*world].differences(&truth[*world]).iter().sum())
    };
    let world = (0..all[0].runs.len()).max_by_key(differing).unwrap_or(0);
    let size = [flags.width, flags.height].map(f64::from);
    let panel = |series: &Series| {
        let snapshots = series.runs[world].snapshots.iter();
        let film: Film = snapshots.map(|(_, blobs)| blobs.iter().map(sprite).collect()).collect();
        animate(&film, size, Figure::PANEL_WIDTH, 15.0).titled(series.name)
    };
    let explanation = format!(
        "Each panel replays the {} frames of world {world}, the world whose outcome {} changes \
         most. Blue blobs are dark, red blobs are orange-red and green blobs are pale.",
        count(frames.into()),
        all[1].name
    );
    let figure =
        Figure::new("One world under each collision test", &explanation, all.iter().map(panel));
    page.folded("An animation of one world under each test", |page| {
        page.figure("animation.svg", "Blobs that wander and eat each other", figure);
    });

    let mut trace = Table::new(["test", "world", "frame", "blues", "reds", "greens", "largest"]);
    for series in all {
        for (frame, blobs) in &series.runs[world].snapshots {
            let [blues, reds, greens] = Kind::ALL.map(|kind| alive(blobs, kind));
            trace.push(&[&series.name, &world, frame, &blues, &reds, &greens, &largest(blobs)]);
        }
    }
    page.csv("trace.csv", &trace);
}

/// The share of the worlds that have diverged, against the frame.
pub fn divergence_plot(ellipses: &[Series], frames: u32) -> Result<Figure, Failure> {
    let y = Axis::linear("share of the worlds that have diverged").percent().range(0.0, 1.0);
    let mut chart = Chart::new("", Axis::log("frame").range(1.0, frames.into()), y);
    for series in ellipses {
        let departures = series.departures();
        let share = |frame: f64| {
            departures.partition_point(|&left| left <= frame) as f64 / series.runs.len() as f64
        };
        let at = (0..=30).map(|step| libm::pow(frames.into(), f64::from(step) / 30.0));
        chart = chart.line(series.name, at.map(|frame| [frame, share(frame)]));
    }
    let explanation = "A world has diverged once any blob has had a different size than it has \
                       with exact collisions. It may still end with the same outcome.";
    Ok(figure("How soon each test changes the simulation", explanation, 1, &[chart])?)
}

fn mean(series: &Series, value: impl Fn(&History) -> f64) -> f64 {
    series.runs.iter().map(value).sum::<f64>() / series.runs.len() as f64
}

pub fn add_survivors(page: &mut Page, all: &[Series], frames: u32) -> Result<(), Failure> {
    let mut shown = Table::new([
        "test",
        "blues alive",
        "reds alive",
        "greens alive",
        "largest size, in pixels",
    ]);
    let mut chart = Chart::new(
        "",
        Axis::linear("frame"),
        Axis::linear("blobs alive, averaged over the worlds"),
    );
    for series in all {
        let counts = Kind::ALL
            .map(|kind| format!("{:.1}", mean(series, |run| alive(&run.blobs, kind) as f64)));
        let size = number(mean(series, |run| largest(&run.blobs)));
        shown.push_cells([code(series.name)].into_iter().chain(counts).chain([size]));
        let living = |at: usize| {
            mean(series, |run| run.snapshots[at].1.iter().filter(|blob| blob.alive).count() as f64)
        };
        let snapshots = series.runs[0].snapshots.iter().enumerate();
        chart = chart
            .line(series.name, snapshots.map(|(at, (frame, _))| [f64::from(*frame), living(at)]));
    }
    let explanation = "Where the tests give nearly the same average, their lines coincide.";
    let plot = figure("The number of blobs over time", explanation, 1, &[chart])?;
    page.heading("The survivors under each test")
        .text(&format!(
            "The table shows what is left after {} frames, averaged over the worlds. The row \
             `circles` has the video's round blobs, and the other rows have ellipses.",
            count(frames.into())
        ))
        .table(&shown)
        .figure("survivors.svg", "The average number of living blobs against the frame", plot);
    Ok(())
}

/// A column for each solver, with its wrong answers and what they change.
pub fn mistakes_table(ellipses: &[Series]) -> Table {
    type Row = (&'static str, fn(&Series) -> String);
    fn differing(series: &Series, which: usize) -> String {
        let total: usize =
            series.beside_truth().map(|(run, truth)| run.differences(truth)[which]).sum();
        number(total as f64 / series.runs.len() as f64)
    }
    let rows: [Row; 7] = [
        ("true contacts", |series| count(series.total(|run| run.mistakes.contacts))),
        ("contacts missed", |series| count(series.total(|run| run.mistakes.missed))),
        ("contacts invented", |series| count(series.total(|run| run.mistakes.invented))),
        ("pairs with no answer", |series| count(series.total(|run| run.mistakes.failed))),
        ("median frame at which a world diverges, if it does", |series| {
            median(series.departures().into_iter())
        }),
        ("blobs per world that wrongly survive or wrongly die", |series| differing(series, 0)),
        ("blobs per world that survive with the wrong size", |series| differing(series, 1)),
    ];
    let names = ellipses.iter().map(|series| code(series.name));
    let mut table = Table::new(["measure".to_owned()].into_iter().chain(names));
    for (measure, value) in rows {
        table.push_cells([measure.to_owned()].into_iter().chain(ellipses.iter().map(value)));
    }
    table
}
