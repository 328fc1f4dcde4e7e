//! A bounding box that is turned to lie along a needle, or a flat ellipsoid.

use std::array::from_fn;

use super::aligned_box::AlignedBox;
use crate::arithmetic::space::{combined, dot, plus, times};

/// Above all that underflow can lose.
const LEAST_SLACK: f64 = 1e-320;

/// Axes that are within a few u of orthogonal unit vectors. The first is along the longest side.
pub type Frame<const N: usize> = [[f64; N]; N];

/// The frame of x, y and so on.
pub fn upright<const N: usize>() -> Frame<N> {
    from_fn(|axis| from_fn(|part| f64::from(axis == part)))
}

#[derive(Debug, Clone, Copy)]
pub struct TurnedBox<const N: usize> {
    pub centre: [f64; N],
    pub frame: Frame<N>,
    /// Half its side along each axis of the frame.
    pub halves: [f64; N],
}

/// The middle and half the length of an interval.
type Shadow = (f64, f64);

impl<const N: usize> TurnedBox<N> {
    /// A shadow is widened by this share of the numbers that made it. In the plane that is 90 u,
    /// and its roundings and those of the box add up to under 30 u. In space they are 360 u and
    /// 130 u.
    const SLACK: f64 = if N == 2 { 1e-14 } else { 4e-14 };

    /// Whether the turned boxes within `aligned` can be nested, with no sum that overflows.
    pub fn is_in_range(aligned: &AlignedBox<N>) -> bool {
        aligned.low.iter().chain(&aligned.high).all(|edge| edge.abs() < 1e280)
    }

    pub fn of_aligned(aligned: &AlignedBox<N>) -> Self {
        Self {
            centre: times(aligned.doubled_centre(), 0.5),
            frame: upright(),
            halves: times(aligned.sides(), 0.5),
        }
    }

    /// The least box along `frame` that holds all the `boxes`.
    pub fn around(frame: Frame<N>, boxes: impl IntoIterator<Item = Self>) -> Self {
        let seen = boxes.into_iter().map(|inner| inner.seen_along(&frame));
        let all = Self::of_aligned(&seen.fold(AlignedBox::EMPTY, |all, inner| all.union(&inner)));
        Self { centre: combined(&frame, all.centre), frame, ..all }
    }

    /// Its bounding box in coordinates along `frame`.
    #[inline(always)]
    pub fn seen_along(&self, frame: &Frame<N>) -> AlignedBox<N> {
        let shadows: [Shadow; N] = from_fn(|axis| self.shadow(frame[axis]));
        AlignedBox::around(from_fn(|axis| shadows[axis].0), from_fn(|axis| shadows[axis].1))
    }

    /// The box moved by a product of a period, which may have been rounded.
    #[inline(always)]
    pub fn moved(self, by: [f64; N]) -> Self {
        let slack = Self::SLACK * size(by);
        Self { centre: plus(self.centre, by), halves: plus(self.halves, [slack; N]), ..self }
    }

    /// An interval that holds `normal` · p for every point p of the box. `normal` is at most about
    /// 1 long.
    #[inline(always)]
    fn shadow(&self, normal: [f64; N]) -> Shadow {
        let half = dot(self.halves, from_fn(|axis| dot(self.frame[axis], normal).abs()));
        let slack = Self::SLACK * (size(self.centre) + size(self.halves)) + LEAST_SLACK;
        (dot(self.centre, normal), half + slack)
    }

    /// Whether a line or a plane along the length of either box is proven to pass between them.
    #[inline(always)]
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let is_apart_along = |normal: [f64; N]| {
            let ((one, one_half), (two, two_half)) = (self.shadow(normal), other.shadow(normal));
            (one - two).abs() > one_half + two_half
        };
        // In space, needles that cross each other's path are parted by a plane along both.
        let across_both = |axis: usize| {
            let [u, v] = [self.frame[0], other.frame[0]];
            u[(axis + 1) % N] * v[(axis + 2) % N] - u[(axis + 2) % N] * v[(axis + 1) % N]
        };
        (1..N).any(|axis| is_apart_along(self.frame[axis]) || is_apart_along(other.frame[axis]))
            || N == 3 && is_apart_along(from_fn(across_both))
    }
}

/// The sum of the parts' sizes.
#[inline(always)]
fn size<const N: usize>(vector: [f64; N]) -> f64 {
    (1..N).fold(vector[0].abs(), |sum, axis| sum + vector[axis].abs())
}
