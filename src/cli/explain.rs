//! `ellipse-lab explain`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::console::{Done, open_again, printable, refuse, say, show};
use super::flags::{Protocol, Reading, solvers_named};
use super::output::OutputFile;
use super::reads::Reads;
use super::shape::{Explained, Shape, ShapeFlag, Shapes};
use super::stream::with_warnings;
use super::typed::is_whole_ellipsoid;
use crate::format::commands::Replay;
use crate::format::{Row, Rows};
use crate::query::{Ellipsoids, Pairs};
use crate::shape::ShapePair;
use crate::solver::Rounding;

/// Describe one pair of ellipses or ellipsoids in plain words, and show each solver's answer
#[derive(Args)]
#[command(
    after_help = "Examples:\n  ellipse-lab explain \"0 0 2 1\" \"-2.5 1 1 0.5 30deg\" --svg \
                  pair.svg\n  ellipse-lab explain failures.csv --id tangent-17 --answers points \
                  -- python3 my_solver.py"
)]
pub struct Explain {
    /// The first ellipse as "X Y A B" (its centre and semi-axes), followed by an angle (30deg,
    /// 0.5rad) or a direction (UX UY) if it is rotated. Or an ellipsoid as "X Y Z A B C QW QX QY
    /// QZ", which with --shape ellipsoid may be "X Y Z A B C" or "X Y Z R". Or a file of pairs,
    /// with --id
    #[arg(value_name = "FIRST|FILE", allow_hyphen_values = true)]
    first: Option<String>,
    /// The second shape, in the same format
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
    shape: ShapeFlag,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    protocol: Protocol,
}

/// Where the pair is given.
enum Given {
    Typed([String; 2]),
    InFile { path: PathBuf, name: String, source: Replay, id: String },
}

impl Explain {
    pub fn execute(mut self) -> Done {
        let given = self.given()?;
        let shape = match &given {
            Given::InFile { source, .. } => {
                self.shape.of_file(true, source, &self.reading.options())
            }
            Given::Typed(both) if both.iter().any(|it| is_whole_ellipsoid(it)) => {
                self.shape.given.unwrap_or(Shape::Ellipsoid)
            }
            Given::Typed(_) => self.shape.or_default(),
        };
        match shape {
            Shape::Ellipse => self.execute_on::<Pairs>(given),
            Shape::Ellipsoid => self.execute_on::<Ellipsoids>(given),
        }
    }

    fn execute_on<Q: Shapes>(mut self, given: Given) -> Done {
        let (given, file) = self.pair::<Q>(given)?;
        let reads =
            Reads::default().input(file.as_deref()).programs(&self.protocol.command_words());
        let drawing = self.svg.as_deref().map(|it| OutputFile::svg(it, &reads)).transpose()?;
        self.protocol.ask_about(Q::SHAPE)?;
        let subjects = self.protocol.subjects()?;
        let programs = subjects.solvers::<Q>();
        let in_f32 = self.protocol.single;
        let rounding = programs.first().map(|program| Rounding::for_solver(&**program, in_f32));
        let Some(pair) = Q::rounded(&given, rounding.unwrap_or(Rounding::of_numbers(in_f32)))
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
        let title = self.id.clone().unwrap_or(format!("Two {}s", Q::Shapes::NOUN));
        let title = drawing.as_ref().map(|_| title.as_str());
        let leeway = self.protocol.leeway();
        let Explained { text, svg } =
            Q::explain(&pair, [&programs, &built_in], &leeway, self.verbose, title)?;
        subjects.check_started()?;
        if let Some((drawing, svg)) = drawing.zip(svg) {
            drawing.write(svg.as_bytes())?;
        }
        show(printable(&text))
    }

    fn given(&mut self) -> Done<Given> {
        let mut arguments: Vec<String> = self.first.iter().chain(&self.second).cloned().collect();
        // A file with no --id is refused below, and the command is not taken for a second ellipse.
        let is_file = |first: &String| first == "-" || Path::new(first).is_file();
        let wanted: usize = if self.id.is_some() || self.first.iter().any(is_file) { 1 } else { 2 };
        arguments.extend(self.protocol.take_arguments(wanted.saturating_sub(arguments.len()))?);
        match (&arguments[..], &self.id) {
            ([first, second], _) => Ok(Given::Typed([first.clone(), second.clone()])),
            ([file], Some(id)) => {
                let (name, source) = open_again(Path::new(file))?;
                Ok(Given::InFile { path: file.into(), name, source, id: id.clone() })
            }
            _ => refuse("give two ellipses, each as \"X Y A B [ANGLE]\", or a pair file and --id"),
        }
    }

    /// The pair, and the file that it is from.
    fn pair<Q: Shapes>(&self, given: Given) -> Done<(Q::Input, Option<PathBuf>)> {
        let parse = |which: &str, text: &str| {
            let shape = Q::Shapes::NOUN;
            let hint = match self.shape.given.is_none() && Ellipsoids::parse(text).is_ok() {
                true => "; if it is an ellipsoid or a sphere, give --shape ellipsoid",
                false => "",
            };
            Q::parse(text).or_else(|error| refuse(format!("the {which} {shape}: {error}{hint}")))
        };
        match given {
            Given::Typed([first, second]) => {
                let pair = Q::Shapes::of([parse("first", &first)?, parse("second", &second)?]);
                if let Some(flag) = self.reading.words().first() {
                    return refuse(format!(
                        "{flag} applies only to a file, and no file was given; remove the flag"
                    ));
                }
                Ok((pair, None))
            }
            Given::InFile { path, name, source, id } => {
                let rows = Q::read_pairs(&name, source.whole(), &self.reading.options())?;
                Ok((find(rows, &name, &id)?, Some(path)))
            }
        }
    }
}

/// The pair with this id, in the file called `name`. A file may repeat an id, as failures.csv does,
/// but only for the same pair.
fn find<P: ShapePair>(rows: Rows<P>, name: &str, id: &str) -> Done<P> {
    let mut found: Option<Row<P>> = None;
    for row in with_warnings(rows) {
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
