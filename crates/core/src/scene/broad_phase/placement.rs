//! Where each ellipse's boxes lie: wrapped into a periodic box, and grown as the options ask.

use std::ops::RangeInclusive;

use super::aligned_box::AlignedBox;
use super::turned_box::TurnedBox;
use crate::arithmetic::vector_f64::VectorF64;
use crate::shape::Ellipse;

/// In a periodic box, an ellipse may extend this many periods from its centre.
pub const MAX_EXTENT: f64 = 8.0;
/// In a periodic box, a centre may lie this many periods from the origin.
pub const MAX_WINDING: f64 = 1e12;

/// 90 u, which is several times the roundings that make an extent or that move a box.
const SLACK: f64 = 1e-14;
/// A direction whose smaller part is under this share of the larger may lose it at length 1.
const UNDERFLOWING: f64 = 1e-280;
/// With such semi-axes, underflow takes nothing that counts from the shape matrix.
const PLAIN_AXES: RangeInclusive<f64> = 1e-30..=1e30;
/// An ellipse is a needle if its aligned box has this many times the area of its turned box.
const NEEDLE_RATIO: f64 = 4.0;

#[derive(Debug, Clone, Copy)]
pub struct Placement {
    /// The periodic box's width and height, with 0 along an axis that does not wrap.
    pub period: [f64; 2],
    /// Each ellipse is scaled about its centre by this factor,
    pub growth: f64,
    /// and then widened by this length on every side.
    pub padding: f64,
    /// Whether a pair that is apart can be dropped, however near it is.
    pub wants_only_collisions: bool,
}

impl Placement {
    /// Whether `ellipse` is small enough for the periodic box, and near enough to it.
    pub fn can_wrap(&self, ellipse: &Ellipse) -> bool {
        let extents = half_extents(ellipse);
        (0..2).filter(|&axis| self.period[axis] > 0.0).all(|axis| {
            ellipse.numbers()[axis].abs() / self.period[axis] <= MAX_WINDING
                && self.grown(extents[axis]) / self.period[axis] <= MAX_EXTENT
        })
    }

    #[inline(always)]
    fn grown(&self, length: f64) -> f64 {
        length * self.growth + self.padding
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
    fn centre(&self, ellipse: &Ellipse) -> [f64; 2] {
        [self.wrapped(ellipse.x(), 0).0, self.wrapped(ellipse.y(), 1).0]
    }

    /// The periods by which `second` is moved, if its wrapped copy is moved by `shift`.
    #[inline(always)]
    pub fn steps(&self, first: &Ellipse, second: &Ellipse, shift: [i64; 2]) -> [i64; 2] {
        [
            shift[0] + self.wrapped(first.x(), 0).1 - self.wrapped(second.x(), 0).1,
            shift[1] + self.wrapped(first.y(), 1).1 - self.wrapped(second.y(), 1).1,
        ]
    }

    /// The ellipse's aligned box, and whether it is a needle.
    #[inline(always)]
    pub fn aligned_box(&self, ellipse: &Ellipse) -> (AlignedBox, bool) {
        let [width, height] = half_extents(ellipse).map(|half| self.grown(half) * (1.0 + SLACK));
        let is_needle =
            NEEDLE_RATIO * self.grown(ellipse.b()) * (self.grown(ellipse.a()) / width) < height;
        (AlignedBox::around(self.centre(ellipse), [width, height]), is_needle)
    }

    /// Its axis is the major one. It may be infinite if the aligned box is near the end of f64.
    #[inline(always)]
    pub fn turned_box(&self, ellipse: &Ellipse) -> TurnedBox {
        let direction = VectorF64::from(ellipse.unit_direction());
        TurnedBox {
            centre: self.centre(ellipse).into(),
            axis: if ellipse.a() < ellipse.b() { direction.perpendicular() } else { direction },
            halves: [self.grown(ellipse.major()), self.grown(ellipse.minor())],
        }
    }

    /// Along each axis, the whole periods by which the box `moving` can be moved to meet `fixed`.
    pub fn shifts(&self, fixed: &AlignedBox, moving: &AlignedBox) -> [RangeInclusive<i64>; 2] {
        [0, 1].map(|axis| {
            if self.period[axis] == 0.0 {
                return 0..=0;
            }
            let periods = |to: f64, from: f64| (to - from) / self.period[axis];
            (periods(fixed.low[axis], moving.high[axis]) - 1e-9).ceil() as i64
                ..=(periods(fixed.high[axis], moving.low[axis]) + 1e-9).floor() as i64
        })
    }

    /// The move by `shift` periods, rounded.
    #[inline(always)]
    pub fn length_of(&self, shift: [i64; 2]) -> [f64; 2] {
        [shift[0] as f64 * self.period[0], shift[1] as f64 * self.period[1]]
    }

    /// A box round the move by `shift` periods, wide enough for the roundings of a moved edge.
    pub fn moves(&self, shift: [i64; 2]) -> AlignedBox {
        let by = self.length_of(shift);
        AlignedBox::around(by, by.map(|length| SLACK * length.abs()))
    }
}

/// Half the width and height of the bounding box, short by no more than a few roundings.
#[inline(always)]
fn half_extents(ellipse: &Ellipse) -> [f64; 2] {
    // The matrix's diagonal has no difference in it, so it is accurate however thin the ellipse is.
    if PLAIN_AXES.contains(&ellipse.a()) && PLAIN_AXES.contains(&ellipse.b()) {
        [ellipse.matrix().xx.sqrt(), ellipse.matrix().yy.sqrt()]
    } else {
        half_extents_at_any_size(ellipse)
    }
}

/// Each is accurate on its own, since a period along one axis may be 1e580 times that along the
/// other.
fn half_extents_at_any_size(ellipse: &Ellipse) -> [f64; 2] {
    let [ux, uy] = ellipse.direction().map(f64::abs);
    let (smaller, larger) = (ux.min(uy), ux.max(uy));
    let extents = if smaller == 0.0 || smaller / larger >= UNDERFLOWING {
        ellipse.half_extents()
    } else {
        // The cosine rounds to 1, and the sine's product is taken with the exponents apart.
        let times_sine = |length: f64| {
            let [length, smaller, larger] = [length, smaller, larger].map(libm::frexp);
            libm::scalbn(length.0 * smaller.0 / larger.0, length.1 + smaller.1 - larger.1)
        };
        let [x, y] = if ux > uy { [ellipse.a(), ellipse.b()] } else { [ellipse.b(), ellipse.a()] };
        [libm::hypot(x, times_sine(y)), libm::hypot(y, times_sine(x))]
    };
    // This covers a product that underflowed.
    extents.map(|extent| extent + 1e-322)
}
