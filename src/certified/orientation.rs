//! On which side of a line a point lies, and what follows for two segments.

use core::cmp::Ordering;

use super::bounded::Bounded;
use super::stages::{Predicate, decide_wide, rescaled};
use crate::exact::{Number, ROUNDOFF};

/// Each product carries three roundings and their difference one more; the fifth covers the second order.
const BOUND: f64 = 5.0 * ROUNDOFF;

/// A segment's two ends.
pub type Edge = [[f64; 2]; 2];

/// Twice the signed area of the triangle, rounded.
#[inline(always)]
pub fn estimate([[x1, y1], [x2, y2]]: Edge, [x, y]: [f64; 2]) -> Bounded {
    let (left, right) = ((x1 - x) * (y2 - y), (y1 - y) * (x2 - x));
    Bounded::new(left - right, BOUND, left.abs() + right.abs())
}

/// The same in any arithmetic.
#[inline(always)]
pub fn cross<N: Number>([[x1, y1], [x2, y2]]: Edge, [x, y]: [f64; 2]) -> N {
    N::difference(x1, x).times(&N::difference(y2, y)).minus(&N::difference(y1, y).times(&N::difference(x2, x)))
}

/// `Greater` if `point` is left of the edge's line, `Less` if right, `Equal` if on it.
#[inline(always)]
pub fn side(edge: Edge, point: [f64; 2]) -> Ordering {
    let Bounded { value, bound } = estimate(edge, point);
    if value.abs() > bound {
        if value > 0.0 { Ordering::Greater } else { Ordering::Less }
    } else {
        side_unsure(edge, point)
    }
}

#[cold]
#[inline(never)]
fn side_unsure([[x1, y1], [x2, y2]]: Edge, [x, y]: [f64; 2]) -> Ordering {
    // Both products have a factor of 0, as along the sides of an upright shape.
    if (x1 == x || y2 == y) && (y1 == y || x2 == x) {
        return Ordering::Equal;
    }
    let [x1, y1, x2, y2, x, y] = rescaled([x1, y1, x2, y2, x, y], (x2 - x1).abs().max((y2 - y1).abs()));
    decide_wide(&Side([[x1, y1], [x2, y2]], [x, y])).0
}

struct Side(Edge, [f64; 2]);

impl Predicate for Side {
    type Answer = Ordering;

    #[inline(always)]
    fn decide<N: Number>(&self) -> Result<Ordering, N::Doubt> {
        cross::<N>(self.0, self.1).sign()
    }
}

/// Whether two closed segments share a point. Either may have no length.
#[inline]
pub fn edges_meet(one: Edge, other: Edge) -> bool {
    let is_before = |[a, b]: Edge, [c, d]: Edge, axis: usize| a[axis].max(b[axis]) < c[axis].min(d[axis]);
    let is_aside = |line: Edge, [start, end]: Edge| side(line, start) as i8 * side(line, end) as i8 > 0;
    // Segments on one line are aside of nothing, and meet exactly when their boxes do.
    !((0..2).any(|axis| is_before(one, other, axis) | is_before(other, one, axis))
        || is_aside(one, other)
        || is_aside(other, one))
}
