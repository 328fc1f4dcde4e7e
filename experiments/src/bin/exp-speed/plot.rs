//! The picture of each test's time beside its accuracy. A test has a row to itself, so no times can
//! make two labels collide.

use ellipse_lab::report::words::{count, nanoseconds, number};
use ellipse_lab::report::{Axis, Chart, Page, colour_of, figure};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::names::pooled;

use crate::measure::{COLLIDE, MANY, Measured, PEER};
use crate::wording::plain_name;

/// How right a test is, from best to worst.
const CLASSES: [&str; 3] = ["never wrong", "wrong only by rounding", "has defects"];

/// A thumbnail has room for only a few rows.
const IN_THUMBNAIL: [&str; 5] = [COLLIDE, PEER, "ferrari", "companion", "radius-sum"];

struct Row<'a> {
    name: &'a str,
    time: f64,
    /// Its place in [`CLASSES`].
    class: usize,
    worst_gap: Option<f64>,
}

pub fn add_plot(page: &mut Page, measured: &Measured) -> Result<(), Failure> {
    let mut rows = rows(measured);
    let with_gap = |chart: Chart, (row, place): (&Row, i32)| {
        chart.note(-f64::from(place), &row.worst_gap.map_or("none".to_owned(), number))
    };
    let full = rows.iter().zip(0..).fold(chart(&rows), with_gap);
    let title = "The time and accuracy of each test";
    let explanation = format!(
        "The marker shows the time for a yes or no on a random pair. The number at the far right \
         is the test's worst gap on {} mostly hard pairs. That is how far from touching its worst \
         mistake was, as a fraction of the pair's size.",
        count(pooled(&measured.accuracy, COLLIDE).total().counts.rate(Count::Defects).out_of)
    );
    page.figure("speed-and-gap.svg", title, figure(title, &explanation, 1, &[full])?);

    rows.retain(|row| IN_THUMBNAIL.contains(&row.name));
    let few = figure(title, "", 1, &[chart(&rows)])?;
    page.thumbnail(&few, &[0]);
    Ok(())
}

/// The tests from the most accurate to the least.
fn rows(measured: &Measured) -> Vec<Row<'_>> {
    let row = |name| {
        let total = pooled(&measured.accuracy, if name == MANY { COLLIDE } else { name }).total();
        let worst_gap = total.wrong_gaps.max();
        let has_defects = total.counts.rate(Count::Defects).count > 0;
        let class = if has_defects { 2 } else { usize::from(worst_gap.is_some()) };
        Row { name, time: measured.generic().median(name), class, worst_gap }
    };
    let mut rows: Vec<Row> = measured.accuracy.solvers().chain([MANY]).map(row).collect();
    let gap = |row: &Row| row.worst_gap.unwrap_or(-1.0);
    rows.sort_by(|one, other| gap(one).total_cmp(&gap(other)));
    rows
}

fn chart(rows: &[Row]) -> Chart {
    /// The axis is this many times as long as the longest bar, to leave room for that bar's label.
    const ROOM: f64 = 1.6;
    let times = || rows.iter().map(|row| row.time);
    let start = times().fold(1.0, f64::min);
    let longest = times().fold(10.0, f64::max);
    let ticks = [1, 100, 10_000].into_iter().filter(|&tick| tick as f64 <= 10.0 * longest);
    let x = Axis::log("nanoseconds per pair (log scale)")
        .range(start, start * libm::pow(longest / start, ROOM))
        .ticks(ticks.map(|tick| (tick as f64, count(tick))));
    let mut chart = Chart::new("", x, Axis::rows(rows.iter().map(|row| plain_name(row.name))));
    for (class, name) in CLASSES.into_iter().enumerate() {
        let own = rows.iter().zip(0..).filter(|(row, _)| row.class == class);
        let spots: Vec<[f64; 2]> = own.map(|(row, place)| [row.time, -f64::from(place)]).collect();
        for &[time, y] in &spots {
            chart = chart
                .span(colour_of(name, CLASSES), y, [start, time], None)
                .label([time, y], &nanoseconds(time));
        }
        chart = chart.dots(name, spots);
    }
    chart
}
