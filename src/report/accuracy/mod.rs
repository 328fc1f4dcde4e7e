//! The sections on how accurate points or roots are. Each figure has a CSV file of its own name.

mod backward;
mod condition;
mod distribution;
mod paired;
mod time;

pub(super) use time::{Measure, add_time, nanoseconds};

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
    condition: "A root's *condition number* says how much it magnifies a relative change in the \
                coefficients.",
};

const OF_POINTS: Words = Words {
    thing: "point",
    cases: "pairs",
    input: "the outlines",
    error: "error over the smaller major semi-axis",
    condition: "A crossing's *condition number* says how much its error magnifies a relative change \
                in the input. It is the largest semi-axis plus the point's larger coordinate, over \
                the smaller major semi-axis and the sine of the angle between the outlines.",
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
            "An answer's *backward error* is how far {input} must move for its worst {thing} to be \
             right, or for a {thing} that it missed to vanish. Over {ROUNDING_ULPS} ulps, the steps \
             from one floating-point number to the next, it is a *defect by backward error*, however \
             small the {thing}'s own error. That is stricter than `verify`, which accepts any \
             {thing} within its tolerance."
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
