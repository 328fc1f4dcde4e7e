//! Closed form or eigenvalues? Quartic solvers against the exact roots.

mod answer;
mod measure;
mod page;
mod peers;
mod plot;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Closed form or eigenvalues?";

const EXPERIMENT: Experiment = Experiment {
    name: "quartics",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
