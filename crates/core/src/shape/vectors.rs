//! Points and vectors of other crates, by way of [mint](https://docs.rs/mint).
//!
//! Turn on the other crate's feature too: `mint` in nalgebra, `bevy_math` and glam up to 0.33, and
//! `mint-05` in later glam. Both f32 and f64 work. What comes in is widened exactly, and what goes
//! out as f32 is rounded to the nearest.
//!
//! ```
//! use ellipse_lab_core::vectors::{from_vector, to_vector};
//! use ellipse_lab_core::{Ellipse, collide_moving, contact};
//! use glam::Vec2;
//!
//! let wall = Ellipse::from_mint(Vec2::ZERO, 5.0, 1.0, Vec2::Y)?;
//! let ball = Ellipse::from_mint(Vec2::new(1.5, 0.0), 1.0, 1.0, Vec2::X)?;
//! let found = contact(&wall, &ball);
//! let normal: Vec2 = to_vector(found.normal);
//! assert_eq!(normal * -found.distance as f32, Vec2::new(0.5, 0.0));
//!
//! let far = ball.with_mint_centre(Vec2::new(9.0, 0.0))?;
//! assert!(collide_moving(&wall, &far, from_vector(Vec2::new(-20.0, 0.0)))?);
//! # Ok::<(), ellipse_lab_core::ShapeError>(())
//! ```

use mint::{Point2, Point3, Quaternion, Vector2, Vector3};

use super::ellipse::Ellipse;
use super::ellipsoid::Ellipsoid;
use super::error::ShapeError;
use super::pair::Point;
use super::position::{Position, Segment};

/// The numbers of a point or a vector: `f32` or `f64`.
pub trait Scalar: Copy + Into<f64> {
    /// The nearest one to `value`.
    fn nearest(value: f64) -> Self;
}

impl Scalar for f32 {
    fn nearest(value: f64) -> Self {
        value as f32
    }
}

impl Scalar for f64 {
    fn nearest(value: f64) -> Self {
        value
    }
}

/// A point as `[x, y]`, such as a polygon's vertex.
pub fn from_point<T: Scalar>(point: impl Into<Point2<T>>) -> [f64; 2] {
    let Point2 { x, y } = point.into();
    [x.into(), y.into()]
}

/// A vector as `[x, y]`, such as a step.
pub fn from_vector<T: Scalar>(vector: impl Into<Vector2<T>>) -> [f64; 2] {
    let Vector2 { x, y } = vector.into();
    [x.into(), y.into()]
}

/// `[x, y]` as a point, such as one of a contact.
pub fn to_point<T: Scalar, P: From<Point2<T>>>(point: [f64; 2]) -> P {
    Point2::from(point.map(T::nearest)).into()
}

/// `[x, y]` as a vector, such as a normal.
pub fn to_vector<T: Scalar, V: From<Vector2<T>>>(vector: [f64; 2]) -> V {
    Vector2::from(vector.map(T::nearest)).into()
}

/// `[x, y, z]` as a point, such as one of a contact of ellipsoids.
pub fn to_point3<T: Scalar, P: From<Point3<T>>>(point: [f64; 3]) -> P {
    Point3::from(point.map(T::nearest)).into()
}

/// `[x, y, z]` as a vector, such as a normal.
pub fn to_vector3<T: Scalar, V: From<Vector3<T>>>(vector: [f64; 3]) -> V {
    Vector3::from(vector.map(T::nearest)).into()
}

impl Ellipsoid {
    /// An ellipsoid about `centre`, with `semi_axes` that `rotation` turns from x, y and z into
    /// place. mint names a quaternion's parts, so their order cannot go wrong.
    ///
    /// ```
    /// use ellipse_lab_core::vectors::to_vector3;
    /// use ellipse_lab_core::{Ellipsoid, ellipsoid};
    /// use glam::{Quat, Vec3};
    ///
    /// let about_z = Quat::from_xyzw(0.0, 0.0, 1.0, 1.0);
    /// let rod = Ellipsoid::from_mint(Vec3::ZERO, Vec3::new(4.0, 1.0, 1.0), about_z)?;
    /// let ball = Ellipsoid::sphere([0.0; 3], 1.0)?.with_mint_centre(Vec3::new(0.0, 6.0, 0.0))?;
    /// let found = ellipsoid::contact(&rod, &ball);
    /// assert_eq!((found.distance, to_vector3(found.normal)), (1.0, Vec3::Y));
    /// assert_eq!(Quat::from(rod.mint_rotation()), about_z);
    /// # Ok::<(), ellipse_lab_core::ShapeError>(())
    /// ```
    pub fn from_mint<T: Scalar>(
        centre: impl Into<Point3<T>>,
        semi_axes: impl Into<Vector3<T>>,
        rotation: impl Into<Quaternion<T>>,
    ) -> Result<Self, ShapeError> {
        let Point3 { x, y, z } = centre.into();
        let [a, b, c]: [T; 3] = semi_axes.into().into();
        let Quaternion { s, v } = rotation.into();
        Self::from_numbers([x, y, z, a, b, c, s, v.x, v.y, v.z].map(T::into))
    }

    /// The same ellipsoid moved to `centre`.
    pub fn with_mint_centre<T: Scalar>(
        self,
        centre: impl Into<Point3<T>>,
    ) -> Result<Self, ShapeError> {
        self.with_centre(<[T; 3]>::from(centre.into()).map(T::into))
    }

    /// The quaternion as it was given, and so not always of length 1.
    pub fn mint_rotation<T: Scalar>(&self) -> Quaternion<T> {
        let [s, x, y, z] = self.quaternion().map(T::nearest);
        Quaternion { s, v: Vector3 { x, y, z } }
    }
}

impl Ellipse {
    /// An ellipse about `centre`, with semi-axis `a` along `direction` and `b` across it.
    pub fn from_mint<T: Scalar>(
        centre: impl Into<Point2<T>>,
        a: T,
        b: T,
        direction: impl Into<Vector2<T>>,
    ) -> Result<Self, ShapeError> {
        let [x, y] = from_point(centre);
        let [ux, uy] = from_vector(direction);
        Self::from_numbers([x, y, a.into(), b.into(), ux, uy])
    }

    /// The same ellipse moved to `centre`.
    pub fn with_mint_centre<T: Scalar>(
        self,
        centre: impl Into<Point2<T>>,
    ) -> Result<Self, ShapeError> {
        let [x, y] = from_point(centre);
        self.with_centre(x, y)
    }
}

impl Position {
    /// The same place as `point`.
    pub fn from_mint<T: Scalar>(point: impl Into<Point2<T>>) -> Result<Self, ShapeError> {
        let [x, y] = from_point(point);
        Self::new(x, y)
    }
}

impl Segment {
    /// The segment between two points.
    pub fn from_mint<T: Scalar, P: Into<Point2<T>>>(start: P, end: P) -> Result<Self, ShapeError> {
        Self::new(from_point(start), from_point(end))
    }
}

impl<T: Scalar> TryFrom<Point2<T>> for Position {
    type Error = ShapeError;

    fn try_from(point: Point2<T>) -> Result<Self, ShapeError> {
        Self::from_mint(point)
    }
}

impl<T: Scalar> From<Position> for Point2<T> {
    fn from(position: Position) -> Self {
        to_point(position.coordinates())
    }
}

impl<T: Scalar> From<Point> for Point2<T> {
    fn from(Point { x, y, .. }: Point) -> Self {
        to_point([x, y])
    }
}
