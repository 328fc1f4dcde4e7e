//! What all the solvers say of one pair.

use std::fmt;

use super::programs;
use super::solvers::{self, Said};
use crate::query::{Leeway, ShapeQuery};
use crate::reference::ReferenceError;
use crate::report::Marks;
use crate::solver::AnySolver;

#[derive(Debug, Clone, PartialEq)]
pub struct Panel<Q: ShapeQuery> {
    /// What the user's programs said, as text and one by one.
    of_programs: String,
    programs: Vec<Said<Q>>,
    built_in: Vec<Said<Q>>,
}

impl<Q: ShapeQuery> Panel<Q> {
    pub fn ask(
        pair: &Q::Input,
        truth: &Q::Truth,
        [programs, built_in]: [&[AnySolver<Q>]; 2],
        leeway: &Leeway,
    ) -> Result<Self, ReferenceError> {
        let (of_programs, programs) = programs::describe(pair, programs, leeway)?;
        let built_in = built_in.iter().map(|solver| Said::by(solver, pair, truth, leeway));
        Ok(Self { of_programs, programs, built_in: built_in.collect::<Result<_, _>>()? })
    }

    /// What a drawing of the pair shows.
    pub fn marks(&self) -> Marks {
        let only_solver = self.built_in.first().filter(|_| self.built_in.len() == 1);
        let judgement =
            self.programs.first().or(only_solver).and_then(|it| it.result.outcome.answer());
        let wrong_points = judgement.map(|it| {
            [&it.missed_points, &it.false_points]
                .map(|all| all.iter().map(|wrong| wrong.0).collect())
        });
        Marks {
            wrong_points: wrong_points.unwrap_or_default(),
            shows_contact: true,
            shows_radii: self.has_radius_sum_missed(),
        }
    }

    fn has_radius_sum_missed(&self) -> bool {
        let has_missed =
            |said: &Said<Q>| said.has_defect() && said.result.verdict.collide() == Some(false);
        self.built_in.iter().any(|said| said.solver == "radius-sum" && has_missed(said))
    }

    /// Writes an explanation: the solvers' answers, among the `parts` that are about the truth.
    pub fn write(&self, formatter: &mut fmt::Formatter<'_>, parts: Parts) -> fmt::Result {
        let all: Vec<_> = self.programs.iter().chain(&self.built_in).collect();
        writeln!(formatter, "{}\n{}", parts.answer, solvers::summary(&all))?;
        if self.has_radius_sum_missed() {
            writeln!(formatter, "{}", parts.why_radius_sum_misses)?;
        }
        formatter.write_str(&parts.note.unwrap_or_default())?;
        write!(formatter, "\n{}{}\n", self.of_programs, parts.numbers.join("\n"))?;
        if !self.built_in.is_empty() {
            write!(formatter, "\n{}", solvers::table(&self.built_in).to_columns())?;
        }
        parts.quartics.map_or(Ok(()), |quartics| write!(formatter, "\n{quartics}"))
    }
}

/// What an explanation says of the truth.
pub struct Parts {
    /// In one line.
    pub answer: String,
    pub why_radius_sum_misses: String,
    /// On the numbers as exact decimals.
    pub note: Option<String>,
    /// A line for each.
    pub numbers: Vec<String>,
    pub quartics: Option<String>,
}
