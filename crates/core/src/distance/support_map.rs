//! An ellipse's *support map*, which gives the point that lies farthest along each normal.

use super::scale::NEGLIGIBLE;
use crate::arithmetic::vector_f64::VectorF64;
use crate::arithmetic::{ROUNDOFF, RunningF64, ScaledF64, sqrt};
use crate::shape::Ellipse;

/// A computed point is within this of the outline.
/// docs/derivations/distance.md counts the roundings.
const POINT_ERROR: f64 = 64.0 * ROUNDOFF;

/// An ellipse moved to the origin, and scaled to a major semi-axis of 1.
#[derive(Clone, Copy)]
pub struct SupportMap {
    /// The unit vector along the major axis.
    pub axis: VectorF64,
    /// The minor semi-axis, raised to [`NEGLIGIBLE`].
    pub minor: f64,
}

/// The point at which the outline has a given normal, and the outline's shape there.
#[derive(Clone, Copy)]
pub struct Support {
    pub point: VectorF64,
    /// The support function h(n): how far the ellipse extends along the normal.
    pub value: f64,
    /// The outline's radius of curvature.
    pub curvature_radius: f64,
    /// Its sign tells on which side of the major axis the normal is.
    pub across: f64,
}

impl SupportMap {
    #[inline(always)]
    pub fn of(ellipse: &Ellipse) -> Self {
        let direction = VectorF64::from(ellipse.unit_direction());
        let is_along = ellipse.a() >= ellipse.b();
        Self {
            axis: core::hint::select_unpredictable(is_along, direction, direction.perpendicular()),
            minor: (ellipse.minor() / ellipse.major()).max(NEGLIGIBLE),
        }
    }

    /// The vector with these parts along and across the major axis.
    #[inline(always)]
    pub fn place(&self, along: f64, across: f64) -> VectorF64 {
        self.axis * along + self.axis.perpendicular() * across
    }

    /// `length` is that of `normal`. It is asked for, so that no square root waits for another.
    #[inline(always)]
    pub fn support(&self, normal: VectorF64, length: f64) -> Support {
        let along = self.axis.dot(normal);
        let across = self.axis.cross(normal) * self.minor;
        let value = sqrt(along * along + across * across);
        let inverse = 1.0 / value;
        let over_value = length * inverse;
        let flatness = self.minor * over_value;
        Support {
            point: self.place(along / value, across * self.minor * inverse),
            value: value / length,
            curvature_radius: flatness * flatness * over_value,
            across,
        }
    }

    /// The radius of the largest disc that touches the outline from inside at `support`.
    /// Its centre is where the normal meets the major axis.
    #[inline(always)]
    pub fn inscribed_radius(&self, support: &Support) -> f64 {
        self.minor * self.minor / support.value
    }

    /// The least radius of curvature between two normals that are at most half a turn apart.
    /// It falls all the way from the minor axis to the major one.
    #[inline(always)]
    pub fn least_radius(&self, from: &Support, to: &Support) -> f64 {
        let passes_the_tip = from.across * to.across <= 0.0;
        if passes_the_tip {
            self.minor * self.minor
        } else {
            from.curvature_radius.min(to.curvature_radius)
        }
    }
}

/// Converts a point of `ellipse`'s support map to the coordinates in which `ellipse` was given.
#[inline(always)]
pub fn to_world(ellipse: &Ellipse, point: VectorF64) -> [f64; 2] {
    let centre = VectorF64 { x: ellipse.x(), y: ellipse.y() };
    let moved = centre + point * ellipse.major();
    if moved.max_norm() < f64::INFINITY {
        return moved.into();
    }
    let quarter = centre * 0.25 + point * (0.25 * ellipse.major());
    let radius = 0.25 * ellipse.major() * POINT_ERROR;
    [quarter.x, quarter.y]
        .map(|value| ScaledF64 { fraction: RunningF64 { value, radius }, exponent: 2 }.rounded())
}
