//! What the experiments share: their flags, and the folk methods and toy worlds
//! that only they need.

pub mod folklore;
pub mod hitboxes;
mod options;
pub mod speed;
pub mod timing;
mod vector;
pub mod worlds;

pub use options::{Failure, Options, run};

/// The index's word for a claim that `holds` or does not.
pub fn verdict(holds: bool) -> &'static str {
    if holds { "holds" } else { "false" }
}
