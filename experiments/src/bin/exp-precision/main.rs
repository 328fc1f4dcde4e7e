//! Would longer arithmetic mend the classic recipe, and which of its stages loses the digits?

mod better_y;
mod claims;
mod measure;
mod page;
mod sections;
mod sizes;
mod stages;
#[cfg(test)]
mod tests;
mod watched;

use std::process::ExitCode;

const QUESTION: &str = "Would long arithmetic fix the classic recipe?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("precision", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
