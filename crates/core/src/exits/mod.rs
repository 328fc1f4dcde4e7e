//! Every exit of the certified functions, asked alone. The fuzzer judges each of them.
//!
//! An exit is a place where a function answers without going on. The product stops at the first one
//! that does, which can hide a wrong one behind it. Here all are asked, so that each can be judged.
//!
//! `verdicts`, `measures`, `distance`, `sweep`, `scenes` and `ellipsoid` ask the exits, and
//! `claims` has what they share.

mod claims;
mod distance;
pub mod ellipsoid;
mod measures;
mod scenes;
mod sweep;
mod verdicts;

pub use claims::Claims;
pub use distance::*;
pub use measures::*;
pub use scenes::*;
pub use sweep::*;
pub use verdicts::*;

/// The function G of a circular segment, and its bounds, which a test holds to MPFR.
pub mod circular_segment {
    use crate::area::circular_segment::segment_factor;
    pub use crate::area::circular_segment::{MAX_RADIUS, SLOPE};
    pub use crate::arithmetic::ROUNDOFF;
    use crate::arithmetic::lanes::One;

    /// G without fused multiply-add, and with it.
    pub fn segment_factors(cosine: f64) -> [f64; 2] {
        [segment_factor(One::<false>(cosine)).0, segment_factor(One::<true>(cosine)).0]
    }
}
