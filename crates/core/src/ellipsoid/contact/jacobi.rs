//! One-sided Jacobi rotations, which make the three rows of a matrix orthogonal (Hestenes,
//! "Inversion of matrices by biorthogonalization and related results", 1958).
//!
//! A rotation of two rows turns each column as a vector, with an error that is small beside that
//! column's own length. So a thin axis keeps its digits beside a long one.

use core::ops::Range;

use crate::arithmetic::{ROUNDOFF, sqrt};

/// Convergence is quadratic, and four sweeps are the rule.
const MAX_SWEEPS: usize = 12;
/// Twice the roundings in a product of two rows, and in a rotation.
pub const NOISE: f64 = 8.0 * ROUNDOFF;

/// The products of two rows, over some of their columns.
#[derive(Clone, Copy)]
pub struct Products {
    /// Each row with itself.
    pub squares: [f64; 2],
    /// One with the other.
    pub mixed: f64,
    /// The same with every term made positive.
    size: f64,
}

impl Products {
    #[inline(always)]
    pub fn of<const WIDTH: usize>([one, other]: [&[f64; WIDTH]; 2], columns: Range<usize>) -> Self {
        let mut products = Self { squares: [0.0; 2], mixed: 0.0, size: 0.0 };
        for column in columns {
            products.squares[0] += one[column] * one[column];
            products.squares[1] += other[column] * other[column];
            products.mixed += one[column] * other[column];
            products.size += (one[column] * other[column]).abs();
        }
        products
    }

    /// The products, unless the rows are as orthogonal as rounding lets them be.
    #[inline(always)]
    pub fn unless_orthogonal(self) -> Option<Self> {
        let shorter = self.squares[0].min(self.squares[1]);
        (self.mixed.abs() > NOISE * (self.size + shorter)).then_some(self)
    }
}

/// Rotates pairs of rows until `to_cancel` gives no more products whose `mixed` should be 0.
/// Columns that it does not look at are turned along with the rest. It is `None` if the sweeps run
/// out.
#[inline(always)]
pub fn rotate_rows<const WIDTH: usize>(
    mut rows: [[f64; WIDTH]; 3],
    to_cancel: impl Fn([&[f64; WIDTH]; 2]) -> Option<Products>,
) -> Option<[[f64; WIDTH]; 3]> {
    let mut settled = 0;
    for _ in 0..3 * MAX_SWEEPS {
        let [mut one, mut other, third] = rows;
        settled += 1;
        if let Some(Products { squares, mixed, .. }) = to_cancel([&one, &other]) {
            settled = 0;
            // The smaller of the two angles that cancel it.
            let half = 0.5 * (squares[1] - squares[0]);
            let radius = sqrt(half * half + mixed * mixed);
            let adjacent = half.abs() + radius;
            let inverse = 1.0 / sqrt(2.0 * radius * adjacent);
            let (cosine, sine) = (adjacent * inverse, mixed * inverse.copysign(half));
            for (one, other) in one.iter_mut().zip(&mut other) {
                (*one, *other) = (cosine * *one - sine * *other, sine * *one + cosine * *other);
            }
        }
        // The rows take turns, so that each two come first once in a sweep.
        rows = [other, third, one];
        if settled == 3 {
            return Some(rows);
        }
    }
    None
}
