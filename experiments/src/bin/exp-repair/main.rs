//! From the classic recipe to the careful method, one change at a time.

mod changes;
mod changes_page;
mod figures;
mod finders;
mod finders_page;
mod measure;
mod page;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Is Ferrari's formula to blame, or how it is used?";

const EXPERIMENT: Experiment = Experiment {
    name: "repair",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
