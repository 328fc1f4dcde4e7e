//! Is the classic recipe good enough for a game, where an error under a pixel cannot be seen?

mod kinds;
mod measure;
mod misses;
mod page;
mod plots;
mod slide;
mod tables;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Is the classic recipe's error acceptable in pixels?";

const EXPERIMENT: Experiment = Experiment {
    name: "pixels",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
