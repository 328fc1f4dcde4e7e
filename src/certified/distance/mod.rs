//! Signed distances, in plain f64 with an error bound derived in advance and an exact sign.
//! docs/distance.md derives the bounds, in the same words.

mod climb;
mod contact;
#[cfg(feature = "lab")]
pub mod exits;
mod nearest;
mod oval;
mod probe;
mod scale;
mod search;
#[cfg(test)]
mod tests;

pub use contact::contact;
pub use nearest::nearest_point;
