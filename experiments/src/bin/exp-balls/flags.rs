//! The flags of this experiment alone.

use clap::{Args, value_parser};

/// The size and length of the ball worlds.
#[derive(Debug, Clone, Args)]
pub struct Flags {
    /// The box's width
    #[arg(long, value_name = "PIXELS", default_value_t = 500)]
    #[arg(value_parser = value_parser!(u32).range(100..=10_000))]
    pub width: u32,
    /// The box's height
    #[arg(long, value_name = "PIXELS", default_value_t = 400)]
    #[arg(value_parser = value_parser!(u32).range(100..=10_000))]
    pub height: u32,
    /// The most balls in the box
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = value_parser!(u32).range(1..=500))]
    pub balls: u32,
    /// The length of a run [default: 10000, or 1500 with --quick]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub frames: Option<u32>,
    /// The gain in vy each frame, in the runs with gravity
    #[arg(long, value_name = "G", default_value_t = 0.2)]
    #[arg(value_parser = gravity, allow_negative_numbers = true)]
    pub gravity: f64,
}

fn gravity(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&gravity| gravity > 0.0 && gravity <= 5.0)
        .ok_or("it must be over 0 and at most 5")
}
