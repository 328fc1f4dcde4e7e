//! Solvers, families and their results, by name.

use ellipse_lab::family::{self, Family};
use ellipse_lab::solver::{self, AnySolver};
use ellipse_lab::study::{Cell, Results, Tally};

use crate::Failure;

/// The built-in solvers with these names.
pub fn solvers(names: &[&str]) -> Result<Vec<AnySolver>, Failure> {
    names
        .iter()
        .map(|name| solver::named(name).ok_or_else(|| format!("no solver is called {name}").into()))
        .collect()
}

/// The built-in families with these names.
pub fn families(names: &[&str]) -> Result<Vec<Family>, Failure> {
    names
        .iter()
        .map(|name| family::named(name).ok_or_else(|| format!("no family is called {name}").into()))
        .collect()
}

/// A solver's results on all families.
///
/// # Panics
/// If the study has no such solver.
/// The name is written in an experiment's source, so that is a bug in it.
#[track_caller]
pub fn pooled(results: &Results, solver: &str) -> Tally {
    results.try_pooled(solver).expect("an experiment names only its own solvers")
}

/// A solver's total on one family.
///
/// # Panics
/// As [`pooled`] does, and if the study has no such family.
#[track_caller]
pub fn cell(results: &Results, solver: &str, family: &str) -> Cell {
    results.try_cell(solver, family).expect("an experiment names only its own solvers and families")
}
