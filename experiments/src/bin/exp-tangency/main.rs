//! What failure looks like: each solver's answer at every f64 around a contact.

mod contact;
mod maps;
mod measure;
mod page;
mod points;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "What do wrong answers look like near a contact?";

const EXPERIMENT: Experiment = Experiment {
    name: "tangency",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
