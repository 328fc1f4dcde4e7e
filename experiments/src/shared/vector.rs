//! Vectors of the plane, in plain f64.

/// A point, or a step between two.
pub type Vector = [f64; 2];

/// The dot product.
#[inline]
pub fn dot(one: Vector, other: Vector) -> f64 {
    one[0] * other[0] + one[1] * other[1]
}

/// The length.
#[inline]
pub fn length(vector: Vector) -> f64 {
    dot(vector, vector).sqrt()
}

/// `to` less `from`.
#[inline]
pub fn between(from: Vector, to: Vector) -> Vector {
    [to[0] - from[0], to[1] - from[1]]
}

/// `start` plus `times` `step`.
#[inline]
pub fn stepped(start: Vector, times: f64, step: Vector) -> Vector {
    [start[0] + times * step[0], start[1] + times * step[1]]
}
