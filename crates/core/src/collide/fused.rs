//! The filter on one pair, with fused multiply-add. It is fast only in code compiled for that.

use super::filter::{Cached, Estimate, cached};
use crate::arithmetic::lanes::One;
use crate::shape::Ellipse;

/// [`Estimate::of`], with fewer roundings.
#[inline(always)]
pub fn estimate(first: &Ellipse, second: &Ellipse) -> Estimate<f64> {
    let fused = Estimate::new(load(first), load(second));
    Estimate {
        b: fused.b.0,
        c: fused.c.0,
        discriminant: fused.discriminant.0,
        bound: fused.bound.0,
        b_size: fused.b_size.0,
        c_size: fused.c_size.0,
        relative_bound: fused.relative_bound.0,
    }
}

#[inline(always)]
fn load(ellipse: &Ellipse) -> Cached<One<true>> {
    let [[x, y], [xx, yy], [xy, condition]] = cached(ellipse);
    [[One(x), One(y)], [One(xx), One(yy)], [One(xy), One(condition)]]
}
