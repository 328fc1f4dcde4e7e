//! `ellipse-lab classify`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::{Done, Stop, open_again, refuse, say};
use super::flags::{Protocol, Reading, Threads, preferably_with_contact, solver_among};
use super::progress::Progress;
use super::shape::{Shape, ShapeFlag, Shapes};
use super::stream::{KeepGoing, answer_in_chunks, answer_rows, with_warnings};
use crate::format::commands::Replay;
use crate::format::{InputError, Row};
use crate::query::{Aspect, Ellipsoids, Outcome, Pairs};
use crate::solver::{Rounding, Solver};
use crate::study::{check_not_given_up, solve_guarded};

/// Print the exact relation, gap, shared area and intersection points of each pair in a file
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf 'x1,y1,a1,b1,x2,y2,a2,b2\\n0,0,2,1,2,1,1,3\\n' | ellipse-lab \
                  classify -\n  ellipse-lab classify pairs.csv --answers points -- python3 \
                  my_solver.py"
)]
pub struct Classify {
    /// A file with one pair of ellipses, ellipsoids or spheres in each row, or - for stdin
    file: Option<PathBuf>,
    /// Print this built-in solver's answers instead of the exact ones
    #[arg(long, value_name = "S", conflicts_with = "program")]
    solver: Option<String>,
    /// Add the signed distance and the unit normal from the first shape to the second, as the
    /// columns distance,nx,ny and in space nz; --answers distance implies it
    #[arg(long)]
    contact: bool,
    #[command(flatten)]
    shape: ShapeFlag,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    keep_going: KeepGoing,
    #[command(flatten)]
    protocol: Protocol,
}

impl Classify {
    pub fn execute(mut self) -> Done {
        self.threads.start()?;
        let from_end = self.protocol.take_arguments(usize::from(self.file.is_none()))?.pop();
        let Some(file) = self.file.take().or(from_end.map(PathBuf::from)) else {
            return refuse("give a pair file, or - for stdin, as in: ellipse-lab classify <FILE>");
        };
        let (name, source) = open_again(&file)?;
        match self.shape.of_file(true, &source, &self.reading.options()) {
            Shape::Ellipse => self.execute_on::<Pairs>(&file, &name, source),
            Shape::Ellipsoid => self.execute_on::<Ellipsoids>(&file, &name, source),
        }
    }

    fn execute_on<Q: Shapes>(mut self, file: &Path, name: &str, source: Replay) -> Done {
        self.protocol.ask_about(Q::SHAPE)?;
        let subjects = self.protocol.subjects()?;
        let program = subjects.at_most_one::<Q>("classify")?;
        if program.is_some() && self.solver.is_some() {
            return refuse("give either --solver or your program after --, and not both");
        }
        self.contact |= self.protocol.aspect() == Some(Aspect::Distance);
        let built_in = match self.solver.as_deref() {
            None | Some("reference") => Q::reference(self.contact),
            Some(name) if self.contact => {
                preferably_with_contact(solver_among(name, Q::built_in_solvers())?)
            }
            Some(name) => solver_among(name, Q::built_in_solvers())?,
        };
        let rows = with_warnings(Q::read_pairs(name, source.whole(), &self.reading.options())?);

        let Some(program) = program else {
            let rounding = Rounding::of_numbers(self.protocol.single);
            return answer_rows(&self.columns::<Q>(), rows, &self.keep_going, |pair| {
                self.cells::<Q>(&match Q::rounded(pair, rounding) {
                    None => Outcome::Unsupported,
                    Some(pair) => solve_guarded(built_in.as_ref(), &[pair]).swap_remove(0),
                })
            });
        };
        let total = self.reading.count_pairs::<Q>(file);
        // Each row is one question, so the program's answers count the progress.
        let has_failed =
            Progress { total, subjects: &subjects, questions_per_case: 1, prints_rows: true }
                .during(|_| self.answer_by(program.as_ref(), rows))?;
        // Under `--form quartic` some pairs are answered with no help from the program.
        if has_failed && !subjects.all().iter().any(|it| it.program.has_solved_a_case()) {
            return Err(Stop::Fault(format!("{} failed, and answered no pair", program.name())));
        }
        Ok(())
    }

    fn columns<Q: Shapes>(&self) -> Vec<&'static str> {
        [&["id"][..], Q::ANSWER_COLUMNS, if self.contact { Q::contact_columns() } else { &[] }]
            .concat()
    }

    fn cells<Q: Shapes>(&self, outcome: &Outcome<Q::Answer>) -> Vec<String> {
        let of_contact = if self.contact { Q::contact_cells(outcome) } else { Vec::new() };
        [Q::answer_cells(outcome), of_contact].concat()
    }

    /// Prints the program's answers, and says whether it failed on any.
    fn answer_by<Q: Shapes>(
        &self,
        program: &dyn Solver<Q>,
        rows: impl Iterator<Item = Result<Row<Q::Input>, InputError>>,
    ) -> Done<bool> {
        let mut has_failed = false;
        answer_in_chunks(&self.columns::<Q>(), rows, &self.keep_going, |rows| {
            let outcomes = ask(program, rows, self.protocol.single)?;
            for (row, outcome) in rows.iter().zip(&outcomes) {
                if let Some(reason) = outcome.failure().filter(|_| !has_failed) {
                    say(format!("first failure, on {}: {reason}", row.id));
                    has_failed = true;
                }
            }
            Ok(outcomes.iter().map(|outcome| self.cells::<Q>(outcome)).collect())
        })?;
        Ok(has_failed)
    }
}

/// The program's outcome on each row, from one start of it if all goes well.
fn ask<Q: Shapes>(
    program: &dyn Solver<Q>,
    rows: &[Row<Q::Input>],
    in_f32: bool,
) -> Done<Vec<Outcome<Q::Answer>>> {
    let rounding = Rounding::for_solver(program, in_f32);
    let rounded: Vec<_> = rows.iter().map(|row| Q::rounded(&row.value, rounding)).collect();
    let sent: Vec<Q::Input> = rounded.iter().flatten().copied().collect();
    let mut outcomes = solve_guarded(program, &sent).into_iter();
    check_not_given_up(program)?;
    let in_turn = rounded.iter().map(|pair| pair.and_then(|_| outcomes.next()));
    Ok(in_turn.map(|outcome| outcome.unwrap_or(Outcome::Unsupported)).collect())
}
