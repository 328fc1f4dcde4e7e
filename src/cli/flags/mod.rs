//! Flags that several subcommands share.

mod programs;
mod protocol;
mod reading;
mod sampling;

pub use programs::{Subject, Subjects, USER_SOLVER};
pub use protocol::{Answers, Form, Protocol};
pub use reading::{Grouping, Reading, Saving};
pub use sampling::{Confinement, LIMITS, Sampling, pair_count};

use clap::{Args, ValueEnum};

use super::console::{Done, refuse};
use super::shape::Shapes;
use crate::query::{Quartics, Query};
use crate::solver::{self, AnySolver};

#[derive(Args)]
pub struct Threads {
    /// Worker threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn start(&self) -> Done {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        pool.build_global().or_else(|error| refuse(format!("--threads: {error}")))
    }
}

/// The item of `all` called `name`, or a refusal that lists the names.
fn choose<T>(flag: &str, name: &str, all: Vec<T>, name_of: impl Fn(&T) -> &str) -> Done<T> {
    let names = all.iter().map(&name_of).collect::<Vec<_>>().join(", ");
    let found = all.into_iter().find(|item| name_of(item) == name.trim());
    found.map_or_else(
        || refuse(format!("--{flag}: there is no {flag} called \"{name}\"; choose from {names}")),
        Ok,
    )
}

/// Each name once, in order.
fn distinct(names: &[String]) -> impl Iterator<Item = &str> {
    names
        .iter()
        .enumerate()
        .filter(|(place, name)| !names[..*place].iter().any(|other| other.trim() == name.trim()))
        .map(|(_, name)| name.as_str())
}

pub fn solver_among<Q: Query>(name: &str, all: Vec<AnySolver<Q>>) -> Done<AnySolver<Q>> {
    choose("solver", name, all, |solver| solver.name())
}

/// The named solvers, or all contestants if none is named.
pub fn solvers_named<Q: Shapes>(names: &[String]) -> Done<Vec<AnySolver<Q>>> {
    let mut all = Q::built_in_solvers();
    if names.is_empty() {
        all.retain(|solver| solver.name() != "reference");
        return Ok(all);
    }
    distinct(names).map(|name| solver_among(name, all.clone())).collect()
}

/// The root finders among the named solvers, or all but the reference if none is named. Where only
/// bare quartics are asked, every name must be a root finder's.
pub fn root_finders_named(
    names: &[String],
    is_only_question: bool,
) -> Done<Vec<AnySolver<Quartics>>> {
    let mut all = solver::root_finders();
    if names.is_empty() {
        all.retain(|finder| finder.name() != "reference");
        return Ok(all);
    }
    let found = distinct(names).map(|name| solver_among(name, all.clone()));
    found.filter(|finder| is_only_question || finder.is_ok()).collect()
}

fn number_where(text: &str, wanted: &str, is_fine: fn(f64) -> bool) -> Result<f64, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|&value: &f64| value.is_finite() && is_fine(value))
        .ok_or_else(|| format!("give a finite number {wanted}"))
}

pub fn positive(text: &str) -> Result<f64, String> {
    number_where(text, "greater than 0", |value| value > 0.0)
}

pub fn not_negative(text: &str) -> Result<f64, String> {
    number_where(text, "of at least 0", |value| value >= 0.0)
}

/// Words as a shell would need them typed.
pub fn quoted(words: &[String]) -> String {
    let is_plain = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_.,/=:+".contains(c))
    };
    let quote = |word: &String| {
        if is_plain(word) {
            word.clone()
        } else {
            shlex::try_quote(word).map_or_else(|_| word.clone(), Into::into)
        }
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// `--name value`, if there is a value.
pub fn word_pair(name: &str, value: Option<impl ToString>) -> Vec<String> {
    value.map(|value| vec![format!("--{name}"), value.to_string()]).unwrap_or_default()
}

/// The word that is typed for a flag's value.
fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// `solver`, or its namesake that gives the distance and the normal too.
pub fn preferably_with_contact<Q: Shapes>(solver: AnySolver<Q>) -> AnySolver<Q> {
    Q::with_contact().into_iter().find(|fuller| fuller.name() == solver.name()).unwrap_or(solver)
}
