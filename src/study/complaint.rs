//! A reason why a solver does not pass, and how it is printed.

use std::fmt;

use super::{Example, Fault};
use crate::query::line_of;

/// One reason why a solver does not pass.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Complaint {
    /// What is wrong, as a clause.
    pub what: String,
    /// The worst case of it.
    pub example: Option<Example>,
    /// A simple case of it, if it is about defects or failures that a verification found.
    pub simplest: Option<Example>,
}

impl Complaint {
    pub(super) fn new(what: impl ToString, example: Option<&Example>) -> Self {
        Self { what: what.to_string(), example: example.cloned(), simplest: None }
    }

    /// The case that is printed: the simple one, or else the worst.
    pub fn shown(&self) -> Option<&Example> {
        self.simplest.as_ref().or(self.example.as_ref())
    }
}

impl fmt::Display for Complaint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.what)?;
        let Some(example) = self.shown() else { return Ok(()) };
        write!(formatter, "\n  {} ({}):", example.id, example.fault_in_words())?;
        example.lines().iter().try_for_each(|line| write!(formatter, "\n    {line}"))
    }
}

fn is_quartic(numbers: &[f64]) -> bool {
    numbers.len() == 5
}

impl Example {
    /// The tables call a root a point.
    fn fault_in_words(&self) -> &'static str {
        let is_of_roots = self.fault == Fault::Points && is_quartic(&self.numbers());
        if is_of_roots { "wrong roots" } else { self.fault.in_words() }
    }

    /// The case, what the solver said, the truth and how far apart those are, a line each.
    pub(crate) fn lines(&self) -> Vec<String> {
        let mut lines = self
            .sent()
            .map_or_else(|| self.as_numbers(), |sent| vec![format!("sent:  {}", line_of(sent))]);
        // A root finder is sent a pair's quartic, and judged by what its roots lead to.
        let is_indirect = self.pair().is_some() && self.sent().is_some_and(|it| is_quartic(&it));
        if is_indirect {
            lines.push(format!("for the pair: {}", line_of(self.numbers())));
        }
        // A solver that failed said nothing, so it has a reason in the place of an answer.
        if let Some(grade) = self.grade().filter(|_| self.fault != Fault::Failed) {
            let said = if is_indirect { "its roots led to:" } else { "said: " };
            lines.push(format!("{said} {}", self.said));
            lines.push(format!("truth: {}", self.truth));
            lines.push(format!("{grade:#}"));
        }
        lines.extend(self.reason.lines().map(str::to_owned));
        lines
    }

    fn as_numbers(&self) -> Vec<String> {
        let angles = ["first", "second"].into_iter().zip(self.given_angles());
        let angles = angles
            .filter_map(|(which, angle)| Some(format!("the {which} has the angle {:?}", angle?)));
        [format!("case:  {}", line_of(self.numbers()))].into_iter().chain(angles).collect()
    }
}
