//! How much `overlaps` takes on, so that it refuses a job which would exhaust memory or never end.

use clap::Args;
use rustix::process::{Resource, getrlimit};

use crate::cli::console::{Done, refuse};
use crate::cli::flags::pair_count;
use crate::report::words::count;
use crate::shape::Ellipse;

const MAX_ELLIPSES: u64 = 10_000_000;
/// A drawing is written only after the last pair.
const MAX_PAIRS_WITH_DRAWING: u64 = 10_000_000;

/// The address space, in bytes, that the program takes with its threads and a batch of candidates,
/// and that each ellipse takes with its id and its place in the tree. Both have room to spare.
const BASE_BYTES: u64 = 320_000_000;
const BYTES_EACH: u64 = 500;
/// So many fit wherever the program starts at all.
const FEWEST_ELLIPSES: u64 = 1000;

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Refuse files with more ellipses or ellipsoids than this [default: 10000000, or what fits
    /// under the process's limit on memory]
    #[arg(long, value_name = "N", value_parser = pair_count)]
    max_ellipses: Option<u64>,
    /// Stop with an error if more pairs than this are found [default: no limit, or 10000000 with
    /// --svg]
    #[arg(long, value_name = "N", value_parser = pair_count)]
    max_pairs: Option<u64>,
}

/// Counts things, and refuses one too many.
pub struct Quota {
    most: u64,
    used: u64,
    things: &'static str,
}

impl Limits {
    /// The quota of shapes of the type `S`.
    pub fn shapes<S>(&self) -> Quota {
        let bytes_each = BYTES_EACH * size_of::<S>().div_ceil(size_of::<Ellipse>()) as u64;
        let caps = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
        let fitting = |cap: u64| (cap.saturating_sub(BASE_BYTES) / bytes_each).max(FEWEST_ELLIPSES);
        let default = caps.into_iter().flatten().map(fitting).fold(MAX_ELLIPSES, u64::min);
        Quota { most: self.max_ellipses.unwrap_or(default), used: 0, things: "ellipses" }
    }

    pub fn pairs(&self, is_drawn: bool) -> Quota {
        let default = if is_drawn { MAX_PAIRS_WITH_DRAWING } else { u64::MAX };
        Quota { most: self.max_pairs.unwrap_or(default), used: 0, things: "pairs" }
    }
}

impl Quota {
    pub fn take_one(&mut self) -> Done {
        self.used += 1;
        if self.used <= self.most {
            return Ok(());
        }
        let Self { most, things, .. } = *self;
        refuse(format!(
            "there are more than {} {things}, which is the limit; give --max-{things} N to \
             raise it",
            count(most)
        ))
    }
}
