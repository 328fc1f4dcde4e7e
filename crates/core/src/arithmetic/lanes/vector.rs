//! Vectors of the plane, one in each lane.

use core::ops::{Add, Mul, Sub};

use super::FloatLanes;

/// A vector for code whose error bound is derived in advance. Each operation simply rounds.
#[derive(Clone, Copy)]
pub struct LaneVector<L> {
    pub x: L,
    pub y: L,
}

impl<L: FloatLanes> LaneVector<L> {
    #[inline(always)]
    pub fn dot(self, other: Self) -> L {
        (self.x * other.x).plus_product(self.y, other.y)
    }

    /// Positive if `other` is less than half a turn counter-clockwise.
    #[inline(always)]
    pub fn cross(self, other: Self) -> L {
        (self.x * other.y).minus_product(self.y, other.x)
    }

    /// Turned a quarter turn counter-clockwise.
    #[inline(always)]
    pub fn perpendicular(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// |x| + |y|, which is from 1 to √2 times the length.
    #[inline(always)]
    pub fn one_norm(self) -> L {
        self.x.abs() + self.y.abs()
    }

    /// Each part times the same part of `factors`.
    #[inline(always)]
    pub fn stretched(self, factors: Self) -> Self {
        Self { x: self.x * factors.x, y: self.y * factors.y }
    }

    /// The parts along and across `direction`, each times its length.
    #[inline(always)]
    pub fn in_axes_of(self, direction: Self) -> Self {
        Self { x: direction.dot(self), y: direction.cross(self) }
    }

    /// The vector that has these parts along and across `direction`, times its length.
    #[inline(always)]
    pub fn out_of_axes_of(self, direction: Self) -> Self {
        self.in_axes_of(Self { x: direction.x, y: -direction.y })
    }

    #[inline(always)]
    pub fn select(mask: L::Mask, yes: Self, no: Self) -> Self {
        Self { x: L::select(mask, yes.x, no.x), y: L::select(mask, yes.y, no.y) }
    }

    #[inline(always)]
    pub fn negated_if(self, mask: L::Mask) -> Self {
        Self { x: self.x.negated_if(mask), y: self.y.negated_if(mask) }
    }
}

impl<L: FloatLanes> Add for LaneVector<L> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<L: FloatLanes> Sub for LaneVector<L> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<L: FloatLanes> Mul<L> for LaneVector<L> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: L) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
