//! A small experiment to copy. docs/guide/extending.md has the steps.

mod measure;
mod page;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Do bounding circles give more false hits on longer ellipses?";

const EXPERIMENT: Experiment = Experiment {
    name: "template",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
