//! Every solver against the exact reference, on every family:
//! what `ellipse-lab run` does, on the public API.

use std::process::ExitCode;

use ellipse_lab::study::{DEFAULT_PAIRS, Study};
use ellipse_lab::{family, report, solver};

fn main() -> ExitCode {
    ellipse_lab_experiments::run(
        "comparison",
        "Which ellipse collision tests are wrong, on what, and how badly?",
        |options, ()| {
            let pairs = options.pairs(DEFAULT_PAIRS, 500);
            let results = Study::new(solver::contestants(), family::all())
                .seed(options.seed)
                .pairs(pairs)
                .run()?;
            let mut page = report::comparison(&results, report::COMPARISON_TITLE, &[])?;
            page.reproduced_by(&format!("ellipse-lab run --seed {} --pairs {pairs}", options.seed));
            Ok(page)
        },
    )
}
