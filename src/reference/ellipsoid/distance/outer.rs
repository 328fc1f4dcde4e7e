//! One outer ellipsoid's nearest point to the offset, and the separation along its normal.

use std::array::from_fn;

use rug::Float;

use super::eigen::eigen;
use super::nearest::nearest;
use crate::reference::ellipsoid::vector::{Matrix, Vector, inverse};

/// A pair at the working precision.
pub struct Shapes {
    pub matrices: [Matrix; 2],
    /// Their inverses, with enough further bits that a sum of them can be inverted again.
    pub inverses: [Matrix; 2],
    /// Each one's smallest semi-axis.
    pub minors: [Float; 2],
    pub offset: Vector,
    /// Rounding moves no length by more than this,
    pub noise: Float,
    /// and no ratio by more than 2^-this.
    pub good_bits: u32,
}

/// What one unit normal says of the distance.
#[derive(Clone)]
pub struct Measure {
    pub normal: Vector,
    /// The separation along it, which is a lower bound.
    pub separation: Float,
    /// The distance between two balls that are inscribed at the support points, which is an upper
    /// bound.
    pub upper_bound: Float,
    /// The logarithm of the first support over the second.
    pub log_ratio: Float,
}

/// An outer ellipsoid or a stand-in, in its own axes.
pub struct Outer {
    axes: Matrix,
    /// The unit normal at the point that is nearest to the offset.
    normal: Vector,
    /// From that point to the offset, and negative inside.
    pub distance: Float,
}

impl Shapes {
    pub fn precision(&self) -> u32 {
        self.offset.0[0].prec()
    }

    pub fn measure(&self, normal: Vector) -> Measure {
        let mut between = self.offset.clone();
        let mut radii = Float::new(self.precision());
        let [first, second] = [0, 1].map(|side| {
            let stretched = normal.through(&self.matrices[side]);
            let support = stretched.dot(&normal).sqrt();
            between = between.clone().plus_multiple(&stretched, &-support.clone().recip());
            radii += self.minors[side].clone().square() / &support;
            support
        });
        Measure {
            separation: self.offset.dot(&normal) - &first - &second,
            upper_bound: between.plus_multiple(&normal, &radii).length() - radii,
            log_ratio: (first / second).ln(),
            normal,
        }
    }

    /// The outer ellipsoid at one ln t. It is `None` if the precision is too low for a loop to end.
    pub fn outer(&self, log_t: &Float) -> Option<Outer> {
        self.with_matrix(sum(&self.matrices, weights(log_t)))
    }

    /// The stand-in for the interval within `reach` of `log_t`, which must be at most 1. If the
    /// distance is negative and attained in that interval, it is at most the stand-in's.
    pub fn stand_in(&self, log_t: &Float, reach: &Float) -> Option<Outer> {
        let weights = weights(log_t);
        // Along each joint direction, this is the outer ellipsoid's square times its bend.
        let bent = inverse(&sum(&self.inverses, weights.clone().map(Float::recip)));
        let factors = [Float::with_val(2, 1), -reach.clone().exp_m1().square()];
        self.with_matrix(sum(&[sum(&self.matrices, weights), bent], factors))
    }

    fn with_matrix(&self, matrix: Matrix) -> Option<Outer> {
        let (squares, axes) = eigen(&matrix)?;
        let (normal, distance) = nearest(&squares, &self.offset.through(&axes), &self.noise)?;
        Some(Outer { axes, normal, distance })
    }
}

/// 1 + 1/t and 1 + t.
fn weights(log_t: &Float) -> [Float; 2] {
    let t = log_t.clone().exp();
    [t.clone().recip() + 1u8, t + 1u8]
}

fn sum([first, second]: &[Matrix; 2], factors: [Float; 2]) -> Matrix {
    from_fn(|row| first[row].clone().times(&factors[0]).plus_multiple(&second[row], &factors[1]))
}

impl Outer {
    /// The normal in the world's axes.
    pub fn normal(&self) -> Vector {
        self.normal.back_through(&self.axes).normalised()
    }
}
