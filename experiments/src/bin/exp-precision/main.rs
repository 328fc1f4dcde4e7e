//! Would longer arithmetic mend the classic recipe, and which of its stages loses the digits?

mod better_y;
mod bits_page;
mod causes_page;
mod claims;
mod measure;
mod page;
mod sizes;
mod stages;
#[cfg(test)]
mod tests;
mod watched;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Would higher precision fix the classic recipe?";

const EXPERIMENT: Experiment = Experiment {
    name: "precision",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
