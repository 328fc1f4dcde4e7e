//! The flags that say how to talk to the user's program.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::programs::{NamedCommand, Subject, Subjects, USER_SOLVER, named_command};
use super::{name_of, not_negative, number_where, word_pair};
use crate::cli::console::{Done, refuse};
use crate::cli::shape::{Shape, Shapes};
use crate::cli::signals;
use crate::family::Choice;
use crate::outside::{self, Program};
use crate::query::{Aspect, Leeway, Query};
use crate::study::DEFAULT_TOLERANCE;

const DEFAULT_TIMEOUT: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Form {
    /// x y a b theta for each ellipse: centre, semi-axes and angle in radians
    Theta,
    /// x y a b ux uy for each ellipse, where (ux, uy) is the direction of axis a
    Direction,
    /// x y z a b c qw qx qy qz for each ellipsoid, with a quaternion of length 1
    Quaternion,
    /// the same with a quaternion of any length, so that more pairs touch exactly
    RawQuaternion,
    /// x y a b for each ellipse, or x y z a b c for each ellipsoid; axis-aligned pairs only
    Aligned,
    /// c4 c3 c2 c1 c0, a quartic's coefficients; the answer is its real roots
    Quartic,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Answers {
    /// whether the two collide: 1, 0, true or false
    Collide,
    /// the number of intersection points (or inf), then each point's x and y
    Points,
    /// the fraction by which both must grow to touch; negative if they overlap
    Gap,
    /// the shared area
    Area,
    /// the relation's name, such as crossing or contains-touching
    Relation,
    /// intersection over union: the shared area divided by the combined area
    Iou,
    /// the signed distance, negative for an overlap; then optionally the normal's parts
    Distance,
}

impl Form {
    /// Refuses a form that cannot say this `shape`.
    pub fn check_suits(self, shape: Shape) -> Done {
        let name = name_of(self);
        match (self, shape) {
            (Self::Quaternion | Self::RawQuaternion, Shape::Ellipse) => refuse(format!(
                "--form {name} is for ellipsoids; give --shape ellipsoid, or another form"
            )),
            (Self::Theta | Self::Direction | Self::Quartic, Shape::Ellipsoid) => refuse(format!(
                "--form {name} cannot express ellipsoids; use quaternion, raw-quaternion or aligned"
            )),
            _ => Ok(()),
        }
    }

    /// `given`, or else the form that the chosen families need.
    pub fn for_families<Q: Query>(given: Option<Self>, choice: &Choice<Q>) -> Done<Option<Self>> {
        match (given, choice.quartics.first()) {
            (_, None) | (Some(Self::Quartic), _) => Ok(given),
            (None, Some(_)) => Ok(Some(Self::Quartic)),
            (Some(other), Some(family)) => refuse(format!(
                "--family: {} generates bare quartics (polynomials, not ellipses), which --form {} \
                 cannot express; use --form quartic",
                family.name(),
                name_of(other)
            )),
        }
    }
}

impl Answers {
    /// The part of an answer that it is.
    pub fn aspect(self) -> Aspect {
        match self {
            Self::Iou => Aspect::Iou,
            _ => self.of_pairs().aspect().unwrap_or(Aspect::Verdict),
        }
    }

    fn of_pairs(self) -> outside::Answers {
        match self {
            Self::Collide => outside::Answers::Collide,
            Self::Points => outside::Answers::Points,
            Self::Gap => outside::Answers::Gap,
            Self::Area => outside::Answers::Area,
            Self::Relation => outside::Answers::Relation,
            Self::Iou => outside::Answers::Iou,
            Self::Distance => outside::Answers::Distance,
        }
    }

    /// Its word on the command line.
    pub fn name(self) -> String {
        name_of(self)
    }
}

fn seconds(text: &str) -> Result<f64, String> {
    number_where(text, "of seconds, above 0 and up to 1e6", |seconds| {
        seconds > 0.0 && seconds <= 1e6
    })
}

#[derive(Args)]
#[command(next_help_heading = "Your program")]
pub struct Protocol {
    /// What your program reads on each line [default: theta, or quaternion for ellipsoids]
    #[arg(long)]
    form: Option<Form>,
    /// What your program prints for each line [default: collide]
    #[arg(long)]
    answers: Option<Answers>,
    /// For single-precision code: round the input to f32 first, and skip any pair that becomes
    /// invalid
    #[arg(long = "f32")]
    pub single: bool,
    /// A number, root or point counts as right if its relative error is at most this [default:
    /// 1e-6]
    #[arg(long, value_name = "T", value_parser = not_negative, allow_negative_numbers = true)]
    tolerance: Option<f64>,
    /// Treat your program as hung after this many seconds without a line of output [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<f64>,
    /// A program to test, and its name in the results. Repeat the flag to compare several
    #[arg(long, value_name = "NAME=COMMAND", value_parser = named_command)]
    program: Vec<NamedCommand>,
    /// The program and its arguments, after --
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
    #[arg(skip)]
    shape: Shape,
}

impl Protocol {
    /// Says what the programs are asked about, and refuses the flags that do not suit that.
    pub fn ask_about(&mut self, shape: Shape) -> Done {
        self.shape = shape;
        match (shape, self.answers()) {
            (Shape::Ellipsoid, answers @ (Answers::Points | Answers::Area | Answers::Iou)) => {
                refuse(format!(
                    "--answers {} is only for ellipses; for ellipsoids choose from collide, \
                     relation, gap and distance",
                    answers.name()
                ))
            }
            _ => self.form().check_suits(shape),
        }
    }

    fn form(&self) -> Form {
        self.form.unwrap_or(if self.shape == Shape::Ellipse {
            Form::Theta
        } else {
            Form::Quaternion
        })
    }

    pub fn answers(&self) -> Answers {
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
        Leeway::of(self.tolerance(), self.single)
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
        self.answers().of_pairs().aspect()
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

    /// How pairs are put to the solver. A built-in one takes their numbers as they are.
    pub fn pair_form<Q: Shapes>(&self) -> Q::Form {
        Q::line_form(if self.has_programs() { self.form() } else { Form::Direction })
    }

    /// Makes the form that of an input of bare quartics.
    pub fn take_quartics(&mut self) -> Done {
        match self.form.replace(Form::Quartic) {
            None | Some(Form::Quartic) => Ok(()),
            Some(other) => refuse(format!(
                "--input holds bare quartics (polynomials, not ellipses), which --form {} cannot \
                 express; use --form quartic",
                name_of(other)
            )),
        }
    }

    /// The families to ask about, of the `named` ones and the defaults. Naming bare quartics
    /// implies `--form quartic`. A program in that form meets both kinds, unless only quartics are
    /// named.
    pub fn families<Q: Query>(&mut self, named: Choice<Q>) -> Done<Choice<Q>> {
        self.form = Form::for_families(self.form, &named)?;
        Ok(match (self.is_quartic(), self.has_programs()) {
            (true, true) => named.or_default_pairs().with_some_quartics(),
            (true, false) => named.with_some_quartics(),
            (false, _) => named.or_default_pairs(),
        })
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
        let subjects = |all| Subjects::new(all, self.form(), self.answers().of_pairs());
        if !self.has_programs() {
            return match self.form {
                None | Some(Form::Quartic) => subjects(Vec::new()),
                Some(_) => refuse("--form describes your program; give its command after --"),
            };
        }
        let follows_from_roots = matches!(self.answers(), Answers::Collide | Answers::Points);
        if self.is_quartic() && (!follows_from_roots || self.single) {
            return refuse(
                "with --form quartic the answer is always the roots, in f64; drop --answers and \
                 --f32",
            );
        }
        signals::expect_children();
        let named = self.program.iter().map(|named| (named.name.as_str(), &named.words));
        let all = [(USER_SOLVER, &self.command)].into_iter().chain(named);
        subjects(all.filter_map(|(name, words)| self.subject(name, words)).collect())
    }

    fn subject(&self, name: &str, words: &[String]) -> Option<Subject> {
        let (program, arguments) = words.split_first()?;
        let timeout = Duration::from_secs_f64(self.timeout.unwrap_or(DEFAULT_TIMEOUT));
        let program = Arc::new(Program::new(program, arguments, timeout));
        Some(Subject { name: name.to_owned(), program })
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
            word_pair(
                "form",
                (self.has_programs() || self.is_quartic()).then(|| name_of(self.form())),
            ),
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
