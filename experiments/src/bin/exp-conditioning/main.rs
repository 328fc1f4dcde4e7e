//! Does a solver's answer survive moving, scaling and swapping the pair?

mod invariance;
mod measure;
mod page;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

const QUESTION: &str = "Does the answer survive moving, scaling and swapping?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("conditioning", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
