//! The animation, the plots and the table of survivors.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, count, number, optional};
use ellipse_lab::report::{Axis, Chart, Colour, Page, figure};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::animation::{Film, Sprite, animate};

use crate::flags::Flags;
use crate::history::History;
use crate::rules::{Blob, Kind};
use crate::series::{Series, alive, largest};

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
    let film = |series: &Series| {
        series.runs[world]
            .snapshots
            .iter()
            .map(|(_, blobs)| blobs.iter().map(sprite).collect())
            .collect()
    };
    let films: Vec<Film> = all.iter().map(film).collect();
    let titled: Vec<_> = all.iter().map(|series| series.name.to_owned()).zip(&films).collect();
    let caption = format!(
        "All {} frames of world {world}, whose ending {} changes most. Blues are dark, reds are \
         orange-red and greens are pale.",
        count(frames.into()),
        all[1].name
    );
    let size = [flags.width, flags.height].map(f64::from);
    page.figure(
        "animation.svg",
        "One world under each test",
        animate(&titled, size, 15.0, &caption),
    );

    let mut trace = Table::new(["test", "world", "frame", "blues", "reds", "greens", "largest"]);
    for series in all {
        for (frame, blobs) in &series.runs[world].snapshots {
            let [blues, reds, greens] = Kind::ALL.map(|kind| alive(blobs, kind));
            trace.push(&[&series.name, &world, frame, &blues, &reds, &greens, &largest(blobs)]);
        }
    }
    page.csv("trace.csv", &trace);
}

pub fn add_results(page: &mut Page, all: &[Series]) -> Result<(), Failure> {
    let mut shown = Table::new([
        "test",
        "blues",
        "reds",
        "greens",
        "largest size",
        "alive in only one",
        "alive in both, size differs",
    ]);
    let mut survivors =
        Chart::new("Blobs alive", Axis::linear("frame"), Axis::linear("mean over the worlds"));
    let mut parted = Chart::new(
        "Histories that have left the true one",
        Axis::log("frame"),
        Axis::linear("worlds").percent().range(0.0, 1.0),
    );
    for series in all {
        let mean = |value: &dyn Fn(&History) -> f64| {
            series.runs.iter().map(value).sum::<f64>() / series.runs.len() as f64
        };
        let differing = [0, 1].map(|which| {
            let total: usize =
                series.beside_truth().map(|(run, truth)| run.differences(truth)[which]).sum();
            optional(series.truth.as_ref().map(|truth| total as f64 / truth.len() as f64))
        });
        let counts =
            Kind::ALL.map(|kind| format!("{:.1}", mean(&|run| alive(&run.blobs, kind) as f64)));
        shown.push_cells(
            [code(series.name)]
                .into_iter()
                .chain(counts)
                .chain([number(mean(&|run| largest(&run.blobs)))])
                .chain(differing),
        );

        let frames: Vec<f64> =
            series.runs[0].snapshots.iter().map(|(frame, _)| f64::from(*frame)).collect();
        let living = |at: usize| {
            mean(&|run| run.snapshots[at].1.iter().filter(|blob| blob.alive).count() as f64)
        };
        survivors = survivors
            .line(series.name, frames.iter().enumerate().map(|(at, &frame)| [frame, living(at)]));
        if series.truth.is_some() {
            let departures = series.departures();
            let last = frames[frames.len() - 1];
            let share = |frame: f64| {
                departures.partition_point(|&left| left <= frame) as f64 / series.runs.len() as f64
            };
            parted = parted.line(
                series.name,
                (0..=30)
                    .map(|step| libm::pow(last, f64::from(step) / 30.0))
                    .map(|frame| [frame, share(frame)]),
            );
        }
    }
    page.heading("The survivors")
        .text(
            "Means over the worlds. The last two columns count blobs whose end differs from the \
             true history's.",
        )
        .table(&shown)
        .figure(
            "histories.svg",
            "Survivors and departures over time",
            figure("The worlds over time", "", 2, &[survivors, parted])?,
        );
    Ok(())
}
