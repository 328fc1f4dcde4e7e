//! Test vectors: cases whose answers rounding cannot change, each with its tolerance.
//!
//! An answer is *firm* if it holds, to within the tolerance, for every input within
//! [`ROUNDING_ULPS`](crate::query::ROUNDING_ULPS) of the given one. A solver that is wrong only by
//! rounding then passes every vector, so a plain comparison can judge it.
//!
//! ```
//! use ellipse_lab::query::{Aspect, Leeway};
//! use ellipse_lab::study::vectors::firm_answer;
//! use ellipse_lab::{Ellipse, Pair};
//! let verdict_at = |x| {
//!     let circle = |x| Ellipse::new(x, 0.0, 1.0, 1.0).unwrap();
//!     firm_answer(&Pair::new(circle(0.0), circle(x)), Aspect::Verdict, &Leeway::DEFAULT, 0.0)
//! };
//! assert_eq!(verdict_at(2.1)?.unwrap().answer.collide, Some(false));
//! assert!(verdict_at(2.0)?.is_none());
//! # Ok::<(), ellipse_lab::reference::ReferenceError>(())
//! ```

mod band;
mod pairs;
mod quartics;

pub use pairs::firm_answer;
pub use quartics::firm_roots;

/// A case is left out if rounding alone could change its number by more than this share, since it
/// would test next to nothing.
const LOOSEST: f64 = 1e-2;

/// The answer of a test vector.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Firm<A> {
    /// The truth.
    pub answer: A,
    /// How far a right answer may be from it. That is 0 for a verdict and a relation, a distance in
    /// the plane for a point, a share of its size for a root, and a difference for any other number.
    pub tolerance: f64,
}

impl<A> Firm<A> {
    /// The tolerance is rounded up to two digits, for the people who read it.
    fn new(answer: A, tolerance: f64) -> Self {
        let rounded = |value: f64| format!("{value:.1e}").parse().unwrap_or(value);
        // Rounding to two digits changes a number by under 5%.
        let candidates = [1.0, 1.05, 1.1].map(|factor| rounded(factor * tolerance));
        let tolerance = candidates.into_iter().find(|&it| it >= tolerance).unwrap_or(tolerance);
        Self { answer, tolerance }
    }
}
