//! The user's programs, and their names.

use std::fmt;
use std::sync::Arc;

use super::{Form, quoted};
use crate::cli::console::{Done, Stop, refuse};
use crate::cli::shape::Shapes;
use crate::outside::{self, PairProgram, Program, RootProgram};
use crate::query::Quartics;
use crate::solver::{self, AnySolver};

/// The name in tables of the program after `--`.
pub const USER_SOLVER: &str = "yours";

const LONGEST_NAME: usize = 40;

/// A value of `--program`.
#[derive(Clone)]
pub struct NamedCommand {
    pub name: String,
    pub words: Vec<String>,
}

impl fmt::Display for NamedCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}={}", self.name, quoted(&self.words))
    }
}

/// The command is split into words as a shell would split it, but nothing in it is expanded.
pub fn named_command(text: &str) -> Result<NamedCommand, String> {
    let example = "as in --program old=\"python3 old.py\"";
    let (name, command) =
        text.split_once('=').ok_or_else(|| format!("give a name, = and a command, {example}"))?;
    // A name becomes part of a file's name.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    if !(1..=LONGEST_NAME).contains(&name.len()) || !name.chars().all(is_plain) {
        return Err(format!(
            "a name must have 1 to {LONGEST_NAME} characters, from the letters a to z, digits, \
             '-', '_' and '.', {example}"
        ));
    }
    if solver::named(name).is_some() {
        return Err(format!("{name} is a built-in solver; give your program another name"));
    }
    match shlex::split(command) {
        None => Err("a quote in the command is not closed".to_owned()),
        Some(words) if words.is_empty() => Err(format!("give a command after =, {example}")),
        Some(words) => Ok(NamedCommand { name: name.to_owned(), words }),
    }
}

/// One program, and its name in the results.
pub struct Subject {
    pub name: String,
    pub program: Arc<Program>,
}

/// All the programs of a command line, each with a name of its own.
pub struct Subjects {
    all: Vec<Subject>,
    form: Form,
    answers: outside::Answers,
}

impl Subjects {
    pub fn new(all: Vec<Subject>, form: Form, answers: outside::Answers) -> Done<Self> {
        for (place, Subject { name, .. }) in all.iter().enumerate() {
            if all[..place].iter().any(|earlier| earlier.name == *name) {
                return refuse(format!("--program: two programs are called {name}; rename one"));
            }
        }
        Ok(Self { all, form, answers })
    }

    pub fn all(&self) -> &[Subject] {
        &self.all
    }

    /// The programs as solvers of pairs.
    pub fn solvers<Q: Shapes>(&self) -> Vec<AnySolver<Q>> {
        if self.form == Form::Quartic {
            return self
                .root_finders()
                .into_iter()
                .filter_map(|it| Q::by_roots(it, true))
                .collect();
        }
        let solver = |Subject { name, program }: &Subject| -> AnySolver<Q> {
            Arc::new(PairProgram::new(name, program.clone(), Q::line_form(self.form), self.answers))
        };
        self.all.iter().map(solver).collect()
    }

    /// Under `--form quartic`, the programs on bare quartics.
    pub fn root_finders(&self) -> Vec<AnySolver<Quartics>> {
        let finder = |Subject { name, program }: &Subject| -> AnySolver<Quartics> {
            Arc::new(RootProgram::new(name, program.clone()))
        };
        self.all.iter().filter(|_| self.form == Form::Quartic).map(finder).collect()
    }

    /// The program, if there is one, for a `subcommand` that takes no more.
    pub fn at_most_one<Q: Shapes>(&self, subcommand: &str) -> Done<Option<AnySolver<Q>>> {
        if self.all.len() > 1 {
            return refuse(format!("{subcommand} takes one program; run it once for each"));
        }
        Ok(self.solvers().pop())
    }

    /// Refuses if a program could not even start. That is bad usage, not a fault that was found.
    pub fn check_started(&self) -> Done {
        for Subject { name, program } in &self.all {
            let Some(reason) = program.cannot_start() else { continue };
            return refuse(match name.as_str() {
                USER_SOLVER => format!("{reason}; check the command after --"),
                name => format!("{reason}; check the command of --program {name}"),
            });
        }
        Ok(())
    }

    /// Fails if not one of a program's lines could be read.
    pub fn check_readable(&self) -> Done {
        for Subject { name, program } in &self.all {
            let Some(reason) = program.why_unreadable() else { continue };
            return Err(Stop::Fault(format!(
                "gave up on {name}: it answered nothing, and {reason}"
            )));
        }
        Ok(())
    }

    /// Why the command stops: `stop`, unless a program could not start.
    pub fn blame(&self, stop: impl Into<Stop>) -> Stop {
        self.check_started().err().unwrap_or_else(|| stop.into())
    }
}
