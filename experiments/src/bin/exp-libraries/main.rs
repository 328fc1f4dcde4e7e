//! A leaderboard of the libraries that people install. docs/guide/libraries.md says how to add one.

mod answer;
mod catalogue;
mod contestant;
mod entry;
mod failing;
mod leaderboard;
mod measure;
mod method;
mod numbers;
mod page;
mod plots;
mod score;
mod sections;
mod speed;
mod tables;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Which libraries get ellipses and quartics right?";

const EXPERIMENT: Experiment<measure::Flags> = Experiment {
    name: "libraries",
    question: QUESTION,
    report: |options, flags| {
        let measured = measure::measure(options, &flags)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
