//! The tutorial's world of blobs, and what a wrong ellipse test does to its history.

use std::process::ExitCode;

use ellipse_lab_experiments::worlds::blobs;

const QUESTION: &str = "What remains of the blobs, and does a wrong collision test change it?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("blobs", QUESTION, |options, flags| {
        blobs::report(QUESTION, options, &flags)
    })
}
