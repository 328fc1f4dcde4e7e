//! What the experiments share: their flags, and the folk methods and toy worlds that only they need.

pub mod folklore;
pub mod hitboxes;
mod options;
pub mod speed;
pub mod timing;
pub mod worlds;

pub use options::{Failure, Options, run};
