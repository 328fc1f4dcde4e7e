//! Do the norm and its square give the same, right answer for two balls, and is the square faster?

mod measure;
mod methods;
mod page;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

const QUESTION: &str = "Is comparing squares a faster way to the same answer for two balls?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("circles", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
