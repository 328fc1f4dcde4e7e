//! Three directions that are conjugate in both ellipsoids.
//!
//! In coordinates along them, both shape matrices are diagonal, and so is every outer ellipsoid's.
//! Finding them is a generalized singular value decomposition of the two matrices of semi-axes, by
//! way of the CS decomposition (Van Loan, "Computing the CS and the generalized singular value
//! decompositions", 1985).

use core::array::from_fn;

use super::bodies::{Bodies, THINNEST};
use super::jacobi::{NOISE, Products, rotate_rows};
use crate::arithmetic::space::{along, combined, length, stretched, times};

/// Lengths here are shares of the pair's size.
#[derive(Clone, Copy)]
pub struct Joint {
    /// Three orthogonal unit vectors. The other vectors here are in coordinates along them, in
    /// which a thin side of the whole pair keeps its digits.
    pub frame: [[f64; 3]; 3],
    pub directions: [[f64; 3]; 3],
    /// The lengths, along the frame, by which the directions were stretched from orthogonal ones.
    stretch: [f64; 3],
    /// Each ellipsoid's semi-axes, in multiples of the directions.
    pub semi_axes: [[f64; 3]; 2],
    /// The same as shares of that ellipsoid's largest semi-axis.
    shares: [[f64; 3]; 2],
    pub offset: [f64; 3],
    /// The offset in multiples of the directions.
    pub coordinates: [f64; 3],
}

impl Joint {
    pub fn of(bodies: &Bodies) -> Option<Self> {
        // The columns are the six semi-axes as vectors, and then the world's axes.
        let entry = |row: usize, column: usize| match bodies.each.get(column / 3) {
            Some(body) => body.given.unit_axes()[column % 3][row] * body.shares[column % 3],
            None => f64::from(row == column % 3),
        };
        let rows: [[f64; 9]; 3] = from_fn(|row| from_fn(|column| entry(row, column)));
        let rows = rotate_rows(rows, |two| Products::of(two, 0..6).unless_orthogonal())?;
        let frame = rows.map(|row| block(&row, 6));
        let stretch = rows.map(|row| length::<6>(from_fn(|column| row[column])));

        // Orthonormal rows stay so under rotations. So where two rows are orthogonal in the first
        // ellipsoid's columns, they are in the second's too. The shorter parts have to decide.
        let entry = |row: usize, column: usize| match column {
            0..6 => rows[row][column] / stretch[row],
            _ => f64::from(row == column % 3),
        };
        let rows: [[f64; 9]; 3] = from_fn(|row| from_fn(|column| entry(row, column)));
        let rows = rotate_rows(rows, |two| {
            let first = Products::of(two, 0..3);
            let is_shorter = first.squares[0] + first.squares[1] <= 1.0;
            let shorter = if is_shorter { first } else { Products::of(two, 3..6) };
            let longer_square = shorter.squares[0].max(shorter.squares[1]);
            (shorter.mixed * shorter.mixed > NOISE * NOISE * longer_square).then_some(shorter)
        })?;
        let shares = [0, 3].map(|start| rows.map(|row| length(block(&row, start)).max(THINNEST)));
        let size = bodies.scale.size;
        let joint = Self {
            frame,
            directions: rows.map(|row| stretched(block(&row, 6), stretch)),
            stretch,
            semi_axes: [0, 1].map(|side| times(shares[side], bodies.each[side].major / size)),
            shares,
            offset: [0.0; 3],
            coordinates: [0.0; 3],
        };
        Some(joint.with_offset(bodies.offset.map(|part| part / size)))
    }

    /// The same ellipsoids at another offset, which is given in the world's axes.
    pub fn with_offset(&self, offset: [f64; 3]) -> Self {
        let offset = along(&self.frame, offset);
        let unstretched = from_fn(|axis| offset[axis] / (self.stretch[axis] * self.stretch[axis]));
        Self { offset, coordinates: along(&self.directions, unstretched), ..*self }
    }

    /// The values of ln t between which the distance is attained. There t is the ratio of the two
    /// supports along the normal, and so lies between the ratios of the semi-axes.
    pub fn range(&self) -> [f64; 2] {
        let [a, b, c] = from_fn(|axis| self.semi_axes[0][axis] / self.semi_axes[1][axis]);
        [a.min(b).min(c), a.max(b).max(c)].map(libm::log)
    }

    /// The point of one ellipsoid that a point of the unit ball stands for. It is in the world's
    /// axes, as a share of that ellipsoid's largest semi-axis.
    pub fn point(&self, side: usize, in_ball: [f64; 3]) -> [f64; 3] {
        combined(&self.frame, combined(&self.directions, stretched(self.shares[side], in_ball)))
    }
}

/// Three columns of a row.
#[inline(always)]
pub fn block<const WIDTH: usize>(row: &[f64; WIDTH], start: usize) -> [f64; 3] {
    from_fn(|column| row[start + column])
}
