//! The same trial in three dimensions: methods, libraries, speed, and agreement with the truth.

mod agreement;
mod agreement_page;
mod catalogue;
mod contestant;
mod crossed;
mod distances;
mod failing;
mod failing_page;
mod leaderboard_page;
mod libraries;
mod measure;
mod methods_page;
mod page;
mod parry;
mod speed;
mod speed_page;
mod stored;
#[cfg(test)]
mod tests;
mod verdicts;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Which collision tests are right on ellipsoids?";

const EXPERIMENT: Experiment<measure::Flags> = Experiment {
    name: "ellipsoids",
    question: QUESTION,
    report: |options, flags| {
        let measured = measure::measure(options, &flags)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
