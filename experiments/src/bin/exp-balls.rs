//! The tutorial's bouncing balls, beside a sound version.

use std::process::ExitCode;

use ellipse_lab_experiments::worlds::balls;

const QUESTION: &str = "Are the tutorial's bouncing balls perfect?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("balls", QUESTION, |options, flags| {
        balls::report(QUESTION, options, &flags)
    })
}
