//! The two ellipsoids in the unit of the search, and their supports along a normal.

use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::space::{along, combined, dot, length, plus, stretched, times};
use crate::distance::scale::Scale;
use crate::shape::Ellipsoid;

/// The distance is within this share of the size. The derivation adds it up.
const ERROR: f64 = 6000.0 * ROUNDOFF;
/// A semi-axis is raised to this share of its ellipsoid's largest, and that to this share of the
/// size. So no division is by 0.
pub const THINNEST: f64 = ROUNDOFF;

/// One ellipsoid.
pub struct Body<'a> {
    pub given: &'a Ellipsoid,
    /// The semi-axes as shares of the largest.
    pub shares: [f64; 3],
    /// The largest semi-axis, in the unit of the scale.
    pub major: f64,
}

/// How far a body extends along a normal, and where. Lengths are shares of its largest semi-axis.
#[derive(Clone, Copy)]
pub struct Support {
    pub value: f64,
    pub point: [f64; 3],
}

impl Body<'_> {
    #[inline]
    pub fn support(&self, normal: [f64; 3]) -> Support {
        let axes = self.given.unit_axes();
        let parts = stretched(self.shares, along(axes, normal));
        let value = length(parts);
        let on_sphere = parts.map(|part| part / value);
        Support { value, point: combined(axes, stretched(self.shares, on_sphere)) }
    }

    /// The radius of a ball that fits in the body and touches it at a support point.
    pub fn inscribed_radius(&self, support: &Support) -> f64 {
        let least = self.shares[0].min(self.shares[1]).min(self.shares[2]);
        least * least / support.value
    }

    /// A point that is given from the centre, as a share of the largest semi-axis, in the world.
    pub fn to_world(&self, point: [f64; 3]) -> [f64; 3] {
        let major = self.given.major();
        let centre = self.given.centre();
        core::array::from_fn(|axis| {
            // No part of a point in the body is over 1, so the product cannot overflow.
            centre[axis] + point[axis].clamp(-1.0, 1.0) * major + 0.0
        })
    }
}

pub struct Bodies<'a> {
    pub each: [Body<'a>; 2],
    /// From the first centre to the second.
    pub offset: [f64; 3],
    pub scale: Scale,
}

impl<'a> Bodies<'a> {
    pub fn new(first: &'a Ellipsoid, second: &'a Ellipsoid) -> Self {
        let largest = first.major().max(second.major());
        let (scale, offset) = Scale::with_offset([first.centre(), second.centre()], largest, ERROR);
        let each = [first, second].map(|given| Body {
            given,
            shares: given.semi_axes().map(|axis| (axis / given.major()).max(THINNEST)),
            major: scale.length(given.major()).max(THINNEST * scale.size),
        });
        Self { each, offset, scale }
    }

    /// The sum of a length on each body, scaled to its true size.
    pub fn sum(&self, [first, second]: [f64; 2]) -> f64 {
        first * self.each[0].major + second * self.each[1].major
    }

    /// From a point of the first body to minus a point of the second, each given from its centre.
    pub fn between(&self, [first, second]: [[f64; 3]; 2]) -> [f64; 3] {
        let reach = plus(times(first, -self.each[0].major), times(second, -self.each[1].major));
        plus(self.offset, reach)
    }

    /// How far the second body begins beyond the end of the first, along a unit `normal` that has
    /// these `supports`. It is a lower bound on the distance.
    pub fn separation(&self, normal: [f64; 3], supports: &[Support; 2]) -> f64 {
        dot(self.offset, normal) - self.sum(supports.map(|support| support.value))
    }
}
