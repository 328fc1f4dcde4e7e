//! The flags of this experiment alone.

use clap::{Args, value_parser};

/// The size and length of the blob world.
#[derive(Debug, Clone, Args)]
pub struct Flags {
    /// The world's width
    #[arg(long, value_name = "PIXELS", default_value_t = 800)]
    #[arg(value_parser = value_parser!(u32).range(10..=10_000))]
    pub width: u32,
    /// The world's height
    #[arg(long, value_name = "PIXELS", default_value_t = 600)]
    #[arg(value_parser = value_parser!(u32).range(10..=10_000))]
    pub height: u32,
    /// Blobs of each colour
    #[arg(long, value_name = "N", default_value_t = 15)]
    #[arg(value_parser = value_parser!(u32).range(1..=200))]
    pub blobs: u32,
    /// The length of a run [default: 200000, or 20000 with --quick]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub frames: Option<u32>,
}
