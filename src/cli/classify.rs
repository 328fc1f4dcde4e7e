//! `ellipse-lab classify`.

use std::path::PathBuf;

use clap::Args;

use super::console::{Done, Stop, open, refuse, say};
use super::flags::{Protocol, Reading, Threads, preferably_with_contact, solver_among};
use super::progress::Progress;
use super::stream::{KeepGoing, answer_in_chunks, answer_rows, with_warnings};
use crate::format::commands::{ANSWER_COLUMNS, CONTACT_COLUMNS, answer_cells, contact_cells};
use crate::format::{InputError, Row, read_pairs};
use crate::query::{Answer, Aspect, Outcome};
use crate::shape::Pair;
use crate::solver::{self, Reference, Rounding, Solver};
use crate::study::{check_not_given_up, solve_guarded};

/// Print the exact relation, gap, shared area and intersection points of each pair in a file
#[derive(Args)]
#[command(
    after_help = "Example:\n  printf 'x1,y1,a1,b1,x2,y2,a2,b2\\n0,0,2,1,2,1,1,3\\n' | ellipse-lab \
                  classify -\n  ellipse-lab classify pairs.csv --answers points -- python3 \
                  my_solver.py"
)]
pub struct Classify {
    /// A file with one pair of ellipses in each row, or - for stdin
    file: Option<PathBuf>,
    /// Print this built-in solver's answers instead of the exact ones
    #[arg(long, value_name = "S", conflicts_with = "program")]
    solver: Option<String>,
    /// Add the signed distance and the unit normal from the first ellipse to the second, as the
    /// columns distance,nx,ny; --answers distance implies it
    #[arg(long)]
    contact: bool,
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
        let subjects = self.protocol.subjects()?;
        let program = subjects.at_most_one("classify")?;
        if program.is_some() && self.solver.is_some() {
            return refuse("give either --solver or your program after --, and not both");
        }
        let built_in = self.solver.as_deref().filter(|&name| name != "reference");
        self.contact |= self.protocol.aspect() == Some(Aspect::Distance);
        let mut built_in = built_in.map(|name| solver_among(name, solver::all())).transpose()?;
        if self.contact {
            built_in = built_in.map(preferably_with_contact);
        }
        let (name, source) = open(&file)?;
        let rows = with_warnings(read_pairs(&name, source, &self.reading.options())?);

        let Some(program) = program else {
            let rounding = Rounding::of_numbers(self.protocol.single);
            return answer_rows(&self.columns(), rows, &self.keep_going, |pair| {
                self.cells(&match (rounding.apply(pair), &built_in) {
                    (None, _) => Outcome::Unsupported,
                    (Some(pair), None) => self.reference().solve(&pair),
                    (Some(pair), Some(solver)) => {
                        solve_guarded(solver.as_ref(), &[pair]).swap_remove(0)
                    }
                })
            });
        };
        let total = self.reading.count_pairs(&file);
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

    fn reference(&self) -> Reference {
        let reference = Reference::exact().with_area();
        if self.contact { reference.with_contact() } else { reference }
    }

    fn columns(&self) -> Vec<&'static str> {
        [&ANSWER_COLUMNS[..], if self.contact { &CONTACT_COLUMNS } else { &[] }].concat()
    }

    fn cells(&self, outcome: &Outcome<Answer>) -> Vec<String> {
        let of_contact = if self.contact { contact_cells(outcome) } else { Vec::new() };
        [answer_cells(outcome), of_contact].concat()
    }

    /// Prints the program's answers, and says whether it failed on any.
    fn answer_by(
        &self,
        program: &dyn Solver,
        rows: impl Iterator<Item = Result<Row<Pair>, InputError>>,
    ) -> Done<bool> {
        let mut has_failed = false;
        answer_in_chunks(&self.columns(), rows, &self.keep_going, |rows| {
            let outcomes = ask(program, rows, self.protocol.single)?;
            for (row, outcome) in rows.iter().zip(&outcomes) {
                if let Some(reason) = outcome.failure().filter(|_| !has_failed) {
                    say(format!("first failure, on {}: {reason}", row.id));
                    has_failed = true;
                }
            }
            Ok(outcomes.iter().map(|outcome| self.cells(outcome)).collect())
        })?;
        Ok(has_failed)
    }
}

/// The program's outcome on each row, from one start of it if all goes well.
fn ask(program: &dyn Solver, rows: &[Row<Pair>], in_f32: bool) -> Done<Vec<Outcome<Answer>>> {
    let rounding = Rounding::for_solver(program, in_f32);
    let rounded: Vec<Option<Pair>> = rows.iter().map(|row| rounding.apply(&row.value)).collect();
    let sent: Vec<Pair> = rounded.iter().flatten().copied().collect();
    let mut outcomes = solve_guarded(program, &sent).into_iter();
    check_not_given_up(program)?;
    let in_turn = rounded.iter().map(|pair| pair.and_then(|_| outcomes.next()));
    Ok(in_turn.map(|outcome| outcome.unwrap_or(Outcome::Unsupported)).collect())
}
