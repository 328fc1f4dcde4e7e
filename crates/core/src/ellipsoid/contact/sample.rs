//! One outer ellipsoid, and the signed distance from the offset to it.

use core::array::from_fn;

use super::jacobi::{Products, rotate_rows};
use super::joint::{Joint, block};
use crate::arithmetic::space::{combined, dot, length, stretched, times};
use crate::arithmetic::sqrt;
use crate::distance::foot::{MAX_STEPS, foot_on_sphere};

/// The outer ellipsoid at some t, in the joint coordinates.
#[derive(Clone, Copy)]
pub struct Outer {
    /// The semi-axes, in multiples of the joint directions.
    semi_axes: [f64; 3],
    /// For each semi-axis, the product of the two ellipsoids' shares in its square.
    bends: [f64; 3],
    /// The factors that take a point of this ellipsoid's unit ball to the two ellipsoids' unit
    /// balls. Those two points add up to the first one.
    parting: [[f64; 3]; 2],
    /// The offset, in this ellipsoid's unit ball.
    pub offset: [f64; 3],
}

impl Outer {
    pub fn at(joint: &Joint, log_t: f64) -> Self {
        let t = libm::exp(log_t);
        let weighted =
            [times(joint.semi_axes[0], 1.0 + 1.0 / t), times(joint.semi_axes[1], 1.0 + t)];
        let squares = [0, 1].map(|side| stretched(weighted[side], joint.semi_axes[side]));
        let semi_axes: [f64; 3] = from_fn(|axis| sqrt(squares[0][axis] + squares[1][axis]));
        let inverses = semi_axes.map(|axis| 1.0 / axis);
        let [first, second] = squares.map(|it| stretched(stretched(it, inverses), inverses));
        Self {
            semi_axes,
            bends: stretched(first, second),
            parting: weighted.map(|weighted| stretched(weighted, inverses)),
            offset: stretched(joint.coordinates, inverses),
        }
    }

    /// The two points, each in its own ellipsoid's unit ball, whose sum is this point of the outer
    /// ellipsoid's unit ball.
    pub fn parted(&self, point: [f64; 3]) -> [[f64; 3]; 2] {
        self.parting.map(|factors| stretched(factors, point))
    }
}

/// The nearest point of one outer ellipsoid. Lengths are shares of the pair's size.
#[derive(Clone, Copy)]
pub struct Sample {
    pub log_t: f64,
    /// From the outer ellipsoid's surface to the offset, and negative inside.
    pub distance: f64,
    /// The outward unit normal, in the joint frame.
    pub normal: [f64; 3],
    /// The nearest point, [`parted`](Outer::parted). Both have length 1 at a local maximum. The
    /// distance rises with t if the first is the longer.
    pub points: [[f64; 3]; 2],
}

impl Sample {
    /// It is `None` if a loop reaches its limit.
    pub fn at(joint: &Joint, log_t: f64) -> Option<Self> {
        Self::of(joint, &Outer::at(joint, log_t), log_t)
    }

    /// An upper bound on the distance, if that is negative and is attained within `reach` of
    /// `log_t`.
    ///
    /// It is the distance to the interval's *stand-in*: the outer ellipsoid, shrunk until no point
    /// of the Minkowski sum's surface whose own t is in the interval can be inside it.
    pub fn bound(joint: &Joint, log_t: f64, reach: f64) -> Option<f64> {
        let mut outer = Outer::at(joint, log_t);
        let spread = libm::expm1(reach);
        let shrinking = outer.bends.map(|bend| 1.0 / sqrt(1.0 + spread * spread * bend));
        outer.semi_axes = stretched(outer.semi_axes, shrinking);
        Some(Self::of(joint, &outer, log_t)?.distance)
    }

    fn of(joint: &Joint, outer: &Outer, log_t: f64) -> Option<Self> {
        // The columns are three conjugate semi-axes, the offset, and the joint frame's axes.
        let entry = |row: usize, column: usize| match column {
            0..3 => joint.directions[column][row] * outer.semi_axes[column],
            3 => joint.offset[row],
            _ => f64::from(row + 4 == column),
        };
        let rows: [[f64; 8]; 3] = from_fn(|row| from_fn(|column| entry(row, column)));
        let rows = rotate_rows(rows, |two| Products::of(two, 0..3).unless_orthogonal())?;

        // With orthogonal rows, the outer ellipsoid lies along the axes.
        let conjugate = rows.map(|row| block(&row, 0));
        let axes = conjugate.map(length);
        let position = rows.map(|row| row[3]);
        let foot = foot_on_sphere(axes, position, MAX_STEPS)?;
        let outward: [f64; 3] = from_fn(|axis| foot[axis] / axes[axis]);
        let support = 1.0 / length(outward);
        let normal = times(outward, support);
        let sample = Self {
            log_t,
            distance: dot(normal, position) - support,
            normal: combined(&rows.map(|row| block(&row, 4)), normal),
            points: outer.parted(combined(&conjugate, outward)),
        };
        sample.distance.is_finite().then_some(sample)
    }
}
