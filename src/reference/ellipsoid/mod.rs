//! Everything that is true of one pair of ellipsoids.
//!
//! `quadric` writes the pair in integers, and gives its characteristic polynomials. `relation`
//! reads the relation from their roots, `sensitivity` says how far an ulp of the input moves the
//! gap, `distance` finds the signed distance, and `surface` measures from a point.

mod distance;
mod quadric;
mod relation;
mod sensitivity;
mod surface;
mod vector;

use std::sync::OnceLock;

use rug::Float;

use self::distance::{Separation, Tolerance};
use self::quadric::{Pencil, QuadricPair};
pub use self::surface::off_surface;
use self::vector::Vector;
use super::depth::{ABSOLUTE_BITS, Depth};
use super::error::ReferenceError;
use super::gap::{Maximum, argmax, maximum_of};
use super::precision::round_nonzero;
use crate::shape::{EllipsoidPair, Relation, ShapePair};

/// The exact analysis of two ellipsoids. Making it settles the relation, and the rest is computed
/// on request.
///
/// ```
/// use ellipse_lab::reference::EllipsoidAnalysis;
/// use ellipse_lab::{Ellipsoid, EllipsoidPair, Relation};
/// let egg = Ellipsoid::new([0.0; 3], [3.0, 2.0, 1.0])?;
/// let truth = EllipsoidAnalysis::of(&EllipsoidPair::new(egg, egg.with_centre([0.0, 6.0, 0.0])?))?;
/// assert_eq!((truth.relation(), truth.gap()?), (Relation::Separate, 0.5));
/// assert_eq!(truth.depth()?.distance, 2.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct EllipsoidAnalysis {
    pair: EllipsoidPair,
    quadrics: QuadricPair,
    pencil: Pencil,
    relation: Relation,
    maximum: OnceLock<Result<Maximum, ReferenceError>>,
    rough_distance: OnceLock<Result<Float, ReferenceError>>,
}

impl EllipsoidAnalysis {
    /// Analyses `pair`.
    pub fn of(pair: &EllipsoidPair) -> Result<Self, ReferenceError> {
        Self::of_image(pair, [0; 3], [0.0; 3])
    }

    /// Analyses `pair` with its second ellipsoid moved by exactly `steps` times a finite `period`.
    #[doc(hidden)]
    pub fn of_image(
        pair: &EllipsoidPair,
        steps: [i64; 3],
        period: [f64; 3],
    ) -> Result<Self, ReferenceError> {
        let quadrics = QuadricPair::new(pair, steps, period);
        let pencil = quadrics.pencil();
        let relation = relation::relation(&pencil)?;
        let (maximum, rough_distance) = Default::default();
        Ok(Self { pair: *pair, quadrics, pencil, relation, maximum, rough_distance })
    }

    /// How the first ellipsoid lies to the second.
    pub fn relation(&self) -> Relation {
        self.relation
    }

    /// mu - 1, where scaling both by mu about their centres makes them touch from outside.
    ///
    /// It is within an ulp and has the exact sign: too small for f64, it is the least subnormal.
    pub fn gap(&self) -> Result<f64, ReferenceError> {
        let otherwise = if self.relation == Relation::Touching { 0.0 } else { -1.0 };
        Ok(self.maximum()?.map_or(otherwise, |maximum| round_nonzero(&maximum.gap)))
    }

    /// How many ulps the pair is from the other verdict: |gap| over its first-order change when the
    /// semi-axes, the quaternions and the difference of the centres each move by one ulp.
    pub fn ulps(&self) -> Result<f64, ReferenceError> {
        let otherwise = if self.relation == Relation::Touching { 0.0 } else { f64::INFINITY };
        let Some(Maximum { gap, .. }) = self.maximum()? else { return Ok(otherwise) };
        Ok((gap.clone().abs() / self.change_in(gap)).to_f64())
    }

    /// The change in the gap that [`ulps`](Self::ulps) is measured in.
    pub(crate) fn gap_per_ulp(&self) -> Result<f64, ReferenceError> {
        Ok(match self.maximum()? {
            Some(maximum) => self.change_in(&maximum.gap).to_f64(),
            None if self.relation == Relation::Touching => self.change_in(&Float::new(2)).to_f64(),
            None => 0.0,
        })
    }

    fn change_in(&self, gap: &Float) -> Float {
        sensitivity::gap_per_ulp(&self.pair, &self.quadrics, &self.contact_normal(), gap)
    }

    /// The overlap or clearance in the pair's units: the shortest move, over all directions, that
    /// makes them touch from outside.
    ///
    /// It is within an ulp and has the exact sign: too small for f64, it is the least subnormal.
    /// The normal attains it before it is rounded.
    pub fn depth(&self) -> Result<Depth<3>, ReferenceError> {
        if self.relation == Relation::Touching {
            return Ok(Depth::new(0.0, self.contact_normal().0));
        }
        let (distance, normal) = self.separation(1.0).maximum(Tolerance::Relative)?;
        Ok(Depth::new(round_nonzero(&distance), normal.0))
    }

    /// The signed distance once both are scaled about their centres by a finite `factor` above 0,
    /// to a small part of an ulp of itself or of the largest semi-axis. Near contact, that is much
    /// less work than the [depth](Self::depth).
    pub(crate) fn distance_when_scaled(&self, factor: f64) -> Result<Float, ReferenceError> {
        let largest = libm::ilogb(self.pair.largest_axis()) + libm::ilogb(factor);
        let tolerance = Tolerance::OrAbsolute(i64::from(largest) - ABSOLUTE_BITS);
        Ok(self.separation(factor).maximum(tolerance)?.0)
    }

    /// The signed distance to that accuracy.
    pub(crate) fn rough_distance(&self) -> Result<&Float, ReferenceError> {
        let distance = self.rough_distance.get_or_init(|| self.distance_when_scaled(1.0));
        distance.as_ref().map_err(|&error| error)
    }

    /// How far a normal falls short of attaining the signed distance. It may have any length.
    pub(crate) fn shortfall(&self, normal: [f64; 3]) -> Result<f64, ReferenceError> {
        if !normal.iter().all(|part| part.is_finite()) || normal == [0.0; 3] {
            return Ok(f64::INFINITY);
        }
        Ok((self.rough_distance()? - self.separation(1.0).along(normal)).to_f64().max(0.0))
    }

    fn separation(&self, factor: f64) -> Separation<'_> {
        Separation { pair: &self.pair, quadrics: &self.quadrics, pencil: &self.pencil, factor }
    }

    /// The unit normal where the two touch once they are scaled to. They must not be concentric.
    fn contact_normal(&self) -> Vector {
        // Along a needle, the part of the normal that counts is smaller by the aspect squared.
        let t = argmax(&self.pencil.slope(), 128 + 4 * quadric::aspect_bits(&self.pair));
        self.pencil.normal_at(&t).normalised()
    }

    /// `None` where the gap is exactly 0 or -1.
    fn maximum(&self) -> Result<Option<&Maximum>, ReferenceError> {
        if self.relation == Relation::Touching || self.pencil.is_concentric() {
            return Ok(None);
        }
        let Pencil { numerator, determinant, .. } = &self.pencil;
        let find = || {
            maximum_of(numerator.coefficients(), determinant.coefficients(), &self.pencil.slope())
        };
        self.maximum.get_or_init(find).as_ref().map(Some).map_err(|&error| error)
    }
}
