//! The separation of two ellipses along a normal.
//!
//! Along a unit normal n, the *separation* is how far the second ellipse begins beyond the end of
//! the first. It is r · n - h1(n) - h2(n), where r joins the centres and h is each ellipse's
//! support function. The signed distance is its maximum over all normals.

use super::scale::Scale;
use super::support_map::{Support, SupportMap};
use crate::arithmetic::vector_f64::VectorF64;
use crate::shape::Ellipse;

/// The separation of one pair as a function of the normal, in the unit of a [`Scale`].
pub struct SeparationFunction {
    pub maps: [SupportMap; 2],
    /// The major semi-axes.
    pub majors: [f64; 2],
    pub scale: Scale,
    /// From the first centre to the second.
    pub offset: VectorF64,
}

/// The separation along one normal.
#[derive(Clone, Copy)]
pub struct Sample {
    pub normal: VectorF64,
    pub separation: f64,
    /// The separation's change per radian, as the normal turns counter-clockwise.
    pub slope: f64,
    pub supports: [Support; 2],
}

impl SeparationFunction {
    #[inline(always)]
    pub fn new(first: &Ellipse, second: &Ellipse) -> Self {
        let centres = [[first.x(), first.y()], [second.x(), second.y()]];
        let (scale, offset) = Scale::in_plane(centres, first.major().max(second.major()));
        Self {
            maps: [SupportMap::of(first), SupportMap::of(second)],
            majors: [scale.length(first.major()), scale.length(second.major())],
            scale,
            offset,
        }
    }

    /// The sum of a length on each support map, scaled to its ellipse's true size. `length` is
    /// given 0 and 1.
    #[inline(always)]
    pub fn sum(&self, length: impl Fn(usize) -> f64) -> f64 {
        self.majors[0] * length(0) + self.majors[1] * length(1)
    }

    /// From the first ellipse's support point to the second's.
    #[inline(always)]
    pub fn between(&self, [first, second]: &[Support; 2]) -> VectorF64 {
        self.offset - (first.point * self.majors[0] + second.point * self.majors[1])
    }

    /// The sample along `direction`, whose length must be near 1.
    #[inline(always)]
    pub fn sample(&self, direction: VectorF64) -> Sample {
        let length = direction.length();
        let supports =
            [self.maps[0].support(direction, length), self.maps[1].support(direction, length)];
        self.sample_with(direction.divided_by(length), supports)
    }

    /// The sample half a turn from `sample`.
    #[inline(always)]
    pub fn opposite(&self, sample: &Sample) -> Sample {
        let mirrored = |support: Support| Support {
            point: -support.point,
            across: -support.across,
            ..support
        };
        self.sample_with(
            -sample.normal,
            [mirrored(sample.supports[0]), mirrored(sample.supports[1])],
        )
    }

    #[inline(always)]
    fn sample_with(&self, normal: VectorF64, supports: [Support; 2]) -> Sample {
        Sample {
            normal,
            separation: self.offset.dot(normal) - self.sum(|side| supports[side].value),
            slope: normal.cross(self.between(&supports)),
            supports,
        }
    }
}
