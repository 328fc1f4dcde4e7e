//! The sections on how accurate points or roots are. Each figure has a CSV file of its own name.

mod backward;
mod condition;
mod distribution;
mod paired;
mod time;

pub(super) use time::{Measure, add_time};

use crate::query::ROUNDING_ULPS;
use crate::study::{Accuracy, Errors};

/// Writes the sections on what a study [measured](crate::study::Study::measuring_errors).
#[derive(Debug, Clone, Copy)]
pub struct Sections<'a> {
    accuracy: &'a Accuracy,
    words: &'static Words,
    /// A solver that is in the tables, and has no line in the plots.
    control: Option<&'a str>,
}

/// What differs between roots and points.
#[derive(Debug)]
struct Words {
    /// It starts the names of the files too.
    thing: &'static str,
    cases: &'static str,
    /// What must move for a wrong one to be right.
    input: &'static str,
    error: &'static str,
    condition: &'static str,
}

const OF_ROOTS: Words = Words {
    thing: "root",
    cases: "quartics",
    input: "the coefficients",
    error: "relative error",
    condition: "A root's *condition number* says how sensitive it is: a small relative change in \
                the coefficients moves the root by that many times as much.",
};

const OF_POINTS: Words = Words {
    thing: "point",
    cases: "pairs",
    input: "the outlines",
    error: "error, relative to the smaller ellipse",
    condition: "An intersection point's *condition number* says how sensitive it is: a small \
                relative change in the input moves the point by that many times as much. It is \
                (s + c) / (m sin t), where s is the largest semi-axis, c the point's larger \
                coordinate, m the smaller major semi-axis, and t the angle between the outlines.",
};

impl<'a> Sections<'a> {
    /// For a study of bare quartics.
    pub fn of_roots(accuracy: &'a Accuracy) -> Self {
        Self { accuracy, words: &OF_ROOTS, control: None }
    }

    /// For a study of pairs.
    pub fn of_points(accuracy: &'a Accuracy) -> Self {
        Self { accuracy, words: &OF_POINTS, control: None }
    }

    /// Names a solver that is there only to show what doing nothing scores. It gets no line.
    pub fn with_control(self, solver: &'a str) -> Self {
        Self { control: Some(solver), ..self }
    }

    /// The sentences that define the backward error, and a defect by it.
    pub fn definition(&self) -> String {
        let Words { thing, input, .. } = self.words;
        format!(
            "An answer's *backward error* is how far {input} would have to move to make it exactly \
             right, so that each reported {thing} is true and each missed one is gone. If that is \
             over {ROUNDING_ULPS} ulps, the answer has a *defect by backward error*, even if its \
             {thing}s are close to the true ones. This is a stricter rule than that of \
             `ellipse-lab verify`, which accepts any {thing} within its tolerance."
        )
    }

    /// The stem of one of the sections' files.
    fn stem(&self, name: &str) -> String {
        format!("{}-{name}", self.words.thing)
    }

    /// Each solver that gets a line, and its errors on all families.
    fn plotted(&self) -> impl Iterator<Item = (&'a str, &'a Errors)> + Clone {
        let Self { accuracy, control, .. } = *self;
        let solvers = accuracy.solvers().filter(move |&solver| Some(solver) != control);
        solvers.filter_map(move |solver| Some((solver, accuracy.total(solver)?)))
    }
}
