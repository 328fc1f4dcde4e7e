//! The shapes as C structs, and the ways to make an ellipse.

use std::mem::MaybeUninit;

use ellipse_lab_core::{Ellipse, Position, Rectangle, Segment, ShapeError};

use crate::boundary::{Answer, Checked, Place, Shape, answer};
use crate::status::el_status;

/// An ellipse with centre (x, y). Semi-axis a lies along the direction (ux, uy), and semi-axis b
/// across it. Either may be the larger.
///
/// It is valid if all six numbers are finite, a and b are greater than 0, and the direction is not
/// (0, 0). The direction may have any length: (1, 0) means not rotated, and (1, 1) is exactly 45
/// degrees.
#[repr(C)]
pub struct el_ellipse {
    pub x: f64,
    pub y: f64,
    pub a: f64,
    pub b: f64,
    pub ux: f64,
    pub uy: f64,
}

/// A point or a vector. It is valid if both numbers are finite.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct el_point {
    pub x: f64,
    pub y: f64,
}

/// The line segment from (x1, y1) to (x2, y2). The two ends may be the same point.
#[repr(C)]
pub struct el_segment {
    pub x1: f64,
    pub y1: f64,
    pub x2: f64,
    pub y2: f64,
}

/// A rectangle with its sides along x and y. Each minimum must be less than its maximum.
#[repr(C)]
pub struct el_rectangle {
    pub xmin: f64,
    pub ymin: f64,
    pub xmax: f64,
    pub ymax: f64,
}

impl Shape for el_ellipse {
    type Valid = Ellipse;
    const NOUN: &'static str = "an ellipse";

    #[inline(always)]
    fn validated(&self) -> Result<Ellipse, ShapeError> {
        Ellipse::from_numbers([self.x, self.y, self.a, self.b, self.ux, self.uy])
    }
}

impl Shape for el_point {
    type Valid = Position;
    const NOUN: &'static str = "a point or a vector";

    fn validated(&self) -> Result<Position, ShapeError> {
        Position::new(self.x, self.y)
    }
}

impl Shape for el_segment {
    type Valid = Segment;
    const NOUN: &'static str = "a segment";

    fn validated(&self) -> Result<Segment, ShapeError> {
        Segment::new([self.x1, self.y1], [self.x2, self.y2])
    }
}

impl Shape for el_rectangle {
    type Valid = Rectangle;
    const NOUN: &'static str = "a rectangle";

    fn validated(&self) -> Result<Rectangle, ShapeError> {
        Rectangle::new([self.xmin, self.ymin], [self.xmax, self.ymax])
    }
}

impl From<[f64; 2]> for el_point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl Answer for Ellipse {
    type InC = el_ellipse;

    fn in_c(self) -> Checked<el_ellipse> {
        let [x, y, a, b, ux, uy] = self.numbers();
        Ok(el_ellipse { x, y, a, b, ux, uy })
    }
}

fn make_ellipse(
    result: Option<&mut MaybeUninit<el_ellipse>>,
    make: impl FnOnce() -> Result<Ellipse, ShapeError>,
) -> el_status {
    answer(result, || make().map_err(|error| Place("this", None).is_not("an ellipse", error)))
}

/// Makes the ellipse whose semi-axis a lies at `angle` radians from +x towards +y. Its direction
/// is the angle's cosine and sine, rounded in the same way on every platform.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipse_from_angle(
    x: f64,
    y: f64,
    a: f64,
    b: f64,
    angle: f64,
    result: Option<&mut MaybeUninit<el_ellipse>>,
) -> el_status {
    make_ellipse(result, || Ellipse::new(x, y, a, b)?.with_angle(angle))
}

/// The same for an angle in degrees. Multiples of 45 degrees are exact.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipse_from_degrees(
    x: f64,
    y: f64,
    a: f64,
    b: f64,
    angle: f64,
    result: Option<&mut MaybeUninit<el_ellipse>>,
) -> el_status {
    make_ellipse(result, || Ellipse::new(x, y, a, b)?.with_degrees(angle))
}

/// Makes the ellipse that spans `sigma` standard deviations of a covariance matrix about (x, y).
///
/// The matrix must be positive definite, and symmetric but for rounding. Each semi-axis has a
/// relative error under 1e-15, and the direction is within 1e-15 radians.
#[unsafe(no_mangle)]
pub extern "C" fn el_ellipse_from_covariance(
    x: f64,
    y: f64,
    sxx: f64,
    sxy: f64,
    syx: f64,
    syy: f64,
    sigma: f64,
    result: Option<&mut MaybeUninit<el_ellipse>>,
) -> el_status {
    make_ellipse(result, || Ellipse::from_covariance([x, y], [[sxx, sxy], [syx, syy]], sigma))
}
