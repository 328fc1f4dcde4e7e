//! Do the certified functions ever disagree with the reference? The two share no arithmetic.

mod distances;
mod functions;
mod measure;
mod page;
mod tables;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Do the certified functions ever disagree with the reference?";

const EXPERIMENT: Experiment = Experiment {
    name: "agreement",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
