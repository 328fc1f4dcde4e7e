//! `ellipse-lab explain`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::{Done, open, printable, refuse, say, show};
use super::flags::{Protocol, Reading, solvers_named};
use super::output::OutputFile;
use super::reads::Reads;
use super::stream::with_warnings;
use super::typed;
use crate::explain::Explanation;
use crate::format::{Row, read_pairs};
use crate::shape::Pair;
use crate::solver::Rounding;

/// Describe one pair of ellipses in plain words, and show each solver's answer
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ellipse-lab explain \"0 0 2 1\" \"-2.5 1 1 0.5 30deg\" --svg \
                  pair.svg\n  ellipse-lab explain failures.csv --id tangent-17 --answers points \
                  -- python3 my_solver.py"
)]
pub struct Explain {
    /// The first ellipse as "X Y A B" (its centre and semi-axes), followed by an angle (30deg,
    /// 0.5rad) or a direction (UX UY) if it is rotated. Or a file of pairs, with --id
    #[arg(value_name = "FIRST|FILE", allow_hyphen_values = true)]
    first: Option<String>,
    /// The second ellipse, in the same format
    #[arg(allow_hyphen_values = true, conflicts_with = "id")]
    second: Option<String>,
    /// The id of the pair in the file
    #[arg(long, allow_hyphen_values = true)]
    id: Option<String>,
    /// Built-in solvers to ask [default: all except `reference`, or none if you give your own
    /// program]
    #[arg(long, value_name = "S,..", value_delimiter = ',')]
    solver: Vec<String>,
    /// Add the coefficients and the roots of the quartics that the solvers build
    #[arg(long, short)]
    verbose: bool,
    /// Draw the pair in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    protocol: Protocol,
}

impl Explain {
    pub fn execute(mut self) -> Done {
        let (given, file) = self.pair()?;
        let reads =
            Reads::default().input(file.as_deref()).programs(&self.protocol.command_words());
        let drawing = self.svg.as_deref().map(|it| OutputFile::svg(it, &reads)).transpose()?;
        let subjects = self.protocol.subjects()?;
        let programs = subjects.solvers();
        let to_angles = programs.iter().any(|program| program.takes_angles());
        let Some(pair) =
            Rounding { to_angles, ..Rounding::of_numbers(self.protocol.single) }.apply(&given)
        else {
            return refuse("--f32: the pair is no longer valid once it is rounded to f32");
        };
        if pair != given {
            say("the pair was rounded to the numbers that the solver is sent; the results below \
                 are for the rounded pair");
        }
        let built_in = match self.solver.is_empty() && !programs.is_empty() {
            true => Vec::new(),
            false => solvers_named(&self.solver)?,
        };
        let explanation = Explanation::by(&pair, &programs, &built_in, &self.protocol.leeway())?;
        subjects.check_started()?;
        if let Some(drawing) = drawing {
            let title = self.id.as_deref().unwrap_or("Two ellipses");
            drawing.write(explanation.to_svg(title).as_bytes())?;
        }
        let text = if self.verbose { format!("{explanation:#}") } else { explanation.to_string() };
        show(printable(&text))
    }

    /// The pair, and the file that it is from.
    fn pair(&mut self) -> Done<(Pair, Option<PathBuf>)> {
        let mut arguments: Vec<String> = self.first.iter().chain(&self.second).cloned().collect();
        // A file with no --id is refused below, and the command is not taken for a second ellipse.
        let is_file = |first: &String| first == "-" || Path::new(first).is_file();
        let wanted: usize = if self.id.is_some() || self.first.iter().any(is_file) { 1 } else { 2 };
        arguments.extend(self.protocol.take_arguments(wanted.saturating_sub(arguments.len()))?);
        let parse = |which: &str, text: &str| {
            typed::ellipse(text).or_else(|error| refuse(format!("the {which} ellipse: {error}")))
        };
        match (&arguments[..], &self.id) {
            ([first, second], _) => {
                let pair = Pair::new(parse("first", first)?, parse("second", second)?);
                if let Some(flag) = self.reading.words().first() {
                    return refuse(format!(
                        "{flag} applies only to a file, and no file was given; remove the flag"
                    ));
                }
                Ok((pair, None))
            }
            ([file], Some(id)) => Ok((self.find(Path::new(file), id)?, Some(file.into()))),
            _ => refuse("give two ellipses, each as \"X Y A B [ANGLE]\", or a pair file and --id"),
        }
    }

    /// The pair with this id. A file may repeat it, as failures.csv does,
    /// but only for the same pair.
    fn find(&self, file: &Path, id: &str) -> Done<Pair> {
        let (name, source) = open(file)?;
        let mut found: Option<Row<Pair>> = None;
        for row in with_warnings(read_pairs(&name, source, &self.reading.options())?) {
            let row = row?;
            if row.id != id {
                continue;
            }
            let earliest = found.get_or_insert_with(|| row.clone());
            if earliest.value != row.value {
                return refuse(format!(
                    "--id: {name} has different pairs called {id}, on lines {} and {}; rename one",
                    earliest.line, row.line
                ));
            }
        }
        match found {
            Some(row) => Ok(row.value),
            None => refuse(format!(
                "--id: {name} has no pair called {id}; without an id column, rows are numbered \
                 from 1"
            )),
        }
    }
}
