//! Numbers whose sign is either right or declared uncertain.
//!
//! A predicate is written once, over [`Number`], and a measurement once, over [`Enclosure`]. Each
//! is then run in these arithmetics in turn, until one of them is certain:
//!
//! | type | is | serves |
//! |---|---|---|
//! | [`RunningF64`] | an f64 with a running error bound | both |
//! | [`DoubleDouble`] | the sum of two f64s, with such a bound | both |
//! | [`Dyadic`] | an exact integer times a power of two | predicates |
//! | [`Multiprecision`] | a midpoint of any length, with a radius | measurements |
//!
//! `stages` runs a predicate through them, `dispatch` chooses the instructions, and `rescale`
//! brings the input near 1 first. `bounded` and `unbounded` are for filters whose bound is derived
//! in advance. `lanes` runs such a formula on several inputs at once, and `triple` on three axes.
//! `scaled_f64` carries a result from one arithmetic to another, and `int256` serves the exact test
//! of small integers. `rounding` has the constants of the error analysis. `vector` and `vector_f64`
//! have the vectors of the plane, and `space` has those of any dimension.

pub mod bounded;
pub mod dispatch;
mod double_double;
mod dyadic;
mod enclosure;
mod int256;
pub mod lanes;
mod multiprecision;
mod number;
pub mod rescale;
mod rounding;
mod running;
mod scaled_f64;
pub mod space;
pub mod stages;
#[cfg(test)]
mod tests;
pub mod triple;
mod unbounded;
pub mod vector;
pub mod vector_f64;

pub use double_double::{DoubleDouble, two_sum};
pub use dyadic::Dyadic;
pub use enclosure::{Enclosure, Precision};
pub use int256::{Int256, as_small_integers};
pub use multiprecision::Multiprecision;
pub use number::{Number, Uncertain};
pub use rounding::{ROUNDOFF, UNDERFLOW, scaled, sqrt};
pub use running::RunningF64;
pub use scaled_f64::ScaledF64;
pub use unbounded::Unbounded;
