//! The gaps and areas of a scene's pairs.

use rayon::prelude::*;

use super::{Collision, Scene, SceneError};
use crate::certified::{gap_to_image, overlap_with_image, periodic_image};
#[cfg(feature = "lab")]
use crate::reference::Analysis;
#[cfg(feature = "lab")]
use crate::shape::Pair;

/// A certified gap this near a limit, relative to it, may be on the wrong side.
#[cfg(feature = "lab")]
const TOO_NEAR: f64 = 2e-13;

impl Scene<'_> {
    /// Adds what the options ask for, and leaves out the pairs that are not as near
    /// contact as they ask.
    pub(super) fn measure(&self, collisions: Vec<Collision>) -> Vec<Result<Collision, SceneError>> {
        if !self.options.gaps && !self.options.areas {
            return collisions.into_iter().map(Ok).collect();
        }
        collisions
            .into_par_iter()
            .filter_map(|collision| self.measured(collision).transpose())
            .collect()
    }

    fn measured(&self, mut collision: Collision) -> Result<Option<Collision>, SceneError> {
        let first = &self.firsts[collision.first];
        let second = &self.seconds[collision.second];
        let image = periodic_image(collision.image, self.options.period.unwrap_or_default());
        if self.options.gaps {
            let gap = gap_to_image(first, second, image);
            #[cfg(feature = "lab")]
            let gap = self.fit_to_compare(gap, &collision)?;
            if self.options.within.is_some_and(|within| gap.abs() > within) {
                return Ok(None);
            }
            collision.gap = Some(gap);
        }
        if self.options.areas {
            let [area, iou] = overlap_with_image(first, second, image);
            collision.area = Some(area);
            collision.iou = Some(iou);
        }
        Ok(Some(collision))
    }
}

#[cfg(feature = "lab")]
impl Scene<'_> {
    /// The certified gap, or the reference's where the last digits decide. Round numbers often put
    /// a gap exactly at the limit.
    fn fit_to_compare(&self, gap: f64, collision: &Collision) -> Result<f64, SceneError> {
        // The sign is exact, so a limit of 0 needs no help.
        let Some(limit) = self.options.limit.filter(|&limit| limit > 0.0) else { return Ok(gap) };
        if (gap.abs() - limit).abs() > TOO_NEAR * limit + f64::from_bits(2) {
            return Ok(gap);
        }
        let pair = Pair::new(self.firsts[collision.first], self.seconds[collision.second]);
        let period = self.options.period.unwrap_or_default();
        Ok(Analysis::of_image(&pair, collision.image, period)?.gap()?)
    }

    /// The two ellipses of one of this scene's collisions.
    /// The centre of a periodic image is rounded to f64.
    pub(crate) fn rounded_pair(&self, collision: &Collision) -> Pair {
        let second = self.seconds[collision.second];
        let [width, height] = self.options.period.unwrap_or_default();
        let x = libm::fma(collision.image[0] as f64, width, second.x());
        let y = libm::fma(collision.image[1] as f64, height, second.y());
        Pair::new(self.firsts[collision.first], second.with_centre(x, y).unwrap_or(second))
    }
}
