//! The ellipsoid.

use core::fmt;

use super::error::{ShapeError, finite, positive};
use super::quaternion::unit_axes;
use crate::arithmetic::space::{along, combined, max_norm, normalised, stretched};

/// A closed, solid ellipsoid: a centre, three semi-axes, and a quaternion that turns them from x, y
/// and z into place.
///
/// Each number stands for the rational that it is. The quaternion may have any non-zero length, so
/// (1, 0, 0, 1) is exactly a quarter turn about z. Its scalar part `qw` comes first, and it turns
/// by the right-hand rule.
///
/// ```
/// # use ellipse_lab_core::Ellipsoid;
/// let turned = Ellipsoid::new([0.0; 3], [3.0, 2.0, 1.0])?.with_quaternion(1.0, 0.0, 0.0, 1.0)?;
/// assert_eq!(turned.unit_axes()[0], [0.0, 1.0, 0.0]);
/// assert!(Ellipsoid::new([0.0; 3], [3.0, 2.0, 0.0]).is_err());
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
#[derive(Clone, Copy)]
// What the collision filter reads comes first.
#[repr(C)]
pub struct Ellipsoid {
    centre: [f64; 3],
    semi_axes: [f64; 3],
    unit_axes: [[f64; 3]; 3],
    /// The largest semi-axis over the smallest, or infinity if one is out of the filter's range.
    condition: f64,
    quaternion: [f64; 4],
}

impl Ellipsoid {
    /// The names of its [`numbers`](Self::numbers).
    pub const NAMES: [&str; 10] = ["x", "y", "z", "a", "b", "c", "qw", "qx", "qy", "qz"];

    /// 2^50. The filter's bound holds for semi-axes between this and its inverse.
    const MAX_AXIS: f64 = (1u64 << 50) as f64;

    /// An ellipsoid about `centre`, with its `semi_axes` along x, y and z. They may be in any order
    /// of size.
    pub fn new([x, y, z]: [f64; 3], [a, b, c]: [f64; 3]) -> Result<Self, ShapeError> {
        Self::from_numbers([x, y, z, a, b, c, 1.0, 0.0, 0.0, 0.0])
    }

    /// The ball about `centre`.
    pub fn sphere(centre: [f64; 3], radius: f64) -> Result<Self, ShapeError> {
        Self::new(centre, [positive("radius", radius)?; 3])
    }

    /// An ellipsoid from `[x, y, z, a, b, c, qw, qx, qy, qz]`.
    #[inline]
    pub fn from_numbers(numbers: [f64; 10]) -> Result<Self, ShapeError> {
        for (place, (name, number)) in Self::NAMES.into_iter().zip(numbers).enumerate() {
            if (3..6).contains(&place) { positive(name, number) } else { finite(name, number) }?;
        }
        let [x, y, z, a, b, c, quaternion @ ..] = numbers;
        if quaternion == [0.0; 4] {
            return Err(ShapeError::ZeroQuaternion);
        }
        let (minor, major) = (a.min(b).min(c), a.max(b).max(c));
        let is_in_range = 1.0 / Self::MAX_AXIS <= minor && major <= Self::MAX_AXIS;
        Ok(Self {
            centre: [x, y, z],
            semi_axes: [a, b, c],
            unit_axes: unit_axes(quaternion),
            condition: if is_in_range { major / minor } else { f64::INFINITY },
            quaternion,
        })
    }

    /// The same ellipsoid with this quaternion in place of its own. The scalar part `qw` is first.
    pub fn with_quaternion(self, qw: f64, qx: f64, qy: f64, qz: f64) -> Result<Self, ShapeError> {
        let [x, y, z, a, b, c, ..] = self.numbers();
        Self::from_numbers([x, y, z, a, b, c, qw, qx, qy, qz])
    }

    /// The same ellipsoid moved to `centre`. Cheaper than building it again.
    #[inline]
    pub fn with_centre(self, [x, y, z]: [f64; 3]) -> Result<Self, ShapeError> {
        Ok(Self { centre: [finite("x", x)?, finite("y", y)?, finite("z", z)?], ..self })
    }

    /// The same ellipsoid with other `semi_axes`.
    pub fn with_semi_axes(self, [a, b, c]: [f64; 3]) -> Result<Self, ShapeError> {
        let [x, y, z, _, _, _, qw, qx, qy, qz] = self.numbers();
        Self::from_numbers([x, y, z, a, b, c, qw, qx, qy, qz])
    }

    /// `[x, y, z]`.
    #[inline]
    pub fn centre(&self) -> [f64; 3] {
        self.centre
    }

    /// `[a, b, c]`.
    #[inline]
    pub fn semi_axes(&self) -> [f64; 3] {
        self.semi_axes
    }

    /// `[qw, qx, qy, qz]`, as it was given.
    #[inline]
    pub fn quaternion(&self) -> [f64; 4] {
        self.quaternion
    }

    /// `[x, y, z, a, b, c, qw, qx, qy, qz]`, as they were given.
    #[inline]
    pub fn numbers(&self) -> [f64; 10] {
        let ([x, y, z], [a, b, c], [qw, qx, qy, qz]) =
            (self.centre, self.semi_axes, self.quaternion);
        [x, y, z, a, b, c, qw, qx, qy, qz]
    }

    /// The directions of `a`, `b` and `c` at length 1, rounded. They are the columns of the
    /// rotation matrix.
    #[inline]
    pub fn unit_axes(&self) -> &[[f64; 3]; 3] {
        &self.unit_axes
    }

    /// The largest semi-axis.
    #[inline]
    pub fn major(&self) -> f64 {
        max_norm(self.semi_axes)
    }

    /// The smallest semi-axis.
    #[inline]
    pub fn minor(&self) -> f64 {
        let [a, b, c] = self.semi_axes;
        a.min(b).min(c)
    }

    /// Whether the quaternion has only one part that is not 0, so that `a`, `b` and `c` lie along
    /// x, y and z.
    pub fn is_axis_aligned(&self) -> bool {
        self.quaternion.iter().filter(|&&part| part != 0.0).count() == 1
    }

    /// Half the sides of the bounding box, rounded. Each errs by a few ulps of the largest
    /// semi-axis.
    pub fn half_extents(&self) -> [f64; 3] {
        [0, 1, 2].map(|world| {
            let [a, b, c] = stretched(self.semi_axes, self.unit_axes.map(|axis| axis[world]));
            libm::hypot(libm::hypot(a, b), c)
        })
    }

    /// The surface's point farthest along `normal`, relative to the centre, rounded.
    pub fn support(&self, normal: [f64; 3]) -> [f64; 3] {
        let parts = stretched(self.semi_axes, along(&self.unit_axes, normal));
        let on_sphere = normalised(parts.map(|part| part / max_norm(parts)));
        combined(&self.unit_axes, stretched(self.semi_axes, on_sphere))
    }

    /// The factor by which the filter's rounding errors can grow on this ellipsoid.
    #[inline(always)]
    pub(crate) fn condition(&self) -> f64 {
        self.condition
    }
}

/// Compares the ten given numbers.
/// Two ways to write one set are [`Coincident`](super::Relation), not equal.
impl PartialEq for Ellipsoid {
    fn eq(&self, other: &Self) -> bool {
        self.numbers() == other.numbers()
    }
}

impl fmt::Debug for Ellipsoid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Ellipsoid");
        for (name, value) in Self::NAMES.iter().zip(self.numbers()) {
            fields.field(name, &value);
        }
        fields.finish()
    }
}

/// Two ellipsoids, in order.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EllipsoidPair {
    /// The first ellipsoid.
    pub first: Ellipsoid,
    /// The second ellipsoid.
    pub second: Ellipsoid,
}

impl EllipsoidPair {
    /// The pair of `first` and `second`.
    pub fn new(first: Ellipsoid, second: Ellipsoid) -> Self {
        Self { first, second }
    }

    /// A pair from each ellipsoid's `[x, y, z, a, b, c, qw, qx, qy, qz]`.
    pub fn from_numbers([first, second]: [[f64; 10]; 2]) -> Result<Self, ShapeError> {
        Ok(Self::new(Ellipsoid::from_numbers(first)?, Ellipsoid::from_numbers(second)?))
    }

    /// Each ellipsoid's `[x, y, z, a, b, c, qw, qx, qy, qz]`.
    pub fn numbers(&self) -> [[f64; 10]; 2] {
        [self.first.numbers(), self.second.numbers()]
    }

    /// The same two in the other order.
    pub fn swapped(&self) -> Self {
        Self::new(self.second, self.first)
    }

    /// Whether both ellipsoids are [axis-aligned](Ellipsoid::is_axis_aligned).
    pub fn is_axis_aligned(&self) -> bool {
        self.first.is_axis_aligned() && self.second.is_axis_aligned()
    }
}
