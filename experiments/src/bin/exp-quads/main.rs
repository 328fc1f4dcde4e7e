//! Is a point in a quadrilateral when it is on the inner side of four lines,
//! and is a move's end enough to test?

mod measure;
mod methods;
mod moves_page;
mod page;
#[cfg(test)]
mod tests;

use ellipse_lab_experiments::{Ending, Experiment};

const QUESTION: &str = "Do four slopes and intercepts make a hitbox of any quadrilateral?";

const EXPERIMENT: Experiment = Experiment {
    name: "quads",
    question: QUESTION,
    report: |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    },
};

fn main() -> Ending {
    EXPERIMENT.run(std::env::args_os())
}
