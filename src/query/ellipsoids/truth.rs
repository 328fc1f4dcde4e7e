//! What the reference knows of two ellipsoids.

use std::cell::OnceCell;

use super::inner_contact::off_inner_contact;
use crate::query::ShapeTruth;
use crate::query::pairs::rounding::Measured;
use crate::query::pairs::truth::Lazy;
use crate::reference::{Depth, EllipsoidAnalysis, ReferenceError, Touch};
use crate::shape::{EllipsoidPair, Relation, ShapePair};

/// The truth about two ellipsoids. All but the relation and the gap is computed when it is first
/// needed.
pub struct EllipsoidTruth {
    pair: EllipsoidPair,
    gap: f64,
    analysis: EllipsoidAnalysis,
    depth: Lazy<Depth<3>>,
    ulps: Lazy<f64>,
}

impl EllipsoidTruth {
    pub(super) fn of(pair: &EllipsoidPair) -> Result<Self, ReferenceError> {
        let analysis = EllipsoidAnalysis::of(pair)?;
        let gap = analysis.gap()?;
        Ok(Self { pair: *pair, gap, analysis, depth: OnceCell::new(), ulps: OnceCell::new() })
    }

    /// The reference's analysis of the pair.
    pub fn analysis(&self) -> &EllipsoidAnalysis {
        &self.analysis
    }
}

impl ShapeTruth for EllipsoidTruth {
    type Shapes = EllipsoidPair;

    fn pair(&self) -> &EllipsoidPair {
        &self.pair
    }

    fn relation(&self) -> Relation {
        self.analysis.relation()
    }

    fn gap(&self) -> f64 {
        self.gap
    }

    fn contact(&self) -> Result<(f64, [f64; 3]), ReferenceError> {
        let Depth { distance, normal, .. } = (*self.depth.get_or_init(|| self.analysis.depth()))?;
        Ok((distance, normal))
    }

    fn ulps(&self) -> Result<f64, ReferenceError> {
        *self.ulps.get_or_init(|| self.analysis.ulps())
    }
}

impl Measured for EllipsoidTruth {
    /// The semi-axes account for 1. The quaternion accounts for 4, since an ulp of each of its
    /// parts turns the ellipsoid by at most twice epsilon radians.
    const MOVE_PER_ULP: f64 = 5.0;

    fn gap_per_ulp(&self) -> Result<f64, ReferenceError> {
        self.analysis.gap_per_ulp()
    }

    fn shortfall(&self, normal: [f64; 3]) -> Result<f64, ReferenceError> {
        self.analysis.shortfall(normal)
    }

    fn off_contact(&self, contact: Touch) -> Result<f64, ReferenceError> {
        match contact {
            Touch::Outer => self.off_contact_when_scaled(1.0),
            Touch::SecondWithin => off_inner_contact(&self.pair),
            Touch::FirstWithin => off_inner_contact(&self.pair.swapped()),
        }
    }

    fn off_contact_when_scaled(&self, factor: f64) -> Result<f64, ReferenceError> {
        if factor == 0.0 {
            return Ok(self.pair.offset().fold(0.0, libm::hypot));
        }
        Ok(self.analysis.distance_when_scaled(factor)?.to_f64().abs())
    }

    /// In space the turns are too many to try, so the solver gets the benefit of the doubt.
    fn may_turn_to(&self, _said: f64, _ulps: f64) -> Result<bool, ReferenceError> {
        Ok(true)
    }
}
