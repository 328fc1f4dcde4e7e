//! The explanation of two ellipsoids.

use std::fmt;

use ellipse_lab_core::ellipsoid::contact;
use ellipse_lab_methods::ellipsoid::radius_shares;

use super::panel::{Panel, Parts};
use super::radius_sum::why_it_misses;
use super::truth::{InWords, vector};
use super::{decimals, quartics, with_true_depth};
use crate::query::{Ellipsoids, Leeway, Query, ShapeTruth, verdict_grade};
use crate::reference::ReferenceError;
use crate::report::draw_marked;
use crate::shape::{Contact, EllipsoidPair, Relation};
use crate::solver::{self, AnySolver};

/// The truth about two ellipsoids. It displays as an [`Explanation`](super::Explanation) does.
///
/// ```
/// use ellipse_lab::{Ellipsoid, EllipsoidPair, explain::EllipsoidExplanation};
/// let egg = Ellipsoid::new([0.0; 3], [3.0, 2.0, 1.0])?;
/// let pair = EllipsoidPair::new(egg, egg.with_centre([0.0, 0.0, 3.0])?);
/// let explanation = EllipsoidExplanation::of(&pair)?;
/// assert_eq!((explanation.gap, explanation.contact.distance), (0.5, 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct EllipsoidExplanation {
    /// The pair.
    pub pair: EllipsoidPair,
    /// How the first lies to the second.
    pub relation: Relation,
    /// The share by which both must grow to touch; negative if they overlap.
    pub gap: f64,
    /// How many ulps the pair is from the other verdict.
    pub ulps: f64,
    /// The signed distance, the normal, and the point on each surface. The distance is the
    /// reference's, and the rest is as accurate as [`contact`](crate::ellipsoid::contact()).
    pub contact: Contact<3>,
    /// Whether a wrong verdict on it would be a defect.
    verdict_is_firm: bool,
    panel: Panel<Ellipsoids>,
}

impl EllipsoidExplanation {
    /// Analyses `pair` exactly, and puts it to every built-in solver.
    pub fn of(pair: &EllipsoidPair) -> Result<Self, ReferenceError> {
        let mut contestants = solver::ellipsoid_solvers();
        contestants.retain(|solver| solver.name() != "reference");
        Self::by(pair, [&[], &contestants], &Leeway::DEFAULT)
    }

    /// The same, for the user's programs and some built-in solvers.
    pub(crate) fn by(
        pair: &EllipsoidPair,
        solvers: [&[AnySolver<Ellipsoids>]; 2],
        leeway: &Leeway,
    ) -> Result<Self, ReferenceError> {
        let truth = Ellipsoids::truth(pair)?;
        Ok(Self {
            pair: *pair,
            relation: truth.relation(),
            gap: truth.gap(),
            ulps: truth.ulps()? / leeway.ulp_scale,
            contact: with_true_depth(contact(&pair.first, &pair.second), truth.analysis().depth()?),
            verdict_is_firm: verdict_grade(&truth, leeway.ulp_scale)?.is_defect(),
            panel: Panel::ask(pair, &truth, solvers, leeway)?,
        })
    }

    /// A drawing under `title`, of the pair's shadows on the plane that shows its contact.
    pub fn to_svg(&self, title: &str) -> String {
        let caption = self.in_words().caption();
        draw_marked(self.pair.into(), title, &caption, &self.panel.marks()).to_string()
    }

    fn in_words(&self) -> InWords<3> {
        let Self { relation, gap, contact, ulps, verdict_is_firm, .. } = *self;
        InWords { relation, gap, contact, ulps, verdict_is_firm }
    }
}

impl fmt::Display for EllipsoidExplanation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pair = &self.pair;
        let given = [pair.first, pair.second].map(|ellipsoid| {
            let [a, b, c] = ellipsoid.semi_axes();
            format!(
                "centre {}, semi-axes {a:?}, {b:?} and {c:?},\n            quaternion (w, x, y, z) \
                 = {}",
                vector(&ellipsoid.centre()),
                vector(&ellipsoid.quaternion())
            )
        });
        let parts = Parts {
            answer: self.in_words().answer(None),
            why_radius_sum_misses: why_it_misses(pair, radius_shares(pair), &[]),
            note: decimals::note(pair, self.relation),
            numbers: self.in_words().lines(given),
            quartics: formatter.alternate().then(|| quartics::of_ellipsoids(pair)),
        };
        self.panel.write(formatter, parts)
    }
}
