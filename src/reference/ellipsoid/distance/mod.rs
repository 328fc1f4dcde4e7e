//! The signed distance of two ellipsoids, with a proven error bound.
//!
//! It is the greatest signed distance from the offset r to any of the *outer ellipsoids*
//! (1 + 1/t) S1 + (1 + t) S2. `outer` measures that for one t, by `eigen` and `nearest`, and
//! `search` finds the best t, with the help of `plateau`. This file chooses the precision.
//! docs/derivations/ellipsoid-distance.md has the bounds.

mod eigen;
mod nearest;
mod outer;
mod plateau;
mod search;

use rug::Float;

pub use self::nearest::nearest;
use self::outer::Shapes;
use self::search::Search;
use super::quadric::{Pencil, QuadricPair, aspect_bits};
use super::vector::{Vector, inverse};
use crate::reference::error::ReferenceError;
use crate::reference::gap::argmax;
use crate::reference::precision::{FIRST_BITS, exponent, first_proven};
use crate::shape::{EllipsoidPair, ShapePair};

/// A distance is proven to a relative error of 2^-this.
const RELATIVE_BITS: i64 = 62;
/// The roundings of one sample add up to under 2^this units, times the matrices' condition.
const ROUNDING_BITS: u32 = 16;

/// How closely the distance is wanted.
#[derive(Clone, Copy)]
pub enum Tolerance {
    /// To 2^-62 of itself. No precision is enough for a distance of 0.
    Relative,
    /// To that, or to 2^this if that is more.
    OrAbsolute(i64),
}

impl Tolerance {
    /// Half of the error that is allowed in `distance`. The other half is left for rounding.
    fn of(self, distance: &Float) -> Float {
        let relative = exponent(distance) - RELATIVE_BITS - 2;
        let power = match self {
            Self::Relative => relative,
            Self::OrAbsolute(absolute) => relative.max(absolute - 1),
        };
        // The exponent of 0 is far below any that MPFR can hold, and so gives 0.
        Float::with_val(2, 1) << power.max(i32::MIN.into()) as i32
    }
}

/// A pair whose ellipsoids are both scaled about their centres by `factor`.
pub struct Separation<'a> {
    pub pair: &'a EllipsoidPair,
    pub quadrics: &'a QuadricPair,
    pub pencil: &'a Pencil,
    pub factor: f64,
}

impl Separation<'_> {
    /// The signed distance, and a unit normal that attains it. The nearer it is to 0, the more bits
    /// it needs, so they double until they are enough.
    pub fn maximum(&self, tolerance: Tolerance) -> Result<(Float, Vector), ReferenceError> {
        let slope = (!self.pencil.is_concentric()).then(|| self.pencil.slope());
        first_proven("the distance", |good_bits| {
            let shapes = self.shapes(good_bits);
            let precision = shapes.precision();
            // Here the offset is outside its outer ellipsoid, if it is outside any.
            let start =
                slope.as_ref().map_or(Float::new(precision), |it| argmax(it, precision).ln());
            let mut search = Search::new(&shapes, tolerance, self.range(precision));
            let found = search.run(start).map(Ok);
            found.or(search.is_out_of_samples().then_some(Err(ReferenceError::Plateau)))
        })?
    }

    /// The separation along `direction`, to about 127 bits of the pair's size.
    pub fn along(&self, direction: [f64; 3]) -> Float {
        let shapes = self.shapes(FIRST_BITS);
        shapes.measure(Vector::of(direction, shapes.precision()).normalised()).separation
    }

    /// The pair at a precision that leaves `good_bits` of its size in every length. The condition
    /// of each matrix is at most the greater aspect squared.
    fn shapes(&self, good_bits: u32) -> Shapes {
        let precision = good_bits + 2 * aspect_bits(self.pair) + ROUNDING_BITS;
        let factor = Float::with_val(precision, self.factor);
        let square = factor.clone().square();
        let offset = self.quadrics.offset(precision);
        let size = offset.length() + factor.clone() * self.pair.largest_axis() * 2u8;
        let matrix = |side, bits| self.quadrics.matrix(side, bits).map(|row| row.times(&square));
        // Each of two inversions loses twice the bits of the condition.
        let long = precision + 8 * aspect_bits(self.pair);
        Shapes {
            matrices: [0, 1].map(|side| matrix(side, precision)),
            inverses: [0, 1].map(|side| inverse(&matrix(side, long))),
            minors: self.pair.minors().map(|minor| factor.clone() * minor),
            offset,
            noise: size >> good_bits,
            good_bits,
        }
    }

    /// Values of ln t between which the distance is attained, since t is then the ratio of the two
    /// supports.
    fn range(&self, precision: u32) -> [Float; 2] {
        let [majors, minors] = [self.pair.majors(), self.pair.minors()].map(|it| it.map(libm::log));
        [minors[0] - majors[1] - 0.5, majors[0] - minors[1] + 0.5]
            .map(|it| Float::with_val(precision, it))
    }
}
