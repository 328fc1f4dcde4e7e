//! Does a solver's answer survive moving, scaling and swapping the pair?

mod extremes;
mod invariance;
mod measure;
mod page;
mod plots;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Does the answer survive moving, scaling and swapping?";

const EXPERIMENT: Experiment = Experiment {
    name: "conditioning",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
