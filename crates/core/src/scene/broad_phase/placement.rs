//! Where each shape's boxes lie: wrapped into a periodic box, and grown as the options ask.

use std::array::from_fn;

use super::aligned_box::{AlignedBox, is_smaller};
use super::turned_box::TurnedBox;
use crate::arithmetic::space::{plus, times};
use crate::scene::body::Body;

/// In a periodic box, a shape may extend this many periods from its centre.
pub const MAX_EXTENT: f64 = 8.0;
/// In a periodic box, a centre may lie this many periods from the origin.
pub const MAX_WINDING: f64 = 1e12;

/// 90 u, which is several times the roundings that make an extent or that move a box.
const SLACK: f64 = 1e-14;
/// A shape is a needle if its aligned box has this many times the area or the volume of its turned
/// box.
const NEEDLE_RATIO: f64 = 4.0;

#[derive(Debug, Clone, Copy)]
pub struct Placement<const N: usize> {
    /// The periodic box's sides, with 0 along an axis that does not wrap.
    pub period: [f64; N],
    /// Each shape is scaled about its centre by this factor,
    pub growth: f64,
    /// and then widened by this length on every side.
    pub padding: f64,
    /// Whether a pair that is apart can be dropped, however near it is.
    pub wants_only_collisions: bool,
}

impl<const N: usize> Placement<N> {
    /// Whether `shape` is small enough for the periodic box, and near enough to it.
    pub fn can_wrap(&self, shape: &impl Body<N>) -> bool {
        let extents = self.grown(shape.half_sides());
        (0..N).filter(|&axis| self.period[axis] > 0.0).all(|axis| {
            shape.position()[axis].abs() / self.period[axis] <= MAX_WINDING
                && extents[axis] / self.period[axis] <= MAX_EXTENT
        })
    }

    #[inline(always)]
    fn grown(&self, lengths: [f64; N]) -> [f64; N] {
        plus(times(lengths, self.growth), [self.padding; N])
    }

    /// A centre's coordinate brought exactly to within half a period of 0, and the periods taken
    /// off. Near 0 it keeps all its digits, however large the period is.
    #[inline(always)]
    fn wrapped(&self, at: f64, axis: usize) -> (f64, i64) {
        let period = self.period[axis];
        if period == 0.0 {
            (at, 0)
        } else if at.abs() <= period {
            // The difference of two numbers within a factor of 2 is exact.
            let winding = i64::from(at > 0.5 * period) - i64::from(at < -0.5 * period);
            (at - winding as f64 * period, winding)
        } else {
            let inside = libm::remainder(at, period);
            (inside, (at / period - inside / period).round() as i64)
        }
    }

    #[inline(always)]
    fn centre(&self, shape: &impl Body<N>) -> [f64; N] {
        from_fn(|axis| self.wrapped(shape.position()[axis], axis).0)
    }

    /// The periods by which `second` is moved, if its wrapped copy is moved by `shift`.
    #[inline(always)]
    pub fn steps<S: Body<N>>(&self, first: &S, second: &S, shift: [i64; N]) -> [i64; N] {
        let winding = |shape: &S, axis: usize| self.wrapped(shape.position()[axis], axis).1;
        from_fn(|axis| shift[axis] + winding(first, axis) - winding(second, axis))
    }

    /// The shape's aligned box, and whether it is a needle.
    #[inline(always)]
    pub fn aligned_box(&self, shape: &impl Body<N>) -> (AlignedBox<N>, bool) {
        let halves = times(self.grown(shape.half_sides()), 1.0 + SLACK);
        let is_needle = is_smaller(self.grown(shape.lengths()), halves, NEEDLE_RATIO);
        (AlignedBox::around(self.centre(shape), halves), is_needle)
    }

    /// It may be infinite if the aligned box is near the end of f64.
    #[inline(always)]
    pub fn turned_box(&self, shape: &impl Body<N>) -> TurnedBox<N> {
        let (frame, lengths) = shape.principal_axes();
        TurnedBox { centre: self.centre(shape), frame, halves: self.grown(lengths) }
    }

    /// Each move by whole periods that can make the box `moving` meet `fixed`.
    pub fn shifts(&self, fixed: &AlignedBox<N>, moving: &AlignedBox<N>) -> Vec<[i64; N]> {
        let mut shifts = vec![[0; N]];
        for axis in (0..N).filter(|&axis| self.period[axis] > 0.0) {
            let periods = |to: f64, from: f64| (to - from) / self.period[axis];
            let counts = (periods(fixed.low[axis], moving.high[axis]) - 1e-9).ceil() as i64
                ..=(periods(fixed.high[axis], moving.low[axis]) + 1e-9).floor() as i64;
            let with_each_count = |shift: [i64; N]| {
                counts
                    .clone()
                    .map(move |count| from_fn(|it| if it == axis { count } else { shift[it] }))
            };
            shifts = shifts.into_iter().flat_map(with_each_count).collect();
        }
        shifts
    }

    /// The move by `shift` periods, rounded.
    #[inline(always)]
    pub fn length_of(&self, shift: [i64; N]) -> [f64; N] {
        from_fn(|axis| shift[axis] as f64 * self.period[axis])
    }

    /// A box round the move by `shift` periods, wide enough for the roundings of a moved edge.
    pub fn moves(&self, shift: [i64; N]) -> AlignedBox<N> {
        let by = self.length_of(shift);
        AlignedBox::around(by, by.map(|length| SLACK * length.abs()))
    }
}
