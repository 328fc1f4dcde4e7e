//! A program that finds the real roots of quartics.

use std::sync::Arc;

use super::program::Effort;
use super::{Program, numbers_in};
use crate::query::{Outcome, Quartics, line_of};
use crate::solver::Solver;

/// The most roots that an answer may list.
/// More than four is wrong, but is judged rather than refused.
const MAX_ROOTS: usize = 16;

/// A [`Program`] that reads five coefficients a line and prints their real roots.
/// [`OnPairs`](crate::solver::OnPairs) makes a solver of pairs from it.
#[derive(Debug)]
pub struct RootProgram {
    name: String,
    program: Arc<Program>,
}

impl RootProgram {
    /// The solver `name`.
    pub fn new(name: &str, program: Arc<Program>) -> Self {
        Self { name: name.to_owned(), program }
    }

    fn ask(&self, quartics: &[[f64; 5]], effort: Effort) -> Vec<Outcome<Vec<f64>>> {
        let parse = |line: &str| {
            let roots = numbers_in(line).filter(|roots| roots.len() <= MAX_ROOTS)?;
            Some(Outcome::or_failed(
                roots.iter().all(|root| !root.is_nan()).then_some(roots),
                "answered NaN",
            ))
        };
        let questions = quartics.iter().map(|&quartic| Some(line_of(quartic))).collect();
        self.program.ask(questions, "a line of real roots (empty for none)", &parse, effort)
    }
}

impl Solver<Quartics> for RootProgram {
    fn name(&self) -> &str {
        &self.name
    }

    fn solve(&self, quartic: &[f64; 5]) -> Outcome<Vec<f64>> {
        self.solve_batch(&[*quartic]).pop().unwrap_or(Outcome::Unsupported)
    }

    fn solve_batch(&self, quartics: &[[f64; 5]]) -> Vec<Outcome<Vec<f64>>> {
        self.ask(quartics, Effort::PinEachFault)
    }

    fn solve_batch_once(&self, quartics: &[[f64; 5]]) -> Vec<Outcome<Vec<f64>>> {
        self.ask(quartics, Effort::OneRun)
    }

    fn sent(&self, quartic: &[f64; 5]) -> Option<Vec<f64>> {
        Some(quartic.to_vec())
    }

    fn given_up(&self) -> Option<String> {
        self.program.given_up()
    }
}
