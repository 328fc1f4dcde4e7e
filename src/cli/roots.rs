//! `ellipse-lab roots`.

use std::path::PathBuf;

use clap::Args;

use super::console::{Done, open};
use super::flags::{Saving, Threads, solver_among};
use super::stream::{KeepGoing, answer_rows, with_warnings};
use crate::format::commands::root_cells;
use crate::format::{Columns, ReadOptions, read_quartics};
use crate::solver::root_finders;

/// Print the real roots of each quartic polynomial in a file, correctly rounded
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf 'id,c4,c3,c2,c1,c0\\nq,1,0,-5,0,4\\n' | ellipse-lab roots -"
)]
pub struct Roots {
    /// A file with the columns c4,c3,c2,c1,c0, or - for stdin
    file: PathBuf,
    /// The root finder: reference, ferrari, companion or ferrari-classic
    #[arg(long, value_name = "S", default_value = "reference")]
    solver: String,
    /// Map the columns to the file's own names (c4=A,c3=B), or list them in order if the file has
    /// no header
    #[arg(long, value_name = "LIST")]
    columns: Option<Columns>,
    #[command(flatten)]
    saving: Saving,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    keep_going: KeepGoing,
}

impl Roots {
    pub fn execute(self) -> Done {
        self.threads.start()?;
        let solver = solver_among(&self.solver, root_finders())?;
        let (name, source) = open(&self.file)?;
        let columns = self.columns.unwrap_or_default();
        let options = ReadOptions { columns, ..self.saving.options() };
        let rows = with_warnings(read_quartics(&name, source, &options)?);
        answer_rows(&["id", "count", "roots"], rows, &self.keep_going, |quartic| {
            root_cells(&solver.solve(quartic))
        })
    }
}
