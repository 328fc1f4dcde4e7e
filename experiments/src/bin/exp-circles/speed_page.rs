//! The page's plot and section on speed.

use ellipse_lab::format::Table;
use ellipse_lab::report::{Axis, Chart, Claim, Figure, Page, colour_of, figure, words};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::sources;

use crate::measure::{DIMENSIONS, Timings};

/// The places of the methods in one dimension's [`Timings`].
const SQRT: usize = 0;
const SQUARES: usize = 1;
const HYPOT: usize = 2;
const CERTIFIED: usize = 3;

fn squares_are_faster(row: &Timings) -> bool {
    row[SQUARES].1.is_clearly_under(&row[SQRT].1)
}

fn over_squares(row: &Timings, method: usize) -> f64 {
    row[method].1.median / row[SQUARES].1.median
}

/// What `squares` saves, as the end of a sentence.
pub fn saving(timings: &[Timings]) -> String {
    let faster = timings.iter().filter(|row| squares_are_faster(row));
    match faster.map(|row| 1.0 - 1.0 / over_squares(row, SQRT)).reduce(f64::max) {
        Some(most) => format!("saves up to {} of the time", words::percent(most)),
        None => "is not clearly faster".to_owned(),
    }
}

pub fn plot(timings: &[Timings]) -> Result<Figure, Failure> {
    let times = || timings.iter().flatten().map(|(_, time)| time);
    let least = times().map(|time| time.low).fold(1.0, f64::min);
    let most = times().map(|time| time.high).fold(10.0, f64::max);
    let chart = |(dimension, timings): (&u32, &Timings)| {
        let names = || timings.iter().map(|(name, _)| *name);
        let x = Axis::log("nanoseconds per pair").range(least, most);
        let chart = Chart::new(&format!("{dimension} dimensions"), x, Axis::rows(names()));
        timings.iter().zip(0..).fold(chart, |chart, (&(name, time), row)| {
            let y = -f64::from(row);
            chart
                .span(colour_of(name, names()), y, [time.low, time.high], Some(time.median))
                .note(y, &words::number(time.median))
        })
    };
    let charts: Vec<Chart> = DIMENSIONS.iter().zip(timings).map(chart).collect();
    let explanation = "The dot and the number give the median time, and the bar spans the \
                       quartiles. The method hypot computes the distance without overflow.";
    Ok(figure("The time to test one pair of balls", explanation, charts.len(), &charts)?)
}

pub fn add_speed(page: &mut Page, timings: &[Timings]) {
    let rows = || DIMENSIONS.iter().zip(timings);
    let mut table = Table::new(["dimension", "method", "median_ns", "low_ns", "high_ns"]);
    for (dimension, timings) in rows() {
        for (name, time) in timings {
            table.push(&[dimension, name, &time.median, &time.low, &time.high]);
        }
    }
    let ratios =
        |method| words::list(timings.iter().map(|row| words::number(over_squares(row, method))));
    let faster: Vec<String> =
        rows().filter(|(_, row)| squares_are_faster(row)).map(|it| it.0.to_string()).collect();
    let word = match faster.len() {
        all if all == timings.len() => "holds in Rust".to_owned(),
        0 => "no clear difference in Rust".to_owned(),
        _ => format!("holds in Rust, in {} dimensions", words::list(faster)),
    };
    let evidence = format!(
        "in {} dimensions, `sqrt` takes {} times as long as `squares`",
        words::list(DIMENSIONS.map(|dimension| dimension.to_string())),
        ratios(SQRT)
    );
    let claim =
        Claim::new("Comparing squared distances saves a costly square root", &word, &evidence);
    page.heading("What the square root costs")
        .add_claim(claim.from_source(sources::BALLS_READERS))
        .text(&format!(
            "In the same dimensions, `hypot` takes {} times as long as `squares`. The exact test, \
             `certified`, takes {} times as long as `squares`.",
            ratios(HYPOT),
            ratios(CERTIFIED)
        ))
        .text(
            "We timed Rust code, and the costs in Flash may differ. The methods take turns on the \
             same shuffled list of random pairs. Times vary from round to round, so we call \
             `squares` faster only where the upper quartile of its times is below the lower \
             quartile for `sqrt`.",
        )
        .csv("timings.csv", &table);
}
