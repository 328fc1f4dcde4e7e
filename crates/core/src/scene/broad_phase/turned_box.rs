//! A bounding box that is turned to lie along a needle.

use super::aligned_box::AlignedBox;
use crate::arithmetic::vector_f64::VectorF64;

/// A shadow is widened by this share of the numbers that made it. That is 90 u, and its roundings
/// and those of the box add up to under 30 u.
const SLACK: f64 = 1e-14;
/// Above all that underflow can lose.
const LEAST_SLACK: f64 = 1e-320;

#[derive(Debug, Clone, Copy)]
pub struct TurnedBox {
    pub centre: VectorF64,
    /// The direction of its length, within a few u of length 1.
    pub axis: VectorF64,
    /// Half its length and half its width.
    pub halves: [f64; 2],
}

/// The middle and half the length of an interval.
type Shadow = (f64, f64);

impl TurnedBox {
    /// Whether the turned boxes within `aligned` can be nested, with no sum that overflows.
    pub fn is_in_range(aligned: &AlignedBox) -> bool {
        aligned.low.iter().chain(&aligned.high).all(|edge| edge.abs() < 1e280)
    }

    pub fn of_aligned(aligned: &AlignedBox) -> Self {
        Self {
            centre: VectorF64::from(aligned.doubled_centre()) * 0.5,
            axis: VectorF64 { x: 1.0, y: 0.0 },
            halves: aligned.sides().map(|side| 0.5 * side),
        }
    }

    /// The least box along `axis` that holds all the `boxes`.
    pub fn around(axis: VectorF64, boxes: impl IntoIterator<Item = Self>) -> Self {
        let seen = boxes.into_iter().map(|inner| inner.seen_along(axis));
        let all = Self::of_aligned(&seen.fold(AlignedBox::EMPTY, |all, inner| all.union(&inner)));
        Self { centre: axis * all.centre.x + axis.perpendicular() * all.centre.y, axis, ..all }
    }

    /// Its bounding box in coordinates along and across `axis`.
    #[inline(always)]
    pub fn seen_along(&self, axis: VectorF64) -> AlignedBox {
        let (along, half_length) = self.shadow(axis);
        let (across, half_width) = self.shadow(axis.perpendicular());
        AlignedBox::around([along, across], [half_length, half_width])
    }

    /// The box moved by a product of a period, which may have been rounded.
    #[inline(always)]
    pub fn moved(self, by: VectorF64) -> Self {
        let slack = SLACK * (by.x.abs() + by.y.abs());
        Self { centre: self.centre + by, halves: self.halves.map(|half| half + slack), ..self }
    }

    /// An interval that holds `normal` · p for every point p of the box. `normal` is about 1 long.
    #[inline(always)]
    fn shadow(&self, normal: VectorF64) -> Shadow {
        let [length, width] = self.halves;
        let half = length * self.axis.dot(normal).abs() + width * self.axis.cross(normal).abs();
        let size = self.centre.x.abs() + self.centre.y.abs() + length + width;
        (self.centre.dot(normal), half + (SLACK * size + LEAST_SLACK))
    }

    /// Whether a line along the length of either box is proven to pass between them.
    #[inline(always)]
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let is_apart_across = |axis: VectorF64| {
            let (one, one_half) = self.shadow(axis.perpendicular());
            let (two, two_half) = other.shadow(axis.perpendicular());
            (one - two).abs() > one_half + two_half
        };
        is_apart_across(self.axis) || is_apart_across(other.axis)
    }

    /// Its area as a share of the area of `aligned`.
    pub fn share_of(&self, aligned: &AlignedBox) -> f64 {
        let [width, height] = aligned.sides();
        4.0 * (self.halves[0] / width) * (self.halves[1] / height)
    }
}
