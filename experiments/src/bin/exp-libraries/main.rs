//! How right are real libraries' ellipse tests? A worked example of plugging other programs in.

mod measure;
mod page;
mod points_and_area;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

const QUESTION: &str = "How right are eunoia, and the usual shapely and scipy tests?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("libraries", QUESTION, |options, flags| {
        let measured = measure::measure(options, &flags)?;
        page::page(&measured, options)
    })
}
