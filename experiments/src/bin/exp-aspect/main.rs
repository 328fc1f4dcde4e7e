//! How round must two ellipses be for the sum of their radii along the line of centres to do?

mod hit_region;
mod measure;
mod page;
mod regions;
mod tables;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Is radius-sum fine for near-circles?";

const EXPERIMENT: Experiment = Experiment {
    name: "aspect",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
