//! Whether the classic recipe loses points where, and because, its intermediate values are large.

use std::collections::BTreeMap;

use ellipse_lab::Pair;
use ellipse_lab::internals::Classic;
use ellipse_lab::query::{Leeway, Pairs, Query};
use ellipse_lab::reference::ReferenceError;
use ellipse_lab::solver::Solver;
use ellipse_lab::study::Rate;

use crate::watched::largest_intermediate;

/// A value is large from 10 to this power.
const LARGE: i32 = 10;

/// How many of the pairs that have points, and get points from the recipe, lose one.
#[derive(Debug, Clone, Default)]
pub struct Losses {
    /// By the exponent of the recipe's largest value, rounded down to a multiple of
    /// 5 and at most 50.
    pub by_size: BTreeMap<i32, Rate>,
    /// Among the pairs that lose a point with large values, once scaled by a power
    /// of two until no value is large.
    pub once_shrunk: Rate,
}

impl Losses {
    /// Runs the recipe on `pairs`.
    pub fn of(pairs: impl Iterator<Item = Pair>) -> Result<Self, ReferenceError> {
        let mut losses = Self::default();
        for pair in pairs {
            let Some(lost) = loses_a_point(&pair)? else { continue };
            let size = bin(&pair);
            *losses.by_size.entry(size).or_default() += Rate::from(lost);
            if lost && size >= LARGE {
                let shrunk = (1..=64)
                    .flat_map(|halvings| pair.scaled(-halvings))
                    .find(|pair| bin(pair) < LARGE);
                if let Some(lost) = shrunk.map_or(Ok(None), |pair| loses_a_point(&pair))? {
                    losses.once_shrunk += Rate::from(lost);
                }
            }
        }
        Ok(losses)
    }

    /// The rates among the pairs whose values all stay under 1e10, and among the rest.
    pub fn small_and_large(&self) -> [Rate; 2] {
        [self.by_size.range(..LARGE), self.by_size.range(LARGE..)]
            .map(|bins| bins.map(|(_, &rate)| rate).sum())
    }
}

fn bin(pair: &Pair) -> i32 {
    (libm::log10(largest_intermediate(pair)) / 5.0).clamp(0.0, 10.0) as i32 * 5
}

fn loses_a_point(pair: &Pair) -> Result<Option<bool>, ReferenceError> {
    let outcome = Classic::<f64>::listing_points("").solve(pair);
    let Some(answer) = outcome.answer() else { return Ok(None) };
    let points = Pairs::grade(pair, &Pairs::truth(pair)?, answer, &Leeway::DEFAULT)?.points;
    Ok(points.filter(|points| points.true_points > 0).map(|points| points.missed > 0))
}
