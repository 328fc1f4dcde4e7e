//! The speed experiment on ellipse pairs.

mod measure;
mod page;

pub use measure::Measured;
pub use page::{add_findings, add_stages, add_times};
