//! The promises of the gap and the contact of two ellipsoids.

use super::distances::{allowed, distance_error, joining_error, surface_error, unit_error, worst};
use super::measures::gap_error;
use crate::reference::{EllipsoidAnalysis, ReferenceError, off_surface};
use crate::shape::{Contact, Ellipsoid, EllipsoidPair, Relation, ShapePair};

/// The promised error of a distance, as a share of the largest semi-axis plus itself.
const RELATIVE: f64 = 1e-12;

/// The reference's answers for two ellipsoids. Each method gives an error as a share of the
/// promised one.
pub struct EllipsoidPromise {
    pair: EllipsoidPair,
    analysis: EllipsoidAnalysis,
    /// How the first lies to the second.
    pub relation: Relation,
    /// The true gap.
    pub gap: f64,
}

impl EllipsoidPromise {
    /// Asks the reference.
    pub fn of(pair: &EllipsoidPair) -> Result<Self, ReferenceError> {
        let analysis = EllipsoidAnalysis::of(pair)?;
        Ok(Self { pair: *pair, relation: analysis.relation(), gap: analysis.gap()?, analysis })
    }

    /// The sign is exact.
    pub fn gap_error(&self, said: f64) -> f64 {
        gap_error(said, self.gap)
    }

    /// The signed distance, with its exact sign, and far within the promised error.
    pub fn distance(&self) -> Result<f64, ReferenceError> {
        let size = self.analysis.rough_distance()?.to_f64().abs().max(f64::from_bits(1));
        Ok(if self.gap == 0.0 { 0.0 } else { size.copysign(self.gap) })
    }

    /// The worst of the distance, the normal, each point, and the way between the points.
    pub fn contact_error(&self, said: &Contact<3>) -> Result<f64, ReferenceError> {
        let distance = self.distance()?;
        let allowed = allowed(RELATIVE, self.pair.largest_axis(), distance);
        let off = |it: &Ellipsoid, point| {
            surface_error(
                [it.centre(), it.half_extents()],
                point,
                || off_surface(it, point),
                allowed,
            )
        };
        Ok(worst([
            distance_error(said.distance, distance, allowed),
            unit_error(said.normal),
            self.analysis.shortfall(said.normal)? / allowed,
            off(&self.pair.first, said.points[0]),
            off(&self.pair.second, said.points[1]),
            joining_error(said.points, said.distance, said.normal, allowed),
        ]))
    }
}
