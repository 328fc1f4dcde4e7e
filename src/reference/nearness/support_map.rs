//! The support function of one ellipse of a scaled pair, and the nearest point of its outline.

use std::hint::select_unpredictable;

use rug::Float;

use super::precise::{BITS, PreciseVector, precise};
use crate::reference::precision::unit;
use crate::shape::Ellipse;

/// Shorter axes are raised to this, and longer coordinates cut to its inverse, so that the searches
/// neither overflow nor underflow. That moves an outline by far less than an ulp.
const SHORTEST: f64 = 1e-40;

/// An ellipse whose major axis comes first.
pub struct SupportMap {
    pub centre: PreciseVector,
    /// The unit vector along the major axis.
    axis: PreciseVector,
    /// The centre and the axis, rounded to f64.
    pub centre_f64: [f64; 2],
    pub axis_f64: [f64; 2],
    major: f64,
    minor: f64,
}

impl SupportMap {
    /// `ellipse` at `centre`, with its lengths divided by 2^`exponent`.
    pub fn new(ellipse: &Ellipse, centre: PreciseVector, exponent: i32) -> Self {
        let [ux, uy] = ellipse.direction();
        let axis = if ellipse.a() >= ellipse.b() { [ux, uy] } else { [-uy, ux] };
        let axis = unit(precise(axis));
        let [major, minor] = [ellipse.major(), ellipse.minor()]
            .map(|length| libm::scalbn(length, -exponent).max(SHORTEST));
        Self {
            centre_f64: to_f64_in_range(&centre),
            axis_f64: to_f64_in_range(&axis),
            centre,
            axis,
            major,
            minor,
        }
    }

    /// The point at an eccentric angle.
    pub fn at(&self, angle: f64) -> [f64; 2] {
        let (sine, cosine) = libm::sincos(angle);
        let step = self.rotated_to_world([self.major * cosine, self.minor * sine]);
        [0, 1].map(|i| self.centre_f64[i] + step[i])
    }

    /// The distance from `point` to the outline: how far it is beyond the nearest tangent.
    pub fn distance(&self, point: &PreciseVector) -> Float {
        let own = self.in_own_axes(point);
        let [nx, ny] = self.nearest_normal(to_f64_in_range(&own));
        let support = self.support_in_own_axes(precise([nx, ny]));
        let [x, y] = own;
        (x * nx + y * ny - support).abs()
    }

    /// The distance from each of `points` to the outline, computed in f64.
    pub fn distances_f64<const N: usize>(&self, points: [[f64; 2]; N]) -> [f64; N] {
        let [ux, uy] = self.axis_f64;
        let own = points.map(|point| {
            let [dx, dy] = [0, 1].map(|i| point[i] - self.centre_f64[i]);
            [dx * ux + dy * uy, dy * ux - dx * uy]
        });
        let normals = self.nearest_normals(own);
        std::array::from_fn(|place| {
            let [[x, y], [nx, ny]] = [own[place], normals[place]];
            let [long, short] = [self.major * nx, self.minor * ny];
            (x * nx + y * ny - (long * long + short * short).sqrt()).abs()
        })
    }

    /// The eccentric angle of the outline's nearest point to `point`.
    pub fn nearest_angle(&self, point: &PreciseVector) -> f64 {
        let [nx, ny] = self.nearest_normal(to_f64_in_range(&self.in_own_axes(point)));
        libm::atan2(self.minor * ny, self.major * nx)
    }

    /// The unit normal at the outline's nearest point to `point`, and the radius of the largest
    /// disc that touches it there from inside, whose centre is where that normal meets the major
    /// axis.
    pub fn inscribed_disc(&self, point: &PreciseVector) -> ([f64; 2], f64) {
        let [nx, ny] = self.nearest_normal(to_f64_in_range(&self.in_own_axes(point)));
        let support = libm::hypot(self.major * nx, self.minor * ny);
        (self.rotated_to_world([nx, ny]), self.minor * self.minor / support)
    }

    /// The support h(n): how far the ellipse extends from its centre along a unit normal.
    pub fn support(&self, normal: [f64; 2]) -> Float {
        self.support_in_own_axes(self.rotated_to_own_axes(precise(normal)))
    }

    /// The support in f64, and its change per radian as the normal turns counter-clockwise.
    pub fn support_and_slope_f64(&self, [nx, ny]: [f64; 2]) -> [f64; 2] {
        let [ux, uy] = self.axis_f64;
        let along = nx * ux + ny * uy;
        let across = ny * ux - nx * uy;
        let [long, short] = [self.major * along, self.minor * across];
        let support = (long * long + short * short).sqrt();
        [support, -self.focal_squared() * along * across / support]
    }

    fn support_in_own_axes(&self, [along, across]: PreciseVector) -> Float {
        ((along * self.major).square() + (across * self.minor).square()).sqrt()
    }

    /// The unit normal at the nearest point to `point`, both in the ellipse's own axes.
    fn nearest_normal(&self, point: [f64; 2]) -> [f64; 2] {
        self.nearest_normals([point])[0]
    }

    /// The same for several points, whose searches the processor can run side by side.
    ///
    /// In the first quadrant the normal (s, 1) passes through the point where
    /// x - y s = (a² - b²) s / sqrt(a² s² + b²). The left side falls with s and the right side
    /// rises, so there is one such s, and halving the f64s between two bounds finds it.
    fn nearest_normals<const N: usize>(&self, points: [[f64; 2]; N]) -> [[f64; 2]; N] {
        let (a, b) = (self.major, self.minor);
        let focal_squared = self.focal_squared();
        let is_too_small = |[x, y]: [f64; 2], slope: f64| {
            let left = x.abs() - y.abs() * slope;
            let right = focal_squared * slope;
            left * left.abs() * (a * slope * a * slope + b * b) > right * right
        };
        let steepest = (1.0 / (SHORTEST * SHORTEST)).to_bits();
        let [mut lows, mut highs] = [[0; N], [steepest; N]];
        // Once two bounds are neighbours, a further halving leaves the lower one as it is.
        for _ in 0..=steepest.ilog2() {
            for ((low, high), &point) in lows.iter_mut().zip(&mut highs).zip(&points) {
                let middle = (*low + *high) / 2;
                let is_above = is_too_small(point, f64::from_bits(middle));
                (*low, *high) = select_unpredictable(is_above, (middle, *high), (*low, middle));
            }
        }
        std::array::from_fn(|place| {
            let ([x, y], slope) = (points[place], f64::from_bits(lows[place]));
            let length = (slope * slope + 1.0).sqrt();
            [(slope / length).copysign(x), (1.0 / length).copysign(y)]
        })
    }

    fn focal_squared(&self) -> f64 {
        (self.major - self.minor) * (self.major + self.minor)
    }

    fn in_own_axes(&self, point: &PreciseVector) -> PreciseVector {
        self.rotated_to_own_axes([0, 1].map(|i| Float::with_val(BITS, &point[i] - &self.centre[i])))
    }

    fn rotated_to_own_axes(&self, [x, y]: PreciseVector) -> PreciseVector {
        let [ux, uy] = &self.axis;
        [x.clone() * ux + y.clone() * uy, y * ux - x * uy]
    }

    fn rotated_to_world(&self, [along, across]: [f64; 2]) -> [f64; 2] {
        let [ux, uy] = self.axis_f64;
        [along * ux - across * uy, along * uy + across * ux]
    }
}

/// The nearest f64s, shortened if they are out of the searches' range.
fn to_f64_in_range(vector: &PreciseVector) -> [f64; 2] {
    let exponent = vector.iter().filter_map(Float::get_exp).max().unwrap_or(0);
    let excess = exponent + libm::ilogb(SHORTEST);
    if excess > 0 {
        return vector.each_ref().map(|part| (part.clone() >> excess).to_f64());
    }
    vector.each_ref().map(Float::to_f64)
}
