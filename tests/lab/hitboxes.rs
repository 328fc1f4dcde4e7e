//! The other shapes.

mod agreement;
mod graded;
mod known;
mod properties;
mod refusals;
