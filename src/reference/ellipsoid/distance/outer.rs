//! One outer ellipsoid's nearest point to the offset, and the separation along its normal.

use std::array::from_fn;

use rug::Float;
use rug::ops::Pow;

use super::eigen::eigen;
use super::nearest::nearest;
use crate::reference::ellipsoid::vector::{Matrix, Vector};

/// A pair at the working precision.
pub struct Shapes {
    pub matrices: [Matrix; 2],
    /// Each one's smallest semi-axis.
    pub minors: [Float; 2],
    pub offset: Vector,
    /// The coefficients of det(S1 + t S2), times any positive number.
    pub determinant: [Float; 4],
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

/// The outer ellipsoid at one t, in its own axes.
pub struct Outer {
    t: Float,
    /// 1 + 1/t and 1 + t.
    weights: [Float; 2],
    axes: Matrix,
    /// The squared semi-axes.
    squares: [Float; 3],
    offset: Vector,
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

    /// `None` if the precision is too low for a loop to end.
    pub fn outer(&self, log_t: &Float) -> Option<Outer> {
        let t = log_t.clone().exp();
        let weights = [t.clone().recip() + 1u8, t.clone() + 1u8];
        let [first, second] = &self.matrices;
        let matrix = from_fn(|row| {
            first[row].clone().times(&weights[0]).plus_multiple(&second[row], &weights[1])
        });
        let (squares, axes) = eigen(&matrix)?;
        let offset = self.offset.through(&axes);
        let (normal, distance) = nearest(&squares, &offset, &self.noise)?;
        Some(Outer { t, weights, axes, squares, offset, normal, distance })
    }

    /// How far from an outer ellipsoid's ln t the true depth cannot be attained, if it is under
    /// `depth`. It is 0 unless the offset is deeper than that in the outer ellipsoid.
    pub fn ruled_out(&self, outer: &Outer, depth: &Float) -> Float {
        let Outer { t, weights, axes, squares, offset, distance, .. } = outer;
        let rounding = Float::with_val(2, 1) >> self.good_bits;
        let over_squares =
            |vector: &Vector| Vector(from_fn(|it| vector.0[it].clone() / &squares[it]));
        let pull = over_squares(offset);
        let inset = 1u8 - pull.dot(offset).sqrt() - &rounding;
        let spare = depth.clone() / distance + 1u8;
        if inset <= 0 || *distance >= 0 || spare <= 0 {
            return Float::new(self.precision());
        }
        // The offset is the sum of these two parts, one for each ellipsoid.
        let pull = pull.back_through(axes);
        let [first, second] = [0, 1]
            .map(|side| pull.through(&self.matrices[side]).times(&weights[side]).through(axes));
        let at_offset = (over_squares(&first).dot(&second).abs() + rounding).sqrt();
        let least_axis = squares[0].clone().min(&squares[1]).min(&squares[2]).sqrt();
        let steepest = self.sum_of_bends(t).sqrt().min(&Float::with_val(2, 0.5));
        let root_of_bend = (at_offset + depth / least_axis * &steepest).min(&steepest);
        let clearance = inset * spare;
        ((clearance.clone() * (2u8 - clearance)).sqrt() * 0.99_f64 / root_of_bend).ln_1p()
    }

    /// The bends of the three joint directions add up to the second derivative of ln det(S1 + t S2)
    /// against ln t. That is the variance of the power of t, with the terms as weights.
    fn sum_of_bends(&self, t: &Float) -> Float {
        let terms: [Float; 4] = from_fn(|power| t.clone().pow(power as u32) * &self.determinant[power]);
        let [mut spread, mut total] = [(); 2].map(|()| Float::new(self.precision()));
        for (power, term) in terms.iter().enumerate() {
            total += term;
            for (lower, other) in terms[..power].iter().enumerate() {
                spread += term.clone() * other * (power - lower).pow(2) as u32;
            }
        }
        spread / total.square()
    }
}

impl Outer {
    /// The normal in the world's axes.
    pub fn normal(&self) -> Vector {
        self.normal.back_through(&self.axes).normalised()
    }
}
