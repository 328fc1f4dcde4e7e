//! The core's shapes, one that only the workbench needs, and what its pairs have in common.

mod obstacle;
mod pair;

pub use ellipse_lab_core::internals::{Angles, Sweep};
pub use ellipse_lab_core::{
    Ball, Contact, Convention, Ellipse, Ellipsoid, EllipsoidPair, Intersections, Location,
    NearestPoint, Pair, Point, Points, Polygon, Position, Rectangle, Relation, Segment,
};
pub use obstacle::Obstacle;
pub(crate) use pair::AnyPair;
pub use pair::{Components, ShapePair};
