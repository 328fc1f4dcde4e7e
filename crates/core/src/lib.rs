//! Exact collision tests and certified measures for ellipses and ellipsoids, in pure Rust.
//!
//! ```
//! use ellipse_lab_core::{Ellipse, Relation};
//!
//! let a = Ellipse::new(0.0, 0.0, 2.0, 1.0)?; // x, y, a, b
//! let b = Ellipse::new(2.5, 0.5, 1.0, 0.25)?.with_direction(3.0, 4.0)?;
//! assert!(ellipse_lab_core::collide(&a, &b));
//! assert_eq!(ellipse_lab_core::relation(&a, &b), Relation::Crossing);
//! # Ok::<(), ellipse_lab_core::ShapeError>(())
//! ```
//!
//! [`intersections`], [`gap`], [`overlap_area`] and [`iou`] say more of a pair, each within a
//! proven bound. [`collide_many`] and [`collide_numbers`] test many pairs in one call, and
//! [`intersections_many`], [`overlap_area_many`] and [`iou_many`] measure them.
//!
//! [`contact()`] gives the signed distance and the normal that push two ellipses apart.
//! [`collide_moving`] and [`first_contact`] follow a straight move, so that nothing tunnels.
//! [`nearest_point`] and [`segment_intersections`] measure from a point and along a segment.
//!
//! [`Convention`] makes ellipses from the numbers of OpenCV, scikit-image and other tools, and
//! [`Ellipse::from_covariance`] from a covariance.
//!
//! The module [`ellipsoid`] has `collide`, `relation`, `gap` and `contact` in three dimensions.
//!
//! The other hitboxes are exact too: an ellipse against a [point](ellipse_hits_point), a
//! [segment](ellipse_hits_segment), a [rectangle](ellipse_hits_rectangle) or a
//! [polygon](ellipse_hits_polygon); a [point](locate) or a [move](segment_hits_polygon) against a
//! polygon; and [two balls](ball_hits_ball).
//!
//! By default the crate is `no_std` with `alloc`. Its README names its optional features.

#![cfg_attr(not(any(feature = "std", test)), no_std)]

extern crate alloc;

mod area;
mod arithmetic;
mod collide;
mod distance;
pub mod ellipsoid;
#[cfg(feature = "exits")]
#[doc(hidden)]
pub mod exits;
mod gap;
mod hitbox;
mod points;
mod polygon;
mod relation;
#[cfg(feature = "serial-scene")]
pub mod scene;
mod shape;
mod sweep;

pub use area::overlap::{iou, iou_many, overlap_area, overlap_area_many};
pub use collide::numbers::{BatchError, collide_numbers};
pub use collide::single::collide;
pub use collide::{LengthMismatch, collide_many};
pub use distance::contact::contact;
pub use distance::nearest_point;
pub use gap::gap;
pub use hitbox::balls::ball_hits_ball;
pub use hitbox::obstacles::{
    ellipse_hits_point, ellipse_hits_polygon, ellipse_hits_rectangle, ellipse_hits_segment,
};
pub use points::segment::segment_intersections;
pub use points::{intersections, intersections_many};
pub use polygon::locate::{locate, segment_hits_polygon};
pub use relation::relation;
#[cfg(feature = "mint")]
pub use shape::vectors;
pub use shape::{
    Ball, Contact, Convention, Ellipse, Ellipsoid, EllipsoidPair, Intersections, Location,
    NearestPoint, Pair, Point, Points, Polygon, Position, Rectangle, Relation, Segment, ShapeError,
};
pub use sweep::time::first_contact;
pub use sweep::verdict::collide_moving;

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// What this project's other crates need beyond the public API. Outside the compatibility promise.
#[doc(hidden)]
pub mod internals {
    // For `exp-speed`, which counts the pairs that each stage settles, and times its control.
    pub use crate::arithmetic::stages::Stage;
    pub use crate::collide::single::{collide_staged, collide_unproven};
    // For the workbench and the bindings, whose balls have a dimension that is known only at run
    // time.
    pub use crate::{hitbox::balls::balls_meet, shape::check_ball};
    // For the bindings, which build each pair from its numbers.
    pub use crate::collide::blocks::{Batch, Block, answer_in_blocks};
    // For the npm package, whose rows hold directions.
    pub use crate::shape::direction::{direction_of_degrees, direction_of_radians};
    // For the workbench's reader, which lets flags override a tool's convention.
    pub use crate::shape::{Angles, Sweep};
}
