//! Signed distances, in plain f64 with an error bound derived in advance and an exact sign.
//! docs/derivations/distance.md derives the bounds, in the same words.
//!
//! The signed distance of two ellipses is their greatest separation along any normal. `contact`
//! finds it in these steps:
//!
//! 1. `scale` chooses a unit of length in which nothing overflows.
//! 2. `separation` samples the separation along a normal, from each ellipse's `support_map`.
//! 3. `local_maximum` ascends from the line of centres, narrowing an `arc` of normals.
//! 4. `global_maximum` searches until an `upper_bound` proves that no normal is better.
//! 5. Near contact, the distance takes its sign from the gap, whose sign is exact.
//!
//! `nearest` finds the point of one outline that is nearest to a position, by way of `foot`.

mod arc;
pub mod contact;
pub mod foot;
pub mod global_maximum;
mod local_maximum;
mod nearest;
pub mod scale;
pub mod separation;
mod support_map;
#[cfg(test)]
mod tests;
mod upper_bound;

pub use nearest::nearest_point;
