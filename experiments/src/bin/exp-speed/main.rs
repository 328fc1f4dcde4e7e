//! How fast is each test, side by side, and what does being exact cost?

mod measure;
mod page;
mod shapes;

use std::process::ExitCode;

use ellipse_lab::report::Page;
use ellipse_lab_experiments::{Failure, Options};

use crate::measure::Measured;

fn main() -> ExitCode {
    ellipse_lab_experiments::run(
        "speed",
        "How fast is each test, and what does being exact cost?",
        experiment,
    )
}

fn experiment(options: &Options, (): ()) -> Result<Page, Failure> {
    let measured = Measured::new(options)?;
    let mut page = Page::new("How fast is each test, and what does being exact cost?");
    page::add_findings(&mut page, &measured);
    page::add_times(&mut page, &measured)?;
    page::add_stages(&mut page, &measured);
    shapes::speed_section(&mut page, options)?;
    page.reproduced_by(&options.command());
    Ok(page)
}
