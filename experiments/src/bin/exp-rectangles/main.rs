//! Does an ellipse hit a rectangle when it holds one of its corners?

mod measure;
mod methods;
mod page;

use std::process::ExitCode;

const QUESTION: &str = "Does testing the four corners find an ellipse against a rectangle?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("rectangles", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
