//! Candidate pairs among many ellipses.
