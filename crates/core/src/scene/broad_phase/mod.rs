//! Candidate pairs among many shapes: every pair that can meet, and few that cannot.
//! docs/derivations/scenes.md shows that none is lost.
//!
//! 1. `placement` gives each shape an `aligned_box`, and a needle a `turned_box` too.
//! 2. `tree` nests those boxes, dividing the shapes where `split` says.
//! 3. `join` walks two trees together, and finds the pairs whose boxes meet.
//! 4. `sieve` drops those that a quick test proves apart, and `packing` stores the rest.
//! 5. `batches` puts them in the file's order, in bounded memory.

mod aligned_box;
mod batches;
mod join;
mod packing;
mod placement;
mod sieve;
mod split;
#[cfg(test)]
mod tests;
mod tree;
pub mod turned_box;

pub use batches::BroadPhase;
pub use packing::Candidate;
pub use placement::{MAX_EXTENT, MAX_WINDING, Placement};
