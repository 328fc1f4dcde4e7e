//! Is there an epsilon that makes the classic recipe right, and what does a Newton polish buy?

mod figures;
mod measure;
mod page;
mod polish;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

const QUESTION: &str = "Is a better epsilon all it needs?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("tolerance", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
