//! Ellipse against ellipse.

use std::cell::OnceCell;

use super::matching::{apart, score_points};
use super::{Facts, Judgement, Query};
use crate::reference::{Analysis, ReferenceError};
use crate::shape::{Pair, Points, Relation};

/// The question whether, and where, two ellipses meet.
#[derive(Debug, Clone, Copy)]
pub struct Pairs;

/// What a solver says of a pair. It may leave out any part.
///
/// ```
/// # use ellipse_lab::{Point, Points, query::Answer};
/// let answer = Answer::from(true).with_points(Points::sorted([Point::new(2.0, 0.0)]));
/// assert_eq!(answer.relation, None);
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// Whether they collide.
    pub collide: Option<bool>,
    /// How the first lies to the second.
    pub relation: Option<Relation>,
    /// The outlines' common points.
    pub points: Option<Points>,
    /// The gap.
    pub gap: Option<f64>,
    /// The shared area.
    pub area: Option<f64>,
}

impl Answer {
    /// The true relation, points and gap.
    /// The area is left out, since it costs several times the rest.
    pub(crate) fn exact(analysis: &Analysis) -> Result<Self, ReferenceError> {
        Ok(Self::from(analysis.relation())
            .with_points(analysis.points()?)
            .with_gap(analysis.gap()?))
    }

    /// The same answer, with points.
    pub fn with_points(self, points: Points) -> Self {
        Self { points: Some(points), ..self }
    }

    /// The same answer, with a gap. Its sign is the verdict, if there was none.
    pub fn with_gap(self, gap: f64) -> Self {
        Self { gap: Some(gap), collide: self.collide.or(Some(gap <= 0.0)), ..self }
    }

    /// The same answer, with an area.
    pub fn with_area(self, area: f64) -> Self {
        Self { area: Some(area), ..self }
    }
}

impl From<bool> for Answer {
    fn from(collide: bool) -> Self {
        Self { collide: Some(collide), ..Self::default() }
    }
}

impl From<Relation> for Answer {
    fn from(relation: Relation) -> Self {
        Self { relation: Some(relation), ..relation.collides().into() }
    }
}

/// The truth about a pair. Points and area are computed when the first answer needs them.
pub struct PairTruth {
    analysis: Analysis,
    gap: f64,
    /// The smaller of the two major semi-axes, which point errors are measured in.
    size: f64,
    points: OnceCell<Result<Points, ReferenceError>>,
    area: OnceCell<Result<f64, ReferenceError>>,
}

impl PairTruth {
    /// The reference's analysis of the pair.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }
}

impl Query for Pairs {
    type Input = Pair;
    type Answer = Answer;
    type Truth = PairTruth;

    fn truth(pair: &Pair) -> Result<PairTruth, ReferenceError> {
        let analysis = Analysis::of(pair)?;
        let size = pair.first.major().min(pair.second.major());
        Ok(PairTruth {
            gap: analysis.gap()?,
            analysis,
            size,
            points: OnceCell::new(),
            area: OnceCell::new(),
        })
    }

    fn facts(truth: &PairTruth) -> Facts {
        Facts { collide: truth.analysis.relation().collides(), gap: truth.gap }
    }

    fn verdict(answer: &Answer) -> Option<bool> {
        answer.collide
    }

    fn judge(
        truth: &PairTruth,
        answer: &Answer,
        tolerance: f64,
    ) -> Result<Judgement, ReferenceError> {
        let is_off =
            |said: f64, exact: f64| apart(said, exact) > tolerance * exact.abs().min(f64::MAX);
        let mut judgement = Judgement {
            wrong_relation: answer.relation.map(|relation| relation != truth.analysis.relation()),
            wrong_gap: answer.gap.map(|gap| is_off(gap, truth.gap)),
            ..Judgement::default()
        };
        if let Some(points) = &answer.points {
            let exact = truth
                .points
                .get_or_init(|| truth.analysis.points())
                .as_ref()
                .map_err(Clone::clone)?;
            judgement.points = Some(score_points(exact, points, truth.size));
        }
        if let Some(area) = answer.area {
            let exact =
                (*truth.area.get_or_init(|| truth.analysis.overlap().map(|overlap| overlap.area)))?;
            judgement.wrong_area = Some(is_off(area, exact));
        }
        Ok(judgement)
    }

    fn numbers(pair: &Pair) -> Vec<f64> {
        pair.numbers().concat()
    }

    fn is_aligned(pair: &Pair) -> bool {
        pair.is_axis_aligned()
    }

    fn swapped(pair: &Pair) -> Option<Pair> {
        Some(pair.swapped())
    }

    fn ulps(truth: &PairTruth) -> Result<Option<f64>, ReferenceError> {
        truth.analysis.ulps().map(Some)
    }
}
