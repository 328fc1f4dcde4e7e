//! How round must two ellipses be for the sum of their radii along the line of centres to do?

mod measure;
mod page;
mod reach;
mod regions;

use std::process::ExitCode;

const QUESTION: &str = "Is radius-sum fine for near-circles?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("aspect", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
