//! Blobs that wander, and eat or wear each other down when they touch.

mod figures;
mod history;
mod report;
mod rules;
mod series;
mod touch;

pub use history::{Flags, History};
pub use report::report;
pub use rules::{Blob, Kind, Meetings, meet};
pub use touch::{Mistakes, Touch};
