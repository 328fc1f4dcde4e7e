//! Vectors as arrays, for code that serves the plane and space alike, or space alone.

use core::array::from_fn;

use super::number::Number;
use super::rounding::sqrt;

/// The products are added from the first to the last.
#[inline(always)]
pub fn dot<const N: usize>(left: [f64; N], right: [f64; N]) -> f64 {
    (1..N).fold(left[0] * right[0], |sum, axis| sum + left[axis] * right[axis])
}

/// The squares must neither overflow nor underflow by enough to matter.
#[inline(always)]
pub fn length<const N: usize>(vector: [f64; N]) -> f64 {
    sqrt(dot(vector, vector))
}

#[inline(always)]
pub fn plus<const N: usize>(left: [f64; N], right: [f64; N]) -> [f64; N] {
    from_fn(|axis| left[axis] + right[axis])
}

#[inline(always)]
pub fn minus<const N: usize>(left: [f64; N], right: [f64; N]) -> [f64; N] {
    from_fn(|axis| left[axis] - right[axis])
}

#[inline(always)]
pub fn times<const N: usize>(vector: [f64; N], factor: f64) -> [f64; N] {
    from_fn(|axis| vector[axis] * factor)
}

/// The product of each part of `left` with the same part of `right`.
#[inline(always)]
pub fn stretched<const N: usize>(left: [f64; N], right: [f64; N]) -> [f64; N] {
    from_fn(|axis| left[axis] * right[axis])
}

/// The same direction at length 1.
#[inline(always)]
pub fn normalised<const N: usize>(vector: [f64; N]) -> [f64; N] {
    let length = length(vector);
    from_fn(|axis| vector[axis] / length)
}

/// The size of the largest part.
#[inline(always)]
pub fn max_norm<const N: usize>(vector: [f64; N]) -> f64 {
    (1..N).fold(vector[0].abs(), |largest, axis| largest.max(vector[axis].abs()))
}

/// The dot product of `vector` with each of the `axes`.
#[inline(always)]
pub fn along<const N: usize>(axes: &[[f64; N]; N], vector: [f64; N]) -> [f64; N] {
    from_fn(|axis| dot(axes[axis], vector))
}

/// The sum of the `axes`, each times its part of `coordinates`. It undoes [`along`].
#[inline(always)]
pub fn combined<const N: usize>(axes: &[[f64; N]; N], coordinates: [f64; N]) -> [f64; N] {
    let term = |axis: usize| times(axes[axis], coordinates[axis]);
    (1..N).fold(term(0), |sum, axis| plus(sum, term(axis)))
}

/// The dot product in any arithmetic. Each term passes through at most 3 roundings.
#[inline(always)]
pub fn dot_of<N: Number>(left: &[N; 3], right: &[N; 3]) -> N {
    left[0].times(&right[0]).plus_product(&left[1], &right[1]).plus_product(&left[2], &right[2])
}
