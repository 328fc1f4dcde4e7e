//! The three questions on `ferrari` against `companion` that the overview and the README answer.
//!
//! A different report asks each, as a `Claim` whose evidence is one sentence that can stand alone.

pub use ellipse_lab::internals::FERRARI_OR_COMPANION as ON_ELLIPSES;

/// `exp-quartics` asks this.
pub const ON_ROOTS: &str =
    "Does `ferrari` or `companion` find better roots for the quartics of ellipse pairs?";

/// `exp-speed` asks this.
pub const IN_TIME: &str = "Is `ferrari` or `companion` faster?";
