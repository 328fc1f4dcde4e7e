//! All about one pair: what `ellipse-lab explain` says.

mod decimals;
mod ellipsoids;
mod panel;
mod programs;
mod quartics;
mod radius_sum;
mod solvers;
mod truth;

use std::fmt;

pub use self::ellipsoids::EllipsoidExplanation;
use self::panel::{Panel, Parts};
use self::radius_sum::why_it_misses;
use self::truth::InWords;
use crate::query::{Leeway, Pairs, Query, verdict_grade};
use crate::reference::{Depth, ReferenceError};
use crate::report::draw_marked;
use crate::shape::{Contact, Pair, Points, Relation};
use crate::solver::{self, AnySolver};
use ellipse_lab_core::contact;
use ellipse_lab_methods::radius_shares;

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
    panel: Panel<Pairs>,
}

impl Explanation {
    /// Analyses `pair` exactly, and puts it to every built-in solver.
    pub fn of(pair: &Pair) -> Result<Self, ReferenceError> {
        Self::by(pair, [&[], &solver::contestants()], &Leeway::DEFAULT)
    }

    /// The same, for the user's programs and some built-in solvers.
    pub(crate) fn by(
        pair: &Pair,
        solvers: [&[AnySolver]; 2],
        leeway: &Leeway,
    ) -> Result<Self, ReferenceError> {
        let truth = Pairs::truth(pair)?;
        let analysis = truth.analysis();
        let overlap = analysis.overlap()?;
        let depth = analysis.depth()?;
        Ok(Self {
            pair: *pair,
            relation: analysis.relation(),
            points: analysis.points()?,
            gap: Pairs::facts(&truth).gap,
            area: overlap.area,
            iou: overlap.iou,
            depth: depth.length,
            contact: with_true_depth(contact(&pair.first, &pair.second), depth),
            ulps: analysis.ulps()? / leeway.ulp_scale,
            verdict_is_firm: verdict_grade(&truth, leeway.ulp_scale)?.is_defect(),
            panel: Panel::ask(pair, &truth, solvers, leeway)?,
        })
    }

    /// A drawing of the pair under `title`.
    pub fn to_svg(&self, title: &str) -> String {
        let caption = self.in_words().caption();
        draw_marked(self.pair.into(), title, &caption, &self.panel.marks()).to_string()
    }

    fn in_words(&self) -> InWords<2> {
        let Self { relation, gap, contact, ulps, verdict_is_firm, .. } = *self;
        InWords { relation, gap, contact, ulps, verdict_is_firm }
    }
}

/// Where several normals are right, the two may choose differently. The points go with their own.
fn with_true_depth<const N: usize>(mut contact: Contact<N>, depth: Depth<N>) -> Contact<N> {
    contact.distance = depth.distance;
    if (0..N).all(|i| (contact.normal[i] - depth.normal[i]).abs() < 1e-12) {
        contact.normal = depth.normal;
    }
    contact
}

impl fmt::Display for Explanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pair, points, area, iou, .. } = self;
        let given = [pair.first, pair.second].map(|ellipse| {
            let [x, y, a, b, ux, uy] = ellipse.numbers();
            format!("centre ({x:?}, {y:?}), semi-axes {a:?} and {b:?}, direction ({ux:?}, {uy:?})")
        });
        let mut numbers = self.in_words().lines(given);
        numbers.push(format!("area      {area:?} shared; intersection over union {iou:?}"));
        numbers.extend(truth::point_lines(points));
        let parts = Parts {
            answer: self.in_words().answer(points.count()),
            why_radius_sum_misses: why_it_misses(pair, radius_shares(pair), points.listed()),
            note: decimals::note(pair, self.relation),
            numbers,
            quartics: formatter.alternate().then(|| quartics::describe(pair)),
        };
        self.panel.write(formatter, parts)
    }
}
