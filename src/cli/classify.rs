//! `ellipse-lab classify`.

use std::path::PathBuf;

use clap::Args;

use super::console::{Done, open};
use super::flags::{Reading, Threads, solver_among};
use super::stream::{KeepGoing, answer_rows};
use crate::format::{ANSWER_COLUMNS, answer_cells, read_pairs};
use crate::query::{Answer, Outcome};
use crate::reference::Analysis;
use crate::shape::Pair;
use crate::solver;
use crate::study::solve_guarded;

/// Give the exact relation, gap, area and common points of each pair in a file
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf 'x1,y1,a1,b1,x2,y2,a2,b2\\n0,0,2,1,2,1,1,3\\n' | ellipse-lab \
                  classify -"
)]
pub struct Classify {
    /// A pair file, or - for stdin
    file: PathBuf,
    /// Give this solver's answers instead of the truth
    #[arg(long, value_name = "S")]
    solver: Option<String>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    keep_going: KeepGoing,
}

/// The cells of the truth, or of a failure if the reference cannot compute it.
fn exact_cells(pair: &Pair) -> Vec<String> {
    let cells = Analysis::of(pair).and_then(|analysis| {
        let overlap = analysis.overlap()?;
        let answer = Answer::exact(&analysis)?.with_area(overlap.area);
        Ok(answer_cells(&Outcome::Answered(answer), Some(overlap.iou)))
    });
    cells.unwrap_or_else(|error| answer_cells(&Outcome::Failed(error.to_string()), None))
}

impl Classify {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        let solver = self
            .solver
            .filter(|name| name != "reference")
            .map(|name| solver_among(&name, solver::all()))
            .transpose()?;
        let (name, source) = open(&self.file)?;
        answer_rows(
            &ANSWER_COLUMNS,
            read_pairs(&name, source, &self.reading.options())?,
            &self.keep_going,
            |pair| match &solver {
                Some(solver) => answer_cells(&solve_guarded(solver.as_ref(), &[*pair])[0], None),
                None => exact_cells(pair),
            },
        )
    }
}
