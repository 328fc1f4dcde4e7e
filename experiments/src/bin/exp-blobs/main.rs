//! The tutorial's world of blobs, and what a wrong ellipse test does to its history.

mod figures;
mod flags;
mod history;
mod measure;
mod page;
mod rules;
mod series;
#[cfg(test)]
mod tests;
mod touch;

use std::process::ExitCode;

const QUESTION: &str = "What remains of the blobs, and does a wrong collision test change it?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("blobs", QUESTION, |options, flags| {
        let measured = measure::measure(options, &flags)?;
        page::page(&measured, options, &flags)
    })
}
