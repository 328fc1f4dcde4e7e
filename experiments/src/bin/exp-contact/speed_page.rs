//! The page's section on times.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, count};
use ellipse_lab::report::{Axis, Chart, Page, colour_of, figure};
use ellipse_lab_experiments::Failure;

use crate::speed::{NAMES, Speeds, TARGETS};

pub fn add_speed(page: &mut Page, speeds: &Speeds) -> Result<(), Failure> {
    let mut times = Table::new(["function", "median_ns", "low_ns", "high_ns"]);
    let mut chart = Chart::new("", Axis::log("nanoseconds per case"), Axis::rows(NAMES));
    for ((name, time), row) in NAMES.iter().zip(&speeds.0).zip(0..) {
        times.push(&[name, &time.median, &time.low, &time.high]);
        let is_ours = !name.starts_with("parry") && !name.starts_with("newton");
        let colour = colour_of(if is_ours { "certified" } else { "gjk" }, []);
        chart = chart
            .span(colour, -f64::from(row), [time.low, time.high], Some(time.median))
            .note(-f64::from(row), &count(time.median.round() as u64));
    }
    let title = "The time of each function";
    let explanation = "This project's functions are green, and the others are orange. The dot and \
                       the number at the right give the median time. A bar, mostly hidden by the \
                       dot, spans the middle half of the timings.";
    page.heading("Speed")
        .text(
            "We timed the functions in turns, on shuffled cases of the family `generic`. The \
             shapes were built before the clock started.",
        )
        .figure("speed.svg", title, figure(title, explanation, 1, &[chart])?)
        .text(
            "The table compares these times with the project's speed targets. \"Times as fast\" is \
             the rival's time divided by our function's time. A *floor* is the lowest ratio that \
             the project accepts, and an *aim* is a higher ratio that it works towards.",
        )
        .table(&targets(speeds))
        .csv("timings.csv", &times);
    Ok(())
}

fn targets(speeds: &Speeds) -> Table {
    let mut table = Table::new(["our function", "rival", "times as fast", "floor", "aim"]);
    for target in TARGETS {
        let ratio = speeds.times_as_fast(target.ours, target.rival);
        let judged =
            |level: f64| format!("{level}: {}", if ratio >= level { "met" } else { "missed" });
        table.push_cells([
            code(target.ours),
            if target.rival.contains(' ') { target.rival.to_owned() } else { code(target.rival) },
            format!("{ratio:.2}"),
            judged(target.floor),
            target.aim.map_or("-".to_owned(), judged),
        ]);
    }
    table
}
