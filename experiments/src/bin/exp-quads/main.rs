//! Is a point in a quadrilateral when it is on the inner side of four lines,
//! and is a move's end enough to test?

mod measure;
mod methods;
mod page;

use std::process::ExitCode;

const QUESTION: &str = "Do four slopes and intercepts make a hitbox of any quadrilateral?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("quads", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
