//! The tutorial's bouncing balls, beside a sound version.

mod body;
mod broad;
mod history;
mod page;
mod probe_report;
mod probes;
mod rules;
mod sound;
mod taught;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

const QUESTION: &str = "Are the tutorial's bouncing balls perfect?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("balls", QUESTION, |options, flags| {
        page::report(QUESTION, options, &flags)
    })
}
