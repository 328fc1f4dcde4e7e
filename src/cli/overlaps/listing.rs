//! A scene's pairs, with the reference's gap or distance wherever its last digits decide.

use rayon::prelude::*;

use crate::cli::console::Done;
use crate::format::commands::SceneRows;
use crate::reference::Analysis;
use crate::scene::{Collision, Scene, is_too_near_to_compare};
use crate::shape::Pair;

/// What the flags ask of the pairs of every scene.
#[derive(Clone, Copy)]
pub struct Listing {
    /// The length of a step along each axis, which is 0 if it does not wrap.
    pub period: [f64; 2],
    /// The G of `--within`.
    pub within: Option<f64>,
    /// The D of `--margin`.
    pub margin: Option<f64>,
    /// The G of `--allow-gap`.
    pub allowed_gap: Option<f64>,
}

impl Listing {
    /// The pairs of `scene`, which is made of `rows`.
    pub fn pairs(self, scene: &Scene, rows: &SceneRows) -> impl Iterator<Item = Done<Collision>> {
        let has_limit = self.within.or(self.allowed_gap).or(self.margin).is_some();
        scene.overlaps_in_steps().flat_map(move |step| -> Vec<Done<Collision>> {
            let found = step.into_iter().map(|found| Ok(found?));
            if !has_limit {
                return found.collect();
            }
            let settled = |found: Done<Collision>| found.and_then(|it| self.settle(it, rows));
            Vec::from_iter(found).into_par_iter().filter_map(|it| settled(it).transpose()).collect()
        })
    }

    /// Gives a pair the reference's gap if its own is too near the limit, and drops it if the
    /// reference shows it to be beyond `--within` or `--margin`.
    fn settle(self, mut collision: Collision, rows: &SceneRows) -> Done<Option<Collision>> {
        let analysis =
            || Analysis::of_image(&given_pair(&collision, rows), collision.image, self.period);
        if collision.is_at_margin && Some(analysis()?.depth()?.distance) > self.margin {
            return Ok(None);
        }
        let gap_and_limit = collision.gap.zip(self.within.or(self.allowed_gap));
        if !gap_and_limit.is_some_and(|(gap, limit)| is_too_near_to_compare(gap, limit)) {
            return Ok(Some(collision));
        }
        let gap = analysis()?.gap()?;
        collision.gap = Some(gap);
        Ok(self.within.is_none_or(|within| gap.abs() <= within).then_some(collision))
    }

    /// The two ellipses of a collision. The centre of a periodic image is rounded to f64.
    pub fn rounded_pair(self, collision: &Collision, rows: &SceneRows) -> Pair {
        let Pair { first, second } = given_pair(collision, rows);
        let [width, height] = self.period;
        let x = libm::fma(collision.image[0] as f64, width, second.x());
        let y = libm::fma(collision.image[1] as f64, height, second.y());
        Pair::new(first, second.with_centre(x, y).unwrap_or(second))
    }
}

fn given_pair(collision: &Collision, rows: &SceneRows) -> Pair {
    let [first, second] = rows.sides();
    Pair::new(first.ellipses[collision.first], second.ellipses[collision.second])
}
