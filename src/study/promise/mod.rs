//! Holds the certified functions to what they promise.
//!
//! Each gives an answer's error as a share of the promised one, so over 1 is a broken promise. It
//! is infinite if something exact is wrong. The reference's own ulp counts as error.

mod distances;
mod ellipsoids;
mod measures;
mod points;

pub use distances::{ContactPromise, crossings_error, nearest_error, time_error};
pub use ellipsoids::EllipsoidPromise;
pub use measures::Promise;

/// The promised error of a gap, an area, an IoU and a distance, as a share of its size.
const RELATIVE: f64 = 1e-13;
const LEAST_SUBNORMAL: f64 = f64::from_bits(1);

/// An infinity stands for any number beyond the greatest f64.
fn difference(said: f64, truth: f64) -> f64 {
    (said.clamp(f64::MIN, f64::MAX) - truth.clamp(f64::MIN, f64::MAX)).abs()
}
