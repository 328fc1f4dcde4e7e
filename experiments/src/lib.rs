//! What the experiments have in common.
//! Each one is a folder under `src/bin/`; README.md lists them.

mod ending;
mod experiment;
mod options;
pub mod shared;
pub mod testing;

pub use ending::{Ending, Failure};
pub use experiment::Experiment;
pub use options::Options;

/// The word for a claim that `holds` or does not.
pub fn verdict(holds: bool) -> &'static str {
    if holds { "holds" } else { "false" }
}
