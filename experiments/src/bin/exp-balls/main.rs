//! The tutorial's bouncing balls, beside a sound version.

mod body;
mod broad;
mod flags;
mod history;
mod measure;
mod page;
mod probes;
mod probes_page;
mod rules;
mod runs_page;
mod sound;
mod taught;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

const QUESTION: &str = "Are the tutorial's bouncing balls perfect?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("balls", QUESTION, |options, flags| {
        let measured = measure::measure(options, &flags)?;
        page::page(&measured, options, &flags)
    })
}
