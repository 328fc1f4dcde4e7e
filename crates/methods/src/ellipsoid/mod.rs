//! The same methods for two ellipsoids. Each says only whether they collide.
//!
//! ```
//! use ellipse_lab_core::Ellipsoid;
//! use ellipse_lab_methods::ellipsoid::{ferrari, radius_sum};
//!
//! // Two rods that cross near their ends.
//! let a = Ellipsoid::new([0.0, 0.0, 0.0], [10.0, 1.0, 1.0])?;
//! let b = Ellipsoid::new([8.0, 8.0, 0.0], [1.0, 10.0, 1.0])?;
//! assert_eq!((ferrari(&a, &b)?, radius_sum(&a, &b)?), (true, false));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod perram_wertheim;
mod polynomials;
mod quartic;
mod radius_sum;

use ellipse_lab_core::{Ellipsoid, EllipsoidPair};

pub use self::quartic::{characteristic_quartic, collide_by_roots};
pub use self::radius_sum::radius_shares;
use crate::answer::NoAnswer;
use crate::collision_test::CollisionTest;
use crate::roots::{Companion, Ferrari};

/// The methods that can prepare each ellipsoid once, as [`CollisionTest`]s.
pub mod prepared {
    pub use super::perram_wertheim::PerramWertheim;
    pub use super::radius_sum::RadiusSum;
}

/// Whether the two radii along the line of centres add up to the distance between the centres.
pub fn radius_sum(first: &Ellipsoid, second: &Ellipsoid) -> Result<bool, NoAnswer> {
    prepared::RadiusSum::collide(&EllipsoidPair::new(*first, *second)).ok_or(NoAnswer::BrokeDown)
}

/// Whether the maximum of Perram and Wertheim's contact function is at most 1.
pub fn perram_wertheim(first: &Ellipsoid, second: &Ellipsoid) -> Result<bool, NoAnswer> {
    let pair = EllipsoidPair::new(*first, *second);
    prepared::PerramWertheim::collide(&pair).ok_or(NoAnswer::BrokeDown)
}

/// [`collide_by_roots`], with Ferrari's formula.
pub fn ferrari(first: &Ellipsoid, second: &Ellipsoid) -> Result<bool, NoAnswer> {
    collide_by_roots(&Ferrari, first, second)
}

/// [`collide_by_roots`], with the eigenvalues of the companion matrix.
pub fn companion(first: &Ellipsoid, second: &Ellipsoid) -> Result<bool, NoAnswer> {
    collide_by_roots(&Companion, first, second)
}

fn dot(left: [f64; 3], right: [f64; 3]) -> f64 {
    left[0] * right[0] + left[1] * right[1] + left[2] * right[2]
}

/// The vector from the first centre to the second.
#[inline]
fn offset(first: &Ellipsoid, second: &Ellipsoid) -> [f64; 3] {
    let [from, to] = [first.centre(), second.centre()];
    [to[0] - from[0], to[1] - from[1], to[2] - from[2]]
}
