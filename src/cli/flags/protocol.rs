//! The flags that say how to talk to the user's program.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::{name_of, not_negative, number_where, word_pair};
use crate::cli::console::{Done, Stop, refuse};
use crate::cli::signals;
use crate::outside::{self, PairProgram, Program, RootProgram};
use crate::solver::AnySolver;
use crate::study::{DEFAULT_TOLERANCE, Says};

/// The user's program's name in tables.
pub const USER_SOLVER: &str = "yours";

const DEFAULT_TIMEOUT: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// x y a b theta, for each ellipse
    Theta,
    /// x y a b ux uy, for each ellipse
    Direction,
    /// x y a b, for each ellipse; axis-aligned pairs only
    Aligned,
    /// c4 c3 c2 c1 c0; the answer is the real roots
    Quartic,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Answers {
    /// 1, 0, true or false
    Collide,
    /// a count or inf, then each point's x and y
    Points,
    /// the gap
    Gap,
    /// the shared area
    Area,
}

fn seconds(text: &str) -> Result<f64, String> {
    number_where(text, "of seconds, above 0 and up to 1e6", |seconds| {
        seconds > 0.0 && seconds <= 1e6
    })
}

#[derive(Args)]
#[command(next_help_heading = "Your program")]
pub struct Protocol {
    /// What each line of its input holds [default: theta]
    #[arg(long, requires = "command")]
    form: Option<Form>,
    /// What it prints for each line [default: collide]
    #[arg(long, requires = "command")]
    answers: Option<Answers>,
    /// Round the numbers to f32 first, and skip the pairs that this makes invalid
    #[arg(long = "f32")]
    pub single: bool,
    /// The relative tolerance of a gap, an area or a root [default: 1e-6]
    #[arg(long, value_name = "T", value_parser = not_negative, allow_negative_numbers = true)]
    tolerance: Option<f64>,
    /// Seconds that it may go without printing a line [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<f64>,
    /// The program and its arguments, after --
    #[arg(last = true, value_name = "COMMAND")]
    pub command: Vec<String>,
}

/// The user's program, ready to be asked.
pub struct Subject {
    pub program: Arc<Program>,
    pub solver: AnySolver,
}

/// Why the command stops. A program that cannot even start is bad usage,
/// not a fault that was found.
pub fn blame(subject: Option<&Subject>, stop: impl Into<Stop>) -> Stop {
    match subject.and_then(|subject| subject.program.cannot_start()) {
        Some(reason) => Stop::Refused(format!("{reason}; check the command after --")),
        None => stop.into(),
    }
}

impl Protocol {
    fn form(&self) -> Form {
        self.form.unwrap_or(Form::Theta)
    }

    fn answers(&self) -> Answers {
        self.answers.unwrap_or(Answers::Collide)
    }

    pub fn tolerance(&self) -> f64 {
        self.tolerance.unwrap_or(DEFAULT_TOLERANCE)
    }

    pub fn is_quartic(&self) -> bool {
        self.form() == Form::Quartic
    }

    pub fn gives_verdicts(&self) -> bool {
        matches!(self.answers(), Answers::Collide | Answers::Gap)
    }

    /// How pairs are put to the solver. A built-in one takes directions.
    pub fn pair_form(&self) -> outside::Form {
        match self.form() {
            Form::Theta if !self.command.is_empty() => outside::Form::Theta,
            Form::Aligned => outside::Form::Aligned,
            _ => outside::Form::Direction,
        }
    }

    pub fn says(&self) -> Says {
        match self.answers() {
            Answers::Collide => Says::OnlyVerdicts,
            Answers::Points | Answers::Gap => Says::NoAreas,
            Answers::Area => Says::Anything,
        }
    }

    /// The program, or `None` if no command was given.
    pub fn subject(&self) -> Done<Option<Subject>> {
        let Some((program, arguments)) = self.command.split_first() else { return Ok(None) };
        if self.is_quartic()
            && (self.answers.is_some_and(|answers| answers != Answers::Collide) || self.single)
        {
            return refuse(
                "--form quartic is answered with roots, in f64; drop --answers and --f32",
            );
        }
        signals::expect_children();
        let program = Arc::new(Program::new(
            program,
            arguments,
            Duration::from_secs_f64(self.timeout.unwrap_or(DEFAULT_TIMEOUT)),
        ));
        let answers = match self.answers() {
            Answers::Collide => outside::Answers::Collide,
            Answers::Points => outside::Answers::Points,
            Answers::Gap => outside::Answers::Gap,
            Answers::Area => outside::Answers::Area,
        };
        let solver: AnySolver = if self.is_quartic() {
            Arc::new(RootProgram::new(USER_SOLVER, program.clone()))
        } else {
            Arc::new(PairProgram::new(USER_SOLVER, program.clone(), self.pair_form(), answers))
        };
        Ok(Some(Subject { program, solver }))
    }

    /// The settings that change the results, as a baseline stores them.
    pub fn options(&self) -> BTreeMap<String, String> {
        let mut options = BTreeMap::new();
        if !self.command.is_empty() {
            options.insert("form".to_owned(), name_of(self.form()));
            options.insert("answers".to_owned(), name_of(self.answers()));
            options.insert("tolerance".to_owned(), format!("{:?}", self.tolerance()));
        }
        if self.single {
            options.insert("f32".to_owned(), "true".to_owned());
        }
        options
    }

    /// Takes from stored `options` each setting that was not given.
    pub fn default_to(&mut self, options: &BTreeMap<String, String>) {
        self.form = self.form.or_else(|| Form::from_str(options.get("form")?, false).ok());
        self.answers =
            self.answers.or_else(|| Answers::from_str(options.get("answers")?, false).ok());
        self.tolerance = self.tolerance.or_else(|| options.get("tolerance")?.parse().ok());
        self.single |= options.contains_key("f32");
    }

    /// The flags as they would be typed, the command last.
    pub fn words(&self) -> Vec<String> {
        let number = |value: Option<f64>| value.map(|value| format!("{value:?}"));
        [
            word_pair("form", Some(name_of(self.form()))),
            word_pair(
                "answers",
                self.answers.filter(|&answers| answers != Answers::Collide).map(name_of),
            ),
            word_pair("tolerance", number(self.tolerance)),
            word_pair("timeout", number(self.timeout)),
            self.single.then(|| "--f32".to_owned()).into_iter().chain(["--".to_owned()]).collect(),
            self.command.clone(),
        ]
        .concat()
    }
}
