//! A small experiment to copy. docs/extending.md has the steps.

mod measure;
mod page;

use std::process::ExitCode;

const QUESTION: &str = "Do bounding circles give more false hits on longer ellipses?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("template", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
