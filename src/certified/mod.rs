//! Fast predicates that are never wrong. docs/certified.md derives every bound.
//!
//! Each one tries cheap arithmetic with a proven error bound first, and ends in exact integers.

mod balls;
mod bounded;
mod covariance;
mod cubic;
mod distance;
mod edge;
mod ellipses;
#[cfg(feature = "lab")]
pub mod exits;
mod filter;
mod fused;
mod many;
mod measure;
mod moving;
mod numbers;
mod obstacles;
mod orientation;
mod placed;
mod plane;
mod polygons;
mod quadratic_form;
mod simple;
mod stages;
mod unsure;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod vector;
mod whole;

pub use balls::ball_hits_ball;
#[cfg(feature = "lab")]
pub(crate) use balls::balls_meet;
pub use distance::{contact, nearest_point};
#[cfg(feature = "scene")]
pub(crate) use ellipses::relation_to_image;
pub use ellipses::{collide, collide_staged, collide_unproven, relation};
pub use many::{LengthMismatch, collide_many};
pub use measure::{gap, intersections, iou, overlap_area, segment_intersections};
#[cfg(feature = "scene")]
pub(crate) use measure::{gap_to_image, overlap_with_image};
pub use moving::{collide_moving, first_contact};
pub use numbers::{BatchError, collide_numbers};
pub use obstacles::{
    ellipse_hits_point, ellipse_hits_polygon, ellipse_hits_rectangle, ellipse_hits_segment,
};
#[cfg(feature = "scene")]
pub(crate) use placed::periodic_image;
pub use polygons::{locate, segment_hits_polygon};
pub use stages::Stage;
