//! Vectors and matrices of space in MPFR. A result has the precision of the first operand.

use std::array::from_fn;

use rug::Float;

#[derive(Clone)]
pub struct Vector(pub [Float; 3]);

/// A matrix, by its rows.
pub type Matrix = [Vector; 3];

impl Vector {
    pub fn of(parts: [f64; 3], precision: u32) -> Self {
        Self(parts.map(|part| Float::with_val(precision, part)))
    }

    pub fn dot(&self, Self([u, v, w]): &Self) -> Float {
        let [x, y, z] = &self.0;
        Float::with_val(x.prec(), x * u + y * v) + z * w
    }

    pub fn cross(&self, Self(other): &Self) -> Self {
        Self(from_fn(|axis| {
            let [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
            let difference = &self.0[next] * &other[last] - &self.0[last] * &other[next];
            Float::with_val(self.0[0].prec(), difference)
        }))
    }

    pub fn length(&self) -> Float {
        self.dot(self).sqrt()
    }

    pub fn times(self, factor: &Float) -> Self {
        Self(self.0.map(|part| part * factor))
    }

    /// `self` plus `other` times `factor`.
    pub fn plus_multiple(mut self, other: &Self, factor: &Float) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(part, other)| *part += other * factor);
        self
    }

    /// It must not be 0.
    pub fn normalised(self) -> Self {
        let length = self.length();
        Self(self.0.map(|part| part / &length))
    }

    /// The `matrix` times this vector.
    pub fn through(&self, matrix: &Matrix) -> Self {
        Self(matrix.each_ref().map(|row| self.dot(row)))
    }

    /// The transposed `matrix` times this vector.
    pub fn back_through(&self, [first, second, third]: &Matrix) -> Self {
        let [x, y, z] = &self.0;
        first.clone().times(x).plus_multiple(second, y).plus_multiple(third, z)
    }
}

/// The inverse of a symmetric matrix, by its cofactors. That loses up to twice the bits of its
/// condition.
pub fn inverse(matrix: &Matrix) -> Matrix {
    let cofactors: Matrix = from_fn(|row| matrix[(row + 1) % 3].cross(&matrix[(row + 2) % 3]));
    let factor = cofactors[0].dot(&matrix[0]).recip();
    cofactors.map(|row| row.times(&factor))
}
