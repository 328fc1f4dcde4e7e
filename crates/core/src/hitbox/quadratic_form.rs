//! The filter for an ellipse against straight-sided shapes, in plain f64.
//!
//! A point at r from the centre is in the ellipse when Q(r) = yy x² + xx y² - 2 xy
//! x y is at most (ab)².

use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::bounded::{Bounded, Proof};
use crate::shape::{Ellipse, Rectangle};

/// A rounded Q is within this, times the ellipse's condition, of the true one, relatively.
/// docs/derivations/certified.md derives 21 u at a given point and 32 u at a rectangle's best one.
const BOUND: f64 = 64.0 * ROUNDOFF;

pub struct QuadraticForm {
    centre: [f64; 2],
    xx: f64,
    yy: f64,
    xy: f64,
    level: f64,
    /// Infinite for an ellipse that is too large, small or thin for the bound.
    relative_bound: f64,
}

/// A point, and Q there.
#[derive(Clone, Copy)]
pub struct Sample {
    pub point: [f64; 2],
    pub value: f64,
}

impl QuadraticForm {
    #[inline(always)]
    pub fn of(ellipse: &Ellipse) -> Self {
        let matrix = ellipse.matrix();
        let area = ellipse.a() * ellipse.b();
        Self {
            centre: [ellipse.x(), ellipse.y()],
            xx: matrix.xx,
            yy: matrix.yy,
            xy: matrix.xy,
            level: area * area,
            relative_bound: BOUND * matrix.condition,
        }
    }

    /// Q is never negative, but an overflow in its middle term alone would make it so.
    #[inline(always)]
    fn at(&self, [x, y]: [f64; 2]) -> f64 {
        (self.yy * (x * x) + self.xx * (y * y) - (self.xy + self.xy) * (x * y)).abs()
    }

    #[inline(always)]
    pub fn sample(&self, point: [f64; 2]) -> Sample {
        Sample { point, value: self.at(between(self.centre, point)) }
    }

    /// (ab)² - Q, positive inside.
    #[inline(always)]
    pub fn margin(&self, value: f64) -> Bounded {
        Bounded::new(self.level - value, self.relative_bound, self.level + value)
    }

    /// Whether a point is in the ellipse.
    #[inline(always)]
    pub fn holds_point(&self, point: [f64; 2]) -> Proof {
        self.margin(self.sample(point).value).is_positive()
    }

    /// The first is positive if Q is least strictly between the ends,
    /// the second if the whole line cuts the ellipse.
    #[inline(always)]
    pub fn edge_terms(&self, start: &Sample, end: &Sample) -> [Bounded; 2] {
        let [x, y] = between(self.centre, start.point);
        let edge = between(start.point, end.point);
        let length = self.at(edge);
        let left = x * edge[1];
        let right = y * edge[0];
        let cross = left - right;
        let size = left.abs() + right.abs();
        [
            Bounded::new(
                length - (start.value - end.value).abs(),
                self.relative_bound,
                length + start.value + end.value,
            ),
            Bounded::new(length - cross * cross, self.relative_bound, length + size * size),
        ]
    }

    /// Whether an edge meets the ellipse. A NaN at one end may be passed over here:
    /// it leaves `foot` unproven, so that a miss then rests on the whole line's missing.
    #[inline(always)]
    pub fn meets_edge(&self, start: &Sample, end: &Sample) -> Proof {
        let [foot, line] = self.edge_terms(start, end);
        let nearer = if start.value < end.value { start.value } else { end.value };
        self.margin(nearer).is_positive() | (foot.is_positive() & line.is_positive())
    }

    /// The margin at the rectangle's best point among those nearest the centre in x, and likewise
    /// in y. Q is least on a side that faces the centre, or at the centre, so at one of these two.
    #[inline(always)]
    pub fn rectangle_terms(&self, rectangle: &Rectangle) -> [Bounded; 2] {
        let min = between(self.centre, rectangle.min());
        let max = between(self.centre, rectangle.max());
        let clamp = |value: f64, axis: usize| {
            let raised = if value > min[axis] { value } else { min[axis] };
            if raised < max[axis] { raised } else { max[axis] }
        };
        let x = clamp(0.0, 0);
        let y = clamp(0.0, 1);
        [
            self.margin(self.at([x, clamp(x * (self.xy / self.xx), 1)])),
            self.margin(self.at([clamp(y * (self.xy / self.yy), 0), y])),
        ]
    }

    /// Whether a rectangle meets the ellipse.
    #[inline(always)]
    pub fn meets_rectangle(&self, rectangle: &Rectangle) -> Proof {
        let [upright, level] = self.rectangle_terms(rectangle);
        upright.is_positive() | level.is_positive()
    }
}

#[inline(always)]
fn between(from: [f64; 2], to: [f64; 2]) -> [f64; 2] {
    [to[0] - from[0], to[1] - from[1]]
}
