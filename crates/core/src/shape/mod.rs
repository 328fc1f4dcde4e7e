//! Validated shapes, the answers about them, and the ways in which two of them can lie.
//!
//! A file is named for the type that it defines. `matrix` is what an ellipse caches for the
//! filters. `convention`, `covariance` and `vectors` make shapes from other tools' numbers.

mod ball;
mod contact;
mod convention;
mod covariance;
pub mod direction;
mod ellipse;
mod ellipsoid;
mod error;
mod intersections;
mod matrix;
mod pair;
mod polygon;
mod position;
pub mod quaternion;
mod rectangle;
mod relation;
#[cfg(feature = "mint")]
pub mod vectors;

pub use ball::{Ball, check_ball};
pub use contact::{Contact, NearestPoint};
pub use convention::Convention;
pub use convention::{Angles, Sweep};
pub use ellipse::Ellipse;
pub use ellipsoid::{Ellipsoid, EllipsoidPair};
pub use error::ShapeError;
pub(crate) use error::finite_step;
pub use intersections::Intersections;
pub(crate) use matrix::ShapeMatrix;
pub use pair::{Pair, Point, Points};
pub use polygon::{Location, Polygon};
pub use position::{Position, Segment};
pub use rectangle::Rectangle;
pub use relation::Relation;
