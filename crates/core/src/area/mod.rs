//! The area that two ellipses share, with a proven error.
//! docs/derivations/measures.md derives the bounds.
//!
//! `overlap` has the public functions, and answers at once if the outlines do not cross. Otherwise
//! `lens` adds up the polygon of the crossings and a segment on each of its sides, and
//! `circular_segment` measures each segment. Hughes and Chraibi, "Calculating ellipse overlap
//! areas", 2011, and Eberly, "The Area of Intersecting Ellipses", divide the area in the same way.

pub mod circular_segment;
mod lens;
pub mod overlap;
