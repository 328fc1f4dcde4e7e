//! The flags that say how to talk to the user's program.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::programs::{NamedCommand, Subject, Subjects, USER_SOLVER, named_command};
use super::{name_of, not_negative, number_where, word_pair};
use crate::cli::console::{Done, refuse};
use crate::cli::signals;
use crate::outside::{self, PairProgram, Program, RootProgram};
use crate::query::{Aspect, Leeway};
use crate::study::{DEFAULT_TOLERANCE, F32_ULP_SCALE};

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
    /// the relation's name, such as crossing or contains-touching
    Relation,
    /// the shared area over the area of the union
    Iou,
    /// the signed distance, negative for an overlap; then, if it has one, the normal's x and y
    Distance,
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
    #[arg(long)]
    form: Option<Form>,
    /// What it prints for each line [default: collide]
    #[arg(long)]
    answers: Option<Answers>,
    /// Round the numbers to f32 first, and skip the pairs that this makes invalid
    #[arg(long = "f32")]
    pub single: bool,
    /// The relative tolerance of a number, a root or a point [default: 1e-6]
    #[arg(long, value_name = "T", value_parser = not_negative, allow_negative_numbers = true)]
    tolerance: Option<f64>,
    /// Seconds that it may go without printing a line [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<f64>,
    /// A program under a name of your choice. Repeat it to compare several
    #[arg(long, value_name = "NAME=COMMAND", value_parser = named_command)]
    program: Vec<NamedCommand>,
    /// The program and its arguments, after --
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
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

    /// What `--tolerance` and `--f32` come to.
    pub fn leeway(&self) -> Leeway {
        let ulp_scale = if self.single { F32_ULP_SCALE } else { 1.0 };
        Leeway { tolerance: self.tolerance(), point_tolerance: self.tolerance(), ulp_scale }
    }

    pub fn has_programs(&self) -> bool {
        !self.command.is_empty() || !self.program.is_empty()
    }

    /// Every word of the programs' commands.
    pub fn command_words(&self) -> Vec<&String> {
        self.command.iter().chain(self.program.iter().flat_map(|named| &named.words)).collect()
    }

    /// The part of an answer that `--answers` names; `None` for the verdict.
    pub fn aspect(&self) -> Option<Aspect> {
        self.pair_answers().aspect()
    }

    fn pair_answers(&self) -> outside::Answers {
        match self.answers() {
            Answers::Collide => outside::Answers::Collide,
            Answers::Points => outside::Answers::Points,
            Answers::Gap => outside::Answers::Gap,
            Answers::Area => outside::Answers::Area,
            Answers::Relation => outside::Answers::Relation,
            Answers::Iou => outside::Answers::Iou,
            Answers::Distance => outside::Answers::Distance,
        }
    }

    /// The word of `--answers`.
    pub fn answers_name(&self) -> String {
        name_of(self.answers())
    }

    /// Takes `count` arguments of the subcommand's own from after `--`, where one that starts with
    /// a hyphen may stand. A command then needs a second `--`.
    pub fn take_arguments(&mut self, count: usize) -> Done<Vec<String>> {
        let taken: Vec<String> = self.command.drain(..count.min(self.command.len())).collect();
        match self.command.first() {
            Some(word) if !taken.is_empty() && word != "--" => refuse(format!(
                "unexpected argument '{word}'; only the command of your program goes after --"
            )),
            Some(_) if !taken.is_empty() => {
                self.command.remove(0);
                Ok(taken)
            }
            _ => Ok(taken),
        }
    }

    /// How pairs are put to the solver. A built-in one takes directions.
    pub fn pair_form(&self) -> outside::Form {
        match self.form() {
            Form::Theta if self.has_programs() => outside::Form::Theta,
            Form::Aligned => outside::Form::Aligned,
            _ => outside::Form::Direction,
        }
    }

    /// The programs, the one after `--` first.
    pub fn subjects(&self) -> Done<Subjects> {
        if self.answers.is_some() && !self.has_programs() {
            return refuse("--answers describes your program; give its command after --");
        }
        self.subjects_of_hunt()
    }

    /// The same, where `--answers` may be about a built-in solver.
    pub fn subjects_of_hunt(&self) -> Done<Subjects> {
        if !self.has_programs() {
            return match self.form {
                Some(_) => refuse("--form describes your program; give its command after --"),
                None => Subjects::new(Vec::new()),
            };
        }
        if self.is_quartic()
            && (self.answers.is_some_and(|answers| answers != Answers::Collide) || self.single)
        {
            return refuse(
                "--form quartic is answered with roots, in f64; drop --answers and --f32",
            );
        }
        signals::expect_children();
        let named = self.program.iter().map(|named| (named.name.as_str(), &named.words));
        let all = [(USER_SOLVER, &self.command)].into_iter().chain(named);
        Subjects::new(all.filter_map(|(name, words)| self.subject(name, words)).collect())
    }

    fn subject(&self, name: &str, words: &[String]) -> Option<Subject> {
        let (program, arguments) = words.split_first()?;
        let timeout = Duration::from_secs_f64(self.timeout.unwrap_or(DEFAULT_TIMEOUT));
        let program = Arc::new(Program::new(program, arguments, timeout));
        if self.is_quartic() {
            let finder = Arc::new(RootProgram::new(name, program.clone()));
            return Some(Subject { program, solver: finder.clone(), root_finder: Some(finder) });
        }
        let solver = PairProgram::new(name, program.clone(), self.pair_form(), self.pair_answers());
        Some(Subject { program, solver: Arc::new(solver), root_finder: None })
    }

    /// The settings that change the results, as a baseline stores them.
    pub fn options(&self) -> BTreeMap<String, String> {
        let mut options = BTreeMap::new();
        if self.has_programs() {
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
        let named = self.program.iter().flat_map(|named| word_pair("program", Some(named)));
        let dashes = (!self.command.is_empty()).then(|| "--".to_owned());
        [
            word_pair("form", self.has_programs().then(|| name_of(self.form()))),
            word_pair(
                "answers",
                self.answers.filter(|&answers| answers != Answers::Collide).map(name_of),
            ),
            word_pair("tolerance", number(self.tolerance)),
            word_pair("timeout", number(self.timeout)),
            self.single
                .then(|| "--f32".to_owned())
                .into_iter()
                .chain(named)
                .chain(dashes)
                .collect(),
            self.command.clone(),
        ]
        .concat()
    }
}
