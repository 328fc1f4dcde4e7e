//! The page's section on times.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::count;
use ellipse_lab::report::{Axis, Chart, Page, colour_of, figure};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::targets;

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
        .text(targets::KEY)
        .table(&targets::table(&TARGETS, |it| speeds.times_as_fast(it.ours, it.rival)))
        .csv("timings.csv", &times);
    Ok(())
}
