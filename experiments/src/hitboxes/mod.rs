//! The tutorial tests for rectangles, quadrilaterals and balls.

pub mod circles;
pub mod plain;
pub mod quads;
pub mod rectangles;
mod sketch;
mod speed;
mod trial;

pub use sketch::sketch_worst;
pub use speed::{ball_timings, speed_section};
pub use trial::Trial;
