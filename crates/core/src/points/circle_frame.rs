//! The change of coordinates that makes the smaller ellipse of a pair the unit circle.
//!
//! In this *circle's frame*, (x, y) stands for the point that lies a1 x along the smaller ellipse's
//! direction from its centre, and b1 y across it. The smaller ellipse has the semi-axes a1 and b1
//! and the direction u. The larger one has a2, b2 and v.

use super::ordered_pair::OrderedPair;
use crate::arithmetic::vector::Vector;
use crate::arithmetic::{Enclosure, Precision, Uncertain};

/// The circle's frame, and where the larger ellipse lies in it.
///
/// The directions are not normalised, since that would round them. So most fields carry a factor
/// of |u| |v|.
pub struct CircleFrame<'a, R> {
    pub pair: &'a OrderedPair,
    pub precision: Precision,
    /// |u|, the length of the smaller ellipse's direction.
    direction_length: R,
    /// |u|² |v|².
    pub norm: R,
    /// The cosine of the angle from u to v, times |u| |v|.
    pub(super) cos: R,
    /// The sine of that angle, times |u| |v|.
    pub(super) sin: R,
    /// The vector from the smaller ellipse's centre to the larger's, in the larger's axes, times
    /// |u| |v|.
    pub(super) offset: Vector<R>,
}

impl<'a, R: Enclosure> CircleFrame<'a, R> {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn new(pair: &'a OrderedPair, precision: Precision) -> Result<Self, Uncertain> {
        let [[_, _, ux, uy], [_, _, vx, vy]] = pair.scaled.outlines;
        let squared_length = R::product(ux, ux).plus(&R::product(uy, uy));
        let direction_length = squared_length.sqrt(precision)?;
        let [x, y] = pair.scaled.offset::<R>();
        Ok(Self {
            pair,
            precision,
            norm: squared_length.times(&R::product(vx, vx).plus(&R::product(vy, vy))),
            cos: R::product(ux, vx).plus(&R::product(uy, vy)),
            sin: R::cross([ux, uy], [vx, vy]),
            offset: Vector { x, y }.in_axes_of([vx, vy]).times(&direction_length),
            direction_length,
        })
    }

    /// Returns the smaller ellipse's semi-axes, which lead from this frame back to the plane.
    #[inline(always)]
    pub fn smaller_axes(&self) -> Result<Axes<R>, Uncertain> {
        let [a, b, ux, uy] = self.pair.scaled.outlines[0];
        let inverse_length = self.direction_length.reciprocal(self.precision)?;
        let unit_x = inverse_length.by(ux);
        let unit_y = inverse_length.by(uy);
        Ok(Axes {
            major: Vector { x: unit_x.by(a), y: unit_y.by(a) },
            minor: Vector { x: unit_y.by(-b), y: unit_x.by(b) },
        })
    }

    /// Converts a vector of this frame to the larger ellipse's axes, times |u| |v|.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn vector_to_larger(&self, vector: &Vector<R>) -> Vector<R> {
        let [a1, b1, ..] = self.pair.scaled.outlines[0];
        let in_smaller_axes = Vector { x: vector.x.by(a1), y: vector.y.by(b1) };
        let larger_direction = Vector { x: self.cos.clone(), y: self.sin.clone() };
        Vector {
            x: larger_direction.dot(&in_smaller_axes),
            y: larger_direction.cross(&in_smaller_axes),
        }
    }

    /// Converts a point in the same way. The result is measured from the larger ellipse's centre.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn point_to_larger(&self, point: &Vector<R>) -> Vector<R> {
        self.vector_to_larger(point).minus(&self.offset)
    }
}

/// The smaller ellipse's two semi-axes, as vectors of the plane.
pub struct Axes<R> {
    major: Vector<R>,
    minor: Vector<R>,
}

impl<R: Enclosure> Axes<R> {
    /// Converts a point of the circle's frame to its offset from the smaller ellipse's centre.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn offset_of(&self, point: &Vector<R>) -> Vector<R> {
        self.major.times(&point.x).plus(&self.minor.times(&point.y))
    }
}
