//! The common points of two outlines, or of an outline and a segment, with a proven error.
//! docs/derivations/measures.md derives the formulas and the bounds, in the same symbols.
//!
//! `ellipses` finds the points of two outlines in these steps:
//!
//! 1. `ordered_pair` puts the smaller ellipse first.
//! 2. `circle_frame` stretches the plane so that the smaller ellipse is the unit circle.
//! 3. `trig_polynomial` writes the larger ellipse's equation on that circle.
//! 4. `pencil_cubic` finds a root of a cubic, at which `pencil` splits the equation into lines.
//! 5. `circle_intersection` meets each `line` with the circle. If the outlines touch, it needs the
//!    `configuration`, which exact signs prove.
//! 6. `coordinate` rounds each point, if its error is within the promise.
//!
//! Each formula is written once, over numbers with a radius, and `stages` runs them in double-double
//! and then in multiprecision, until the radius is small enough. Most pairs never get that far,
//! because `newton` has answered first.
//!
//! `segment` finds the points of an outline and a segment.

pub mod circle_frame;
pub mod circle_intersection;
pub mod configuration;
mod coordinate;
mod ellipses;
pub mod line;
pub mod newton;
pub mod ordered_pair;
mod pencil;
mod pencil_cubic;
pub mod segment;
pub mod stages;
mod trig_polynomial;

pub use ellipses::{intersections, intersections_many};
