//! The other shapes.

mod agreement;
mod known;
mod properties;
mod refusals;
