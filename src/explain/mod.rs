//! All about one pair: what `ellipse-lab explain` says.

mod decimals;
mod programs;
mod quartics;
mod radius_sum;
mod solvers;
mod truth;

use std::fmt;

use self::solvers::Said;
use crate::query::{Leeway, Pairs, Query, verdict_grade};
use crate::reference::{Depth, ReferenceError};
use crate::report::{Marks, draw_marked, words};
use crate::shape::{Contact, Pair, Points, Relation};
use crate::solver::{self, AnySolver};
use ellipse_lab_core::contact;

/// The truth about a pair. It displays in plain words, with each built-in solver's answer. The
/// alternate form, `{:#}`, adds the quartics behind those.
///
/// ```
/// use ellipse_lab::{Ellipse, Pair, Relation, explain::Explanation};
/// let pair = Pair::new(Ellipse::new(0.0, 0.0, 1.0, 2.0)?, Ellipse::new(0.0, 3.0, 2.0, 2.0)?);
/// let explanation = Explanation::of(&pair)?;
/// assert_eq!((explanation.relation, explanation.gap), (Relation::Crossing, -0.25));
/// assert!(explanation.to_string().contains("their outlines cross"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The pair.
    pub pair: Pair,
    /// How the first lies to the second.
    pub relation: Relation,
    /// The outlines' common points.
    pub points: Points,
    /// The share by which both must grow to touch; negative if they overlap.
    pub gap: f64,
    /// The shared area.
    pub area: f64,
    /// The intersection over union.
    pub iou: f64,
    /// The overlap or the clearance, in the pair's units.
    pub depth: f64,
    /// How many ulps the pair is from the other verdict.
    pub ulps: f64,
    /// The depth with its sign, negative for an overlap; the normal; and the point on each outline.
    /// The distance is the reference's, and the rest is as accurate as
    /// [`contact`](crate::contact()).
    pub contact: Contact,
    /// Whether a wrong verdict on it would be a defect.
    verdict_is_firm: bool,
    /// What the user's programs said, as text and one by one.
    of_programs: String,
    programs: Vec<Said>,
    built_in: Vec<Said>,
}

impl Explanation {
    /// Analyses `pair` exactly, and puts it to every built-in solver.
    pub fn of(pair: &Pair) -> Result<Self, ReferenceError> {
        Self::by(pair, &[], &solver::contestants(), &Leeway::DEFAULT)
    }

    /// The same, for the user's programs and these built-in solvers.
    pub(crate) fn by(
        pair: &Pair,
        programs: &[AnySolver],
        built_in: &[AnySolver],
        leeway: &Leeway,
    ) -> Result<Self, ReferenceError> {
        let (of_programs, programs) = programs::describe(pair, programs, leeway)?;
        let truth = Pairs::truth(pair)?;
        let analysis = truth.analysis();
        let overlap = analysis.overlap()?;
        let depth = analysis.depth()?;
        let built_in = built_in.iter().map(|solver| Said::by(solver, pair, &truth, leeway));
        Ok(Self {
            pair: *pair,
            relation: analysis.relation(),
            points: analysis.points()?,
            gap: Pairs::facts(&truth).gap,
            area: overlap.area,
            iou: overlap.iou,
            depth: depth.length,
            contact: contact_of(pair, depth),
            ulps: analysis.ulps()? / leeway.ulp_scale,
            verdict_is_firm: verdict_grade(&truth, leeway.ulp_scale)?.is_defect(),
            of_programs,
            programs,
            built_in: built_in.collect::<Result<_, _>>()?,
        })
    }

    /// A drawing of the pair under `title`.
    pub fn to_svg(&self, title: &str) -> String {
        let caption =
            format!("{} The gap is {}.", truth::in_words(self.relation), words::number(self.gap));
        let only_solver = self.built_in.first().filter(|_| self.built_in.len() == 1);
        let judgement =
            self.programs.first().or(only_solver).and_then(|it| it.result.outcome.answer());
        let wrong_points = judgement.map(|it| {
            [&it.missed_points, &it.false_points]
                .map(|all| all.iter().map(|wrong| wrong.0).collect())
        });
        let marks = Marks {
            wrong_points: wrong_points.unwrap_or_default(),
            contact: Some(self.contact),
            shows_radii: self.has_radius_sum_missed(),
        };
        draw_marked(&self.pair, title, &caption, &marks).to_string()
    }

    fn has_radius_sum_missed(&self) -> bool {
        let has_missed =
            |said: &Said| said.has_defect() && said.result.verdict.collide() == Some(false);
        self.built_in.iter().any(|said| said.solver == "radius-sum" && has_missed(said))
    }
}

/// Where several normals are right, the two may choose differently. The points go with their own.
fn contact_of(pair: &Pair, depth: Depth) -> Contact {
    let mut contact = contact(&pair.first, &pair.second);
    contact.distance = depth.distance;
    if (0..2).all(|i| (contact.normal[i] - depth.normal[i]).abs() < 1e-12) {
        contact.normal = depth.normal;
    }
    contact
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", truth::answer(self))?;
        writeln!(
            formatter,
            "{}",
            solvers::summary(&[&self.programs[..], &self.built_in].concat())
        )?;
        if self.has_radius_sum_missed() {
            writeln!(formatter, "{}", radius_sum::why_it_misses(&self.pair, &self.points))?;
        }
        formatter.write_str(&decimals::note(&self.pair, self.relation).unwrap_or_default())?;
        write!(formatter, "\n{}{}", self.of_programs, truth::describe(self))?;
        if !self.built_in.is_empty() {
            write!(formatter, "\n{}", solvers::table(&self.built_in).to_columns())?;
        }
        if formatter.alternate() {
            write!(formatter, "\n{}", quartics::describe(&self.pair))?;
        }
        Ok(())
    }
}
