//! The area that two ellipses share, with a proven error.
//! docs/derivations/measures.md derives the bounds.
//!
//! `overlap` has the public functions. The area is the polygon of the crossings plus a segment on
//! each of its sides, which `circular_segment` measures. Hughes and Chraibi, "Calculating ellipse
//! overlap areas", 2011, and Eberly, "The Area of Intersecting Ellipses", divide it in the same way.
//!
//! `newton` adds those up in plain f64, for most pairs. For the rest, `stages` runs `lens` on
//! numbers with a radius.

pub mod circular_segment;
mod lens;
pub mod newton;
pub mod overlap;
pub mod stages;
