//! A normal with a point of each ellipsoid, measured on the ellipsoids themselves.

use super::ascent::Summit;
use super::bodies::{Bodies, Support};
use super::joint::Joint;
use super::sample::Sample;
use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::space::{combined, length, minus, normalised, plus, times};

/// A difference of this share of the size is only rounding.
const NOISE: f64 = 32.0 * ROUNDOFF;

/// Lengths are in the unit of the scale.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// The highest sample of the ascent that found it.
    pub sample: Sample,
    pub normal: [f64; 3],
    pub supports: [Support; 2],
    /// The separation along the normal.
    pub distance: f64,
    /// A point of each body, as its supports give them.
    pub points: [[f64; 3]; 2],
}

impl Candidate {
    pub fn of(summit: &Summit, joint: &Joint, bodies: &Bodies) -> Self {
        let along = |normal: [f64; 3]| {
            let normal = normalised(combined(&joint.frame, normal));
            let supports = bodies.each.each_ref().map(|body| body.support(normal));
            let distance = bodies.separation(normal, &supports);
            let points = supports.map(|support| support.point);
            Self { sample: summit.highest, normal, supports, distance, points }
        };
        // A mixture of two far-apart normals may be worse than either.
        let size = bodies.scale.size;
        let mixed = along(summit.normal);
        let is_as_high = mixed.distance >= (summit.highest.distance - NOISE) * size;
        let candidate = if is_as_high { mixed } else { along(summit.highest.normal) };
        if candidate.misfit(bodies) <= NOISE * size {
            return candidate;
        }
        // On a flat side the normal cannot tell the points.
        let with_points = candidate.with_points_of(summit, joint);
        if with_points.misfit(bodies) < candidate.misfit(bodies) { with_points } else { candidate }
    }

    pub fn with_points_of(&self, summit: &Summit, joint: &Joint) -> Self {
        let point = |side: usize| {
            let in_ball = summit.points[side];
            joint.point(side, times(in_ball, 1.0 / length(in_ball).max(1.0)))
        };
        Self { points: [point(0), point(1)], ..*self }
    }

    /// How far the second point is from being `distance` along the normal from the first. Each
    /// point is in its body, and so is also within this of its surface.
    pub fn misfit(&self, bodies: &Bodies) -> f64 {
        length(minus(bodies.between(self.points), times(self.normal, self.distance)))
    }

    /// An upper bound on the distance: that between the two points, or that between two balls that
    /// are inscribed at the support points.
    pub fn upper_bound(&self, bodies: &Bodies) -> f64 {
        let radius = |side: usize| bodies.each[side].inscribed_radius(&self.supports[side]);
        let radii = bodies.sum([radius(0), radius(1)]);
        let between_supports = bodies.between(self.supports.map(|support| support.point));
        let by_balls = length(plus(between_supports, times(self.normal, radii))) - radii;
        by_balls.min(length(bodies.between(self.points)))
    }
}
