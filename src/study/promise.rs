//! Holds the certified points, gap, area and IoU to what they promise.

use crate::reference::{Analysis, ReferenceError};
use crate::shape::{Intersections, Pair, Point, Points, Relation};

/// The promised relative error of a gap, an area and an IoU.
const RELATIVE: f64 = 1e-13;
/// The promised error of a point, in smaller major semi-axes, before its 2 ulps.
const OF_THE_AXIS: f64 = 1.0 / (1u64 << 50) as f64;
const LEAST_SUBNORMAL: f64 = f64::from_bits(1);

/// The reference's answers for a pair.
///
/// Each method gives an answer's error as a share of the promised one, so over 1 is a broken
/// promise. It is infinite if something exact is wrong. The reference's own ulp counts as error.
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
            smaller_major: pair.first.major().min(pair.second.major()),
        })
    }

    /// The count and the multiplicities are exact.
    pub fn points_error(&self, said: &Intersections) -> f64 {
        if said.count() != self.points.count() {
            return f64::INFINITY;
        }
        self.best_matching(said.listed(), self.points.listed())
    }

    /// The sign is exact.
    pub fn gap_error(&self, said: f64) -> f64 {
        let is_sound = said.partial_cmp(&0.0) == self.gap.partial_cmp(&0.0) && said >= -1.0;
        if is_sound { relative_error(said, self.gap) } else { f64::INFINITY }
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

    /// The worst error under the best pairing. Rounding can change the order of sorted points.
    fn best_matching(&self, said: &[Point], truths: &[Point]) -> f64 {
        let Some((point, later)) = said.split_first() else { return 0.0 };
        let paired_with = |index: usize| {
            let others = [&truths[..index], &truths[index + 1..]].concat();
            self.point_error(point, &truths[index]).max(self.best_matching(later, &others))
        };
        (0..truths.len()).map(paired_with).fold(f64::INFINITY, f64::min)
    }

    fn point_error(&self, said: &Point, truth: &Point) -> f64 {
        if said.multiplicity != truth.multiplicity || said.x.is_nan() || said.y.is_nan() {
            return f64::INFINITY;
        }
        let larger = truth.x.abs().max(truth.y.abs()).min(f64::MAX.next_down());
        let ulp = larger.next_up() - larger;
        let allowed = OF_THE_AXIS * self.smaller_major + 2.0 * ulp + LEAST_SUBNORMAL;
        libm::hypot(difference(said.x, truth.x) / allowed, difference(said.y, truth.y) / allowed)
    }
}

fn relative_error(said: f64, truth: f64) -> f64 {
    difference(said, truth) / (RELATIVE * truth.abs().min(f64::MAX) + LEAST_SUBNORMAL)
}

/// An infinity stands for any number beyond the greatest f64.
fn difference(said: f64, truth: f64) -> f64 {
    (said.clamp(f64::MIN, f64::MAX) - truth.clamp(f64::MIN, f64::MAX)).abs()
}
