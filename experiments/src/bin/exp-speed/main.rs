//! How fast is each test, side by side, and what does being exact cost?

mod claims;
mod control;
mod family_times;
mod measure;
mod measures;
mod measures_page;
mod page;
mod plot;
mod shapes;
mod shapes_page;
mod tables;
mod targets;
mod terms;
#[cfg(test)]
mod tests;
mod wording;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "How fast is each test, and what does being exact cost?";

const EXPERIMENT: Experiment = Experiment {
    name: "speed",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
