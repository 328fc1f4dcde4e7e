//! How far rounding can move a pair's outlines.

use std::f64::consts::PI;

use super::LOOSEST;
use crate::query::{ROUNDING_ULPS, solvers_ulp};
use crate::reference::{Analysis, ReferenceError};
use crate::shape::{Ellipse, Pair, ShapePair};

/// A pair, and where its outlines may lie once its numbers have moved.
///
/// An ellipse holds the disc of its minor semi-axis b. So scaling it by 1 + s takes in everything
/// within s b of it, and scaling it by 1 - s keeps only what is that deep inside. An ellipse whose
/// outline has moved by up to s b therefore lies between those two.
pub struct Band {
    pair: Pair,
    /// The most that both outlines move, together.
    pub width: f64,
    /// That share s, for each ellipse.
    pub shares: [f64; 2],
}

impl Band {
    /// `allowed_gap` widens it, as it widens the band of a verification. `None` if an ellipse is
    /// too thin or too small for its rounding.
    pub fn of(pair: &Pair, ulp_scale: f64, allowed_gap: f64) -> Option<Self> {
        let both = [pair.first, pair.second];
        let per_ulp: f64 = both.iter().map(|ellipse| move_per_ulp(ellipse, ulp_scale)).sum();
        let width = ROUNDING_ULPS * per_ulp + 2.0 * allowed_gap * pair.smaller_major();
        let shares = both.map(|ellipse| width / ellipse.minor() + allowed_gap);
        shares.iter().all(|&share| share <= LOOSEST).then_some(Self { pair: *pair, width, shares })
    }

    /// The larger of the two shares.
    pub fn share(&self) -> f64 {
        self.shares[0].max(self.shares[1])
    }

    /// The pair with each ellipse shrunk to the band's inner edge (-1), left alone (0) or grown to
    /// its outer edge (1). `None` if that is beyond f64.
    ///
    /// The width is that of both outlines, so either one has room for the rounding of this scaling.
    pub fn at_edges(&self, edges: [f64; 2]) -> Result<Option<Analysis>, ReferenceError> {
        let mut numbers = self.pair.numbers();
        for ((ellipse, share), edge) in numbers.iter_mut().zip(self.shares).zip(edges) {
            ellipse[2..4].iter_mut().for_each(|axis| *axis *= 1.0 + edge * share);
        }
        Pair::from_numbers(numbers).ok().as_ref().map(Analysis::of).transpose()
    }
}

/// The most that a point of the outline moves when each of the ellipse's numbers moves by an ulp.
///
/// The centre moves by under 2 ulps of its larger coordinate, and the axes move a point by at most
/// an ulp of the major one. A turn moves it by that axis times the angle. The angle changes by an
/// ulp of its own, and by under an ulp of pi more through its cosine and sine or its direction.
fn move_per_ulp(ellipse: &Ellipse, ulp_scale: f64) -> f64 {
    let ulp = |value: f64| solvers_ulp(value, ulp_scale);
    let turn = ulp(ellipse.given_angle().unwrap_or(PI)) + ulp(PI);
    2.0 * ulp(ellipse.x().abs().max(ellipse.y().abs()))
        + ulp(ellipse.major())
        + ellipse.major() * turn
}
