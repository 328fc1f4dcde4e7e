//! Balls that bounce in a box: as a tutorial teaches it, and soundly.

mod body;
pub mod broad;
mod history;
mod probe_report;
mod probes;
mod report;
mod sound;
mod taught;

pub use body::{Arena, Body, Contacts};
pub use history::{Flags, History, Totals};
pub use report::report;
pub use sound::Jammed;

/// The two ways to run a frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// Move, clamp at the walls, then one pass over the pairs that overlap.
    Taught,
    /// Exact flight from each contact to the next.
    Sound,
}

impl Rules {
    /// Both, in the order of the report.
    pub const BOTH: [Self; 2] = [Self::Taught, Self::Sound];

    /// The word used in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Taught => "taught",
            Self::Sound => "sound",
        }
    }

    /// Runs one frame.
    pub fn step(self, bodies: &mut [Body], arena: &Arena) -> Result<Contacts, Jammed> {
        match self {
            Self::Taught => Ok(taught::step(bodies, arena)),
            Self::Sound => sound::step(bodies, arena),
        }
    }
}
