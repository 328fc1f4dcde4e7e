//! Two ellipses, while the second moves in a straight line.
//! docs/derivations/distance.md has the derivations.
//!
//! The places of the second centre at which they collide make a convex region. At one time, the
//! *closest time*, the move's line passes closest to the region's centre, as the gap measures that.
//! A move that passes that time hits if its line crosses the region. Any other move hits if its
//! nearer end collides.
//!
//! `verdict` decides that exactly, after `filter` has tried it in plain f64. `time` brackets the
//! first contact between two exact verdicts, starting from the estimate in `guess`.

pub mod filter;
pub mod guess;
pub mod time;
pub mod verdict;
