//! The `ellipse-lab` program.

/// Runs the program.
pub fn main() {}
