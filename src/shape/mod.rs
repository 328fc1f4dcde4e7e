//! Validated shapes, and the ways in which two of them can lie.

mod ellipse;
mod error;
mod matrix;
mod pair;
mod relation;

pub use ellipse::Ellipse;
pub use error::ShapeError;
pub(crate) use matrix::ShapeMatrix;
pub use pair::{Pair, Point, Points};
pub use relation::Relation;
