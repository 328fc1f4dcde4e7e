//! The experiments on ellipse folklore.

mod findings;
mod machinery;
