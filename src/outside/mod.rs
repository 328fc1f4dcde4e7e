//! Another program as a solver. docs/reference/protocol.md gives the protocol.

mod activity;
mod answers;
mod blame;
mod children;
mod form;
#[cfg(feature = "cli")]
pub(crate) mod orphans;
mod pairs;
mod process;
mod program;
mod quartics;
#[cfg(feature = "cli")]
pub(crate) mod race;
pub(crate) mod signals;

pub use answers::Answers;
pub use form::{EllipsoidForm, Form, LineForm};
pub use pairs::PairProgram;
pub use program::Program;
pub use quartics::RootProgram;

/// The numbers in an answer, or `None` if it holds anything else.
fn numbers_in(line: &str) -> Option<Vec<f64>> {
    line.split_whitespace().map(crate::format::parse_plain_number).collect()
}
