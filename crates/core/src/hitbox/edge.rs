//! An ellipse and a straight edge, in any arithmetic.
//!
//! A point at r from the centre is in the ellipse when Q(r) is at most the *level* (ab)².

use crate::arithmetic::Number;
use crate::arithmetic::rescale::{rescaled, rescaled_with_unit};
use crate::arithmetic::stages::Predicate;
use crate::shape::Ellipse;

/// The given numbers, scaled exactly. As a predicate, it asks whether the edge hits the ellipse.
pub struct HitsEdge {
    pub centre: [f64; 2],
    pub axes: [f64; 2],
    pub direction: [f64; 2],
    pub ends: [[f64; 2]; 2],
    /// A length of 1 here is 2^`unit` in the given numbers.
    pub unit: i64,
}

impl HitsEdge {
    #[inline(always)]
    pub fn new(ellipse: &Ellipse, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> Self {
        let [x, y, a, b, ux, uy] = ellipse.numbers();
        let ([x, y, a, b, x1, y1, x2, y2], unit) =
            rescaled_with_unit([x, y, a, b, x1, y1, x2, y2], ellipse.major());
        let direction = rescaled([ux, uy], ux.abs().max(uy.abs()));
        Self { centre: [x, y], axes: [a, b], direction, ends: [[x1, y1], [x2, y2]], unit }
    }

    /// The direction's squared length, which Q and the level are multiplied by.
    #[inline(always)]
    pub fn norm<N: Number>(&self) -> N {
        let [ux, uy] = self.direction;
        N::product(ux, ux).plus(&N::product(uy, uy))
    }

    #[inline(always)]
    pub fn level<N: Number>(&self) -> N {
        N::product(self.axes[0], self.axes[1]).squared().times(&self.norm())
    }

    /// The vector between two points, stretched so that Q is the sum of its parts' squares.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn stretched<N: Number>(&self, from: [f64; 2], to: [f64; 2]) -> [N; 2] {
        let [a, b] = self.axes;
        let [ux, uy] = self.direction;
        let x = N::difference(to[0], from[0]);
        let y = N::difference(to[1], from[1]);
        [x.by(ux).plus(&y.by(uy)).by(b), y.by(ux).minus(&x.by(uy)).by(a)]
    }

    /// Q of the vector between two points.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn form<N: Number>(&self, from: [f64; 2], to: [f64; 2]) -> N {
        let [along, across] = self.stretched::<N>(from, to);
        along.squared().plus(&across.squared())
    }

    /// Q at the start (0) or at the end (1).
    #[inline(always)]
    pub fn form_at_end<N: Number>(&self, end: usize) -> N {
        self.form(self.centre, self.ends[end])
    }

    /// Twice the signed area of the triangle of the edge and the centre.
    #[inline(always)]
    pub fn cross<N: Number>(&self) -> N {
        crate::polygon::orientation::cross(self.ends, self.centre)
    }
}

impl Predicate for HitsEdge {
    type Answer = bool;

    #[inline(always)]
    fn decide<N: Number>(&self) -> Result<bool, N::Uncertainty> {
        let [start, end] = self.ends;
        let level: N = self.level();
        let first: N = self.form_at_end(0);
        let holds_start = first.compare(&level)?.is_le();
        if holds_start || start == end {
            return Ok(holds_start);
        }
        let last: N = self.form_at_end(1);
        let length: N = self.form(start, end);
        if last.compare(&level)?.is_le() {
            return Ok(true);
        }
        if first.minus(&last).compare(&length)?.is_ge()
            || last.minus(&first).compare(&length)?.is_ge()
        {
            return Ok(false);
        }
        Ok(self.cross::<N>().squared().times(&self.norm()).compare(&length)?.is_le())
    }
}
