//! Vectors of the plane, in any arithmetic. `vector_f64` has those in plain f64.

use super::enclosure::Enclosure;
use super::number::Number;

/// A vector whose parts are any [`Number`], so that they are exact or carry their own error bounds.
#[derive(Clone, Copy)]
pub struct Vector<N> {
    pub x: N,
    pub y: N,
}

impl<N: Number> Vector<N> {
    #[inline(always)]
    pub fn plus(&self, other: &Self) -> Self {
        Self { x: self.x.plus(&other.x), y: self.y.plus(&other.y) }
    }

    #[inline(always)]
    pub fn minus(&self, other: &Self) -> Self {
        Self { x: self.x.minus(&other.x), y: self.y.minus(&other.y) }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn times(&self, factor: &N) -> Self {
        Self { x: self.x.times(factor), y: self.y.times(factor) }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn dot(&self, other: &Self) -> N {
        self.x.times(&other.x).plus(&self.y.times(&other.y))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn cross(&self, other: &Self) -> N {
        self.x.times(&other.y).minus(&self.y.times(&other.x))
    }

    /// The parts along and across `direction`, each times its length.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn in_axes_of(&self, [ux, uy]: [f64; 2]) -> Self {
        Self { x: self.x.by(ux).plus(&self.y.by(uy)), y: self.y.by(ux).minus(&self.x.by(uy)) }
    }
}

impl<R: Enclosure> Vector<R> {
    /// Turned a quarter turn counter-clockwise.
    #[inline(always)]
    pub fn perpendicular(&self) -> Self {
        Self { x: self.y.negated(), y: self.x.clone() }
    }

    #[inline(always)]
    pub fn doubled(&self) -> Self {
        Self { x: self.x.doubled(), y: self.y.doubled() }
    }

    #[inline(always)]
    pub fn negated_if(&self, condition: bool) -> Self {
        Self { x: self.x.negated_if(condition), y: self.y.negated_if(condition) }
    }

    #[inline(always)]
    pub fn coarse(&self) -> Vector<R::Coarse> {
        Vector { x: self.x.coarse(), y: self.y.coarse() }
    }
}
