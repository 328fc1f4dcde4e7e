//! What failure looks like: each solver's answer at every f64 around a contact.

mod contact;
mod maps;
mod measure;
mod page;

use std::process::ExitCode;

const QUESTION: &str = "What does failure look like?";

fn main() -> ExitCode {
    ellipse_lab_experiments::run("tangency", QUESTION, |options, ()| {
        let measured = measure::measure(options)?;
        page::page(&measured, options)
    })
}
