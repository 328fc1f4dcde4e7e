//! The overlaps among many ellipses.

pub(crate) mod broad_phase;
