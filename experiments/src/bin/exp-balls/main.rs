//! The tutorial's bouncing balls, beside a sound version.

mod body;
mod broad;
mod claims;
mod flags;
mod history;
mod measure;
mod page;
mod rules;
mod runs_page;
mod scenarios;
mod scenarios_page;
mod sound;
mod taught;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Are the tutorial's bouncing balls perfect?";

const EXPERIMENT: Experiment<flags::Flags> = Experiment {
    name: "balls",
    question: QUESTION,
    report: |options, flags| {
        let measured = measure::measure(options, &flags)?;
        page::page(&measured, options, &flags)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
