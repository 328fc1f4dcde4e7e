//! How often the classic recipe loses a point, by the size of its intermediate values.

use std::collections::BTreeMap;

use ellipse_lab::Pair;
use ellipse_lab::internals::Classic;
use ellipse_lab::query::{Leeway, Pairs, Query};
use ellipse_lab::reference::ReferenceError;
use ellipse_lab::roots::Real;
use ellipse_lab::solver::Solver;
use ellipse_lab::study::Rate;

use crate::watched::largest_intermediate;

/// The forum answer calls a value large from 10 to this power.
pub const LARGE: i32 = 10;
/// The powers of ten in one bin of sizes, and the power at which the last bin starts.
pub const BIN_WIDTH: i32 = 5;
pub const LAST_BIN: i32 = 50;

/// How many of the pairs that have points, and get points from the recipe, lose one.
#[derive(Debug, Clone, Default)]
pub struct Losses {
    /// By the power of ten at which the bin of the recipe's largest value starts.
    pub by_size: BTreeMap<i32, Rate>,
}

impl Losses {
    /// Runs the recipe on `pairs`.
    pub fn of(pairs: impl Iterator<Item = Pair>) -> Result<Self, ReferenceError> {
        let mut losses = Self::default();
        for pair in pairs {
            let Some(lost) = points_lost::<f64>(&pair)? else { continue };
            *losses.by_size.entry(bin(&pair)).or_default() += Rate::from(lost > 0);
        }
        Ok(losses)
    }

    /// The rates among the pairs with no [`LARGE`] value, and among the rest.
    pub fn small_and_large(&self) -> [Rate; 2] {
        [self.by_size.range(..LARGE), self.by_size.range(LARGE..)]
            .map(|bins| bins.map(|(_, &rate)| rate).sum())
    }
}

fn bin(pair: &Pair) -> i32 {
    let power = libm::log10(largest_intermediate(pair)).clamp(0.0, LAST_BIN.into()) as i32;
    power / BIN_WIDTH * BIN_WIDTH
}

/// How many points the recipe loses in the arithmetic `R`, if `pair` has some and it lists its own.
pub fn points_lost<R: Real>(pair: &Pair) -> Result<Option<u64>, ReferenceError> {
    let outcome = Classic::<R>::listing_points("").solve(pair);
    let Some(answer) = outcome.answer() else { return Ok(None) };
    let points = Pairs::grade(pair, &Pairs::truth(pair)?, answer, &Leeway::DEFAULT)?.points;
    Ok(points.filter(|points| points.true_points > 0).map(|points| points.missed.into()))
}
