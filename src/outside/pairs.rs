//! A program that answers questions about pairs of ellipses or of ellipsoids.

use std::sync::Arc;

use super::program::Effort;
use super::{Answers, Form, LineForm, Program};
use crate::query::{Outcome, ShapeQuery, line_of};
use crate::shape::ShapePair;
use crate::solver::Solver;

/// A [`Program`] as a solver of pairs. Its form says whether of ellipses or of ellipsoids.
#[derive(Debug)]
pub struct PairProgram<F = Form> {
    name: String,
    program: Arc<Program>,
    form: F,
    answers: Answers,
}

impl<Q: ShapeQuery, F: LineForm<Query = Q>> PairProgram<F> {
    /// The solver `name`, which is sent pairs in `form`.
    pub fn new(name: &str, program: Arc<Program>, form: F, answers: Answers) -> Self {
        Self { name: name.to_owned(), program, form, answers }
    }

    fn ask(&self, pairs: &[Q::Input], effort: Effort) -> Vec<Outcome<Q::Answer>> {
        let questions = pairs.iter().map(|pair| self.form.numbers(pair).map(line_of)).collect();
        let parse = |line: &str| self.answers.parse(line);
        self.program.ask(questions, self.answers.expected(Q::Shapes::DIMENSION), &parse, effort)
    }
}

impl<Q: ShapeQuery, F: LineForm<Query = Q>> Solver<Q> for PairProgram<F> {
    fn name(&self) -> &str {
        &self.name
    }

    fn solve(&self, pair: &Q::Input) -> Outcome<Q::Answer> {
        self.solve_batch(&[*pair]).pop().unwrap_or(Outcome::Unsupported)
    }

    fn solve_batch(&self, pairs: &[Q::Input]) -> Vec<Outcome<Q::Answer>> {
        self.ask(pairs, Effort::PinEachFault)
    }

    fn solve_batch_once(&self, pairs: &[Q::Input]) -> Vec<Outcome<Q::Answer>> {
        self.ask(pairs, Effort::OneRun)
    }

    fn sent(&self, pair: &Q::Input) -> Option<Vec<f64>> {
        self.form.numbers(pair)
    }

    fn accepts(&self, pair: &Q::Input) -> bool {
        self.form.numbers(pair).is_some()
    }

    fn takes_angles(&self) -> bool {
        self.form.rounding().to_angles
    }

    fn takes_unit_quaternions(&self) -> bool {
        self.form.rounding().to_unit_quaternions
    }

    fn given_up(&self) -> Option<String> {
        self.program.given_up()
    }
}
