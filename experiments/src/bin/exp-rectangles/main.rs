//! Does an ellipse hit a rectangle when it holds one of its corners?

mod claims;
mod measure;
mod methods;
mod page;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Does testing the four corners find an ellipse against a rectangle?";

const EXPERIMENT: Experiment = Experiment {
    name: "rectangles",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
