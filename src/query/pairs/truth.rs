//! What the reference knows of two ellipses.

use std::cell::OnceCell;

use super::Answer;
use crate::query::two_shapes::in_any_dimension;
use crate::query::{Leeway, ShapeTruth};
use crate::reference::{Analysis, Depth, Nearness, Overlap, ReferenceError, Touch};
use crate::shape::{Pair, Points, Relation, ShapePair};

pub(in crate::query) type Lazy<T> = OnceCell<Result<T, ReferenceError>>;

/// The bits to which a rough overlap is proven.
const ROUGH_BITS: i64 = 42;
/// Four times the relative error of a rough IoU, which also covers the roundings of a comparison.
const ROUGH_ERROR: f64 = 1.0 / (1u64 << (ROUGH_BITS - 3)) as f64;

/// The truth about a pair. All but the relation and the gap is computed when it is first needed.
pub struct PairTruth {
    pub(super) pair: Pair,
    pub(super) gap: f64,
    analysis: Analysis,
    points: Lazy<Points>,
    overlap: Lazy<Overlap>,
    rough_overlap: Lazy<Overlap>,
    depth: Lazy<Depth>,
    ulps: Lazy<f64>,
    nearness: OnceCell<Nearness>,
    off_contact: [OnceCell<f64>; 3],
}

impl PairTruth {
    pub(super) fn of(pair: &Pair) -> Result<Self, ReferenceError> {
        let analysis = Analysis::of(pair)?;
        Ok(Self {
            pair: *pair,
            gap: analysis.gap()?,
            analysis,
            points: OnceCell::new(),
            overlap: OnceCell::new(),
            rough_overlap: OnceCell::new(),
            depth: OnceCell::new(),
            ulps: OnceCell::new(),
            nearness: OnceCell::new(),
            off_contact: Default::default(),
        })
    }

    /// The reference's analysis of the pair.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The smaller of the two major semi-axes.
    pub(super) fn size(&self) -> f64 {
        self.pair.smaller_major()
    }

    /// The larger one.
    pub(super) fn largest_axis(&self) -> f64 {
        self.pair.largest_axis()
    }

    pub(super) fn points(&self) -> Result<&Points, ReferenceError> {
        self.points.get_or_init(|| self.analysis.points()).as_ref().map_err(Clone::clone)
    }

    pub(super) fn overlap(&self) -> Result<Overlap, ReferenceError> {
        *self.overlap.get_or_init(|| self.analysis.overlap())
    }

    /// Whether `said` is beyond the tolerance of that `part` of the overlap. Most answers are well
    /// within it, which a rough truth is enough to prove.
    pub(super) fn is_overlap_off(
        &self,
        said: f64,
        part: fn(Overlap) -> f64,
        leeway: &Leeway,
    ) -> Result<bool, ReferenceError> {
        let surely_allowed = leeway.tolerance.min(0.5) - ROUGH_ERROR;
        if surely_allowed > 0.0 {
            let rough = self.rough_overlap.get_or_init(|| self.analysis.overlap_to(ROUGH_BITS));
            let rough = part((*rough)?);
            // Clear of the ends of f64, every rounding here is relative.
            if (1e-290..1e290).contains(&rough) && (said - rough).abs() <= surely_allowed * rough {
                return Ok(false);
            }
        }
        Ok(leeway.excess(said, part(self.overlap()?)).is_some())
    }

    pub(super) fn nearness(&self) -> &Nearness {
        self.nearness.get_or_init(|| Nearness::of(&self.pair))
    }

    pub(super) fn off_contact(&self, contact: Touch) -> f64 {
        *self.off_contact[contact as usize].get_or_init(|| self.nearness().off_contact(contact))
    }
}

impl ShapeTruth for PairTruth {
    type Shapes = Pair;

    fn pair(&self) -> &Pair {
        &self.pair
    }

    fn relation(&self) -> Relation {
        self.analysis.relation()
    }

    fn gap(&self) -> f64 {
        self.gap
    }

    fn contact(&self) -> Result<(f64, [f64; 2]), ReferenceError> {
        let Depth { distance, normal, .. } = (*self.depth.get_or_init(|| self.analysis.depth()))?;
        Ok((distance, normal))
    }

    fn ulps(&self) -> Result<f64, ReferenceError> {
        *self.ulps.get_or_init(|| self.analysis.ulps())
    }

    fn answer_like(&self, answer: &Answer) -> Result<Answer, ReferenceError> {
        Ok(Answer {
            points: answer.points.as_ref().map(|_| self.points().cloned()).transpose()?,
            area: answer.area.map(|_| self.overlap().map(|overlap| overlap.area)).transpose()?,
            iou: answer.iou.map(|_| self.overlap().map(|overlap| overlap.iou)).transpose()?,
            ..in_any_dimension(self, answer)?
        })
    }
}
