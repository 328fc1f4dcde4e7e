//! Two small deterministic worlds.

mod animation;
pub mod balls;
pub mod blobs;

/// Whether `frame`, counted from 1, is one of about `wanted` spread evenly over a run.
/// The last always is.
fn is_sampled(frame: u32, frames: u32, wanted: u32) -> bool {
    (frames - frame).is_multiple_of(frames.div_ceil(wanted))
}
