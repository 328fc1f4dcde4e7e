//! Is there an epsilon that makes the classic recipe right, and what does a Newton polish buy?

mod figures;
mod measure;
mod page;
mod polish;
mod polish_page;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Would other tolerances fix the classic recipe?";

const EXPERIMENT: Experiment = Experiment {
    name: "tolerance",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
