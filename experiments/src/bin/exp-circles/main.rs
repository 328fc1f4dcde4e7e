//! Do the norm and its square give the same, right answer for two balls, and is the square faster?

mod measure;
mod methods;
mod page;
mod speed_page;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Is comparing squares a faster way to the same answer for two balls?";

const EXPERIMENT: Experiment = Experiment {
    name: "circles",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
