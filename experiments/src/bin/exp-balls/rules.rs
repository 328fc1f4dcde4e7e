//! The two ways to run a frame: as a tutorial teaches it, and soundly.

use crate::body::{Arena, Body, Contacts};
use crate::sound::{self, Jammed};
use crate::taught;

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

    /// The name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Taught => "tutorial",
            Self::Sound => "ours",
        }
    }

    /// The word used in CSV files.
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
