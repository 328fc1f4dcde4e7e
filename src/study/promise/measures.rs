//! The promises of the points, the gap, the area and the IoU.

use super::points::points_error;
use super::{LEAST_SUBNORMAL, RELATIVE, difference};
use crate::reference::{Analysis, ReferenceError};
use crate::shape::{Intersections, Pair, Points, Relation, ShapePair};

/// The reference's answers for a pair. Each method gives an error as a share of the promised one.
#[derive(Debug, Clone)]
pub struct Promise {
    /// How the first lies to the second.
    pub relation: Relation,
    points: Points,
    gap: f64,
    area: f64,
    iou: f64,
    smaller_major: f64,
}

impl Promise {
    /// Asks the reference.
    pub fn of(pair: &Pair) -> Result<Self, ReferenceError> {
        let analysis = Analysis::of(pair)?;
        let overlap = analysis.overlap()?;
        Ok(Self {
            relation: analysis.relation(),
            points: analysis.points()?,
            gap: analysis.gap()?,
            area: overlap.area,
            iou: overlap.iou,
            smaller_major: pair.smaller_major(),
        })
    }

    /// The count and the multiplicities are exact.
    pub fn points_error(&self, said: &Intersections) -> f64 {
        points_error(said, &self.points, self.smaller_major)
    }

    /// The sign is exact.
    pub fn gap_error(&self, said: f64) -> f64 {
        gap_error(said, self.gap)
    }

    /// An area is exactly 0 where the interiors do not meet.
    pub fn area_error(&self, said: f64) -> f64 {
        let is_sound = if self.shares_nothing() { said == 0.0 } else { said >= 0.0 };
        if is_sound { relative_error(said, self.area) } else { f64::INFINITY }
    }

    /// An IoU is from 0 to 1, and exact at either end.
    pub fn iou_error(&self, said: f64) -> f64 {
        let is_sound = match self.relation {
            Relation::Coincident => said == 1.0,
            _ if self.shares_nothing() => said == 0.0,
            _ => (0.0..=1.0).contains(&said),
        };
        if is_sound { relative_error(said, self.iou) } else { f64::INFINITY }
    }

    fn shares_nothing(&self) -> bool {
        matches!(self.relation, Relation::Separate | Relation::Touching)
    }
}

pub(super) fn gap_error(said: f64, truth: f64) -> f64 {
    let is_sound = said.partial_cmp(&0.0) == truth.partial_cmp(&0.0) && said >= -1.0;
    if is_sound { relative_error(said, truth) } else { f64::INFINITY }
}

fn relative_error(said: f64, truth: f64) -> f64 {
    difference(said, truth) / (RELATIVE * truth.abs().min(f64::MAX) + LEAST_SUBNORMAL)
}
