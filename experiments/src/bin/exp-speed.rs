//! How fast is each test, side by side, and what does being exact cost?

use std::process::ExitCode;

use ellipse_lab::report::Page;
use ellipse_lab_experiments::speed::{self, Measured};
use ellipse_lab_experiments::{Failure, Options, hitboxes};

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
    speed::add_findings(&mut page, &measured);
    speed::add_times(&mut page, &measured)?;
    speed::add_stages(&mut page, &measured);
    hitboxes::speed_section(&mut page, options)?;
    page.reproduced_by(&options.command());
    Ok(page)
}
