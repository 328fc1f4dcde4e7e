//! The gaps and areas of a scene's pairs, from the reference.

use rayon::prelude::*;

use super::{Collision, Scene, SceneError};
use crate::reference::Analysis;
use crate::shape::Pair;

impl Scene<'_> {
    /// Adds what the options ask for, and leaves out the pairs that are not as near
    /// contact as they ask.
    pub(super) fn measure(&self, collisions: Vec<Collision>) -> Vec<Result<Collision, SceneError>> {
        if !self.options.gaps {
            return collisions.into_iter().map(Ok).collect();
        }
        collisions
            .into_par_iter()
            .filter_map(|collision| self.measured(collision).transpose())
            .collect()
    }

    fn measured(&self, mut collision: Collision) -> Result<Option<Collision>, SceneError> {
        let pair = Pair::new(self.ellipses[collision.first], self.ellipses[collision.second]);
        let period = self.options.period.unwrap_or_default();
        let analysis = Analysis::of_image(&pair, collision.image, period)?;
        let gap = analysis.gap()?;
        if self.options.within.is_some_and(|within| gap.abs() > within) {
            return Ok(None);
        }
        collision.gap = Some(gap);
        if self.options.areas {
            collision.area = Some(analysis.overlap()?.area);
        }
        Ok(Some(collision))
    }

    /// The two ellipses of one of this scene's collisions.
    /// The centre of a periodic image is rounded to f64.
    pub(crate) fn rounded_pair(&self, collision: &Collision) -> Pair {
        let second = self.ellipses[collision.second];
        let [width, height] = self.options.period.unwrap_or_default();
        let x = libm::fma(collision.image[0] as f64, width, second.x());
        let y = libm::fma(collision.image[1] as f64, height, second.y());
        Pair::new(self.ellipses[collision.first], second.with_centre(x, y).unwrap_or(second))
    }
}

/// Counts the pairs that overlap by more than a packing allows.
pub struct OverlapCheck {
    allowed_gap: f64,
    pub count: u64,
    /// The first of the deepest among them.
    pub worst: Option<Collision>,
}

impl OverlapCheck {
    /// A check that allows gaps down to minus `allowed_gap`. Touching is always allowed.
    pub fn new(allowed_gap: f64) -> Self {
        Self { allowed_gap, count: 0, worst: None }
    }

    pub fn add(&mut self, collision: &Collision) {
        if collision.gap.is_some_and(|gap| gap < -self.allowed_gap) {
            self.count += 1;
            if self.worst.is_none_or(|worst| collision.gap < worst.gap) {
                self.worst = Some(*collision);
            }
        }
    }
}
