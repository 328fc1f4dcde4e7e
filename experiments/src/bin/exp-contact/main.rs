//! How right, and how fast, are the usual ways to find a depth, a nearest point and a time of
//! contact?

mod claims;
mod errors;
mod measure;
mod methods;
mod page;
mod parry;
mod speed;
mod speed_page;
mod terms;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Which ways to find a depth, a nearest point or a first contact are right?";

const EXPERIMENT: Experiment = Experiment {
    name: "contact",
    question: QUESTION,
    report: |options, ()| {
        let speeds = speed::measure(options)?;
        page::page(&measure::measure(options)?, &speeds, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
