//! Everything that is true of one pair of ellipses.

use std::cmp::Ordering;
use std::sync::OnceLock;

use rug::Float;

use super::area::{self, Overlap};
use super::conic::ConicPair;
use super::depth::{self, Depth};
use super::eliminate::eliminate;
use super::error::ReferenceError;
use super::gap::{Maximum, argmax_when_touching, maximum};
use super::points::CommonPoints;
use super::precision::{PROVEN_BITS, round_nonzero};
use super::{points, sensitivity};
use crate::shape::{Pair, Points, Relation};

/// The exact analysis of a pair. Making it settles the relation; the rest is computed on request,
/// and what several requests share is computed once.
pub struct Analysis {
    pair: Pair,
    conics: ConicPair,
    /// `None` for concentric, similar ellipses, whose outlines share every point or none.
    common: Option<CommonPoints>,
    relation: Relation,
    maximum: OnceLock<Result<Maximum, ReferenceError>>,
    /// The change in the gap at that maximum, for one ulp of the input.
    change: OnceLock<Float>,
}

impl Analysis {
    /// Analyses `pair`.
    pub fn of(pair: &Pair) -> Result<Self, ReferenceError> {
        Self::of_image(pair, [0, 0], [0.0, 0.0])
    }

    /// Analyses `pair` with its second ellipse moved by exactly `steps` times a finite `period`.
    pub(crate) fn of_image(
        pair: &Pair,
        steps: [i64; 2],
        period: [f64; 2],
    ) -> Result<Self, ReferenceError> {
        let conics = ConicPair::new(pair, steps, period);
        let scaled_copy = conics.is_concentric() && conics.first.is_similar_to(&conics.second);
        let elimination = if scaled_copy { None } else { Some(eliminate(&conics)?) };
        let factors = elimination.as_ref().map_or(&[][..], |elimination| &elimination.factors);
        let relation = if factors.iter().any(|factor| factor.multiplicity % 2 == 1) {
            Relation::Crossing
        } else {
            without_crossing(&conics, !factors.is_empty())
        };
        Ok(Self {
            pair: *pair,
            conics,
            common: elimination.map(CommonPoints::new),
            relation,
            maximum: OnceLock::new(),
            change: OnceLock::new(),
        })
    }

    /// How the first ellipse lies to the second.
    pub fn relation(&self) -> Relation {
        self.relation
    }

    /// The outlines' common points with their multiplicities, each coordinate within an ulp.
    pub fn points(&self) -> Result<Points, ReferenceError> {
        match &self.common {
            Some(common) => points::points(&self.conics, common),
            None if self.relation == Relation::Coincident => Ok(Points::Infinite),
            None => Ok(Points::Finite(Vec::new())),
        }
    }

    /// mu - 1, where scaling both ellipses by mu about their centres makes them touch from outside.
    ///
    /// It is within an ulp and has the exact sign: too small for f64, it is the least subnormal.
    pub fn gap(&self) -> Result<f64, ReferenceError> {
        let otherwise = if self.relation == Relation::Touching { 0.0 } else { -1.0 };
        Ok(self.maximum()?.map_or(otherwise, |maximum| round_nonzero(&maximum.gap)))
    }

    /// The shared area and the intersection over union.
    pub fn overlap(&self) -> Result<Overlap, ReferenceError> {
        self.overlap_to(PROVEN_BITS)
    }

    /// The same, where the area is proven only to `bits` bits before it is rounded, and so the IoU
    /// to one less. For a sliver that is much faster.
    pub(crate) fn overlap_to(&self, bits: i64) -> Result<Overlap, ReferenceError> {
        match (self.relation, &self.common) {
            (Relation::Separate | Relation::Touching, _) => Ok(Overlap::default()),
            (Relation::Crossing, Some(common)) => {
                area::crossing(&self.pair, &self.conics, common, self.gap()?, bits)
            }
            _ => Ok(area::nested(&self.pair)),
        }
    }

    /// How many ulps the pair is from the other verdict: |gap| over its first-order change when the
    /// axes, the directions and the difference of the centres each move by one ulp.
    pub fn ulps(&self) -> Result<f64, ReferenceError> {
        let otherwise = if self.relation == Relation::Touching { 0.0 } else { f64::INFINITY };
        let Some(maximum) = self.maximum()? else { return Ok(otherwise) };
        Ok((maximum.gap.clone().abs() / self.change_at(maximum)).to_f64())
    }

    /// The change in the gap that [`ulps`](Self::ulps) is measured in.
    pub(crate) fn gap_per_ulp(&self) -> Result<f64, ReferenceError> {
        let maximum = match self.maximum()? {
            Some(maximum) => maximum,
            None if self.conics.is_concentric() => return Ok(0.0),
            None => {
                let bits = 128 + 2 * depth::axis_range_bits(&self.pair);
                &Maximum {
                    t: Float::with_val(bits, argmax_when_touching(&self.conics)),
                    gap: Float::new(bits),
                }
            }
        };
        Ok(self.change_at(maximum).to_f64())
    }

    /// `maximum` must be this pair's.
    fn change_at(&self, maximum: &Maximum) -> &Float {
        self.change.get_or_init(|| sensitivity::gap_per_ulp(&self.pair, &self.conics, maximum))
    }

    /// The overlap or clearance in the pair's units:
    /// the shortest move that makes them touch from outside.
    ///
    /// It is the shortest over all directions, within an ulp, and has the exact sign: too small
    /// for f64, it is the least subnormal. The normal attains it before it is rounded.
    pub fn depth(&self) -> Result<Depth, ReferenceError> {
        if self.relation == Relation::Touching {
            return Ok(depth::at_contact(&self.pair, &self.conics));
        }
        depth::depth(&self.pair, &self.conics)
    }

    /// How far a normal falls short of attaining the signed distance. It may have any length.
    pub(crate) fn shortfall(&self, normal: [f64; 2]) -> Result<f64, ReferenceError> {
        depth::shortfall(&self.pair, &self.conics, normal)
    }

    /// `None` where the gap is exactly 0 or -1.
    fn maximum(&self) -> Result<Option<&Maximum>, ReferenceError> {
        if self.relation == Relation::Touching || self.conics.is_concentric() {
            return Ok(None);
        }
        self.maximum.get_or_init(|| maximum(&self.conics)).as_ref().map(Some).map_err(|&it| it)
    }
}

/// Outlines that do not cross bound either disjoint or nested interiors, and a centre tells which.
fn without_crossing(conics: &ConicPair, touching: bool) -> Relation {
    if !conics.holds_a_centre() {
        return if touching { Relation::Touching } else { Relation::Separate };
    }
    match (conics.first.area_squared.cmp(&conics.second.area_squared), touching) {
        (Ordering::Equal, _) => Relation::Coincident,
        (Ordering::Greater, false) => Relation::Contains,
        (Ordering::Greater, true) => Relation::ContainsTouching,
        (Ordering::Less, false) => Relation::Inside,
        (Ordering::Less, true) => Relation::InsideTouching,
    }
}
