//! Whether two ellipsoids collide.
//!
//! It stops at the first of these stages that is certain:
//!
//! 1. The filter, on the quartic's discriminant.
//! 2. The maximum of the contact function, from the filter's coefficients. This decides spheres,
//!    whose discriminant is always 0.
//! 3. The same in double-double.
//! 4. The exact signs of the quartic's subresultants.

use alloc::vec::Vec;
use core::cmp::Ordering::{Greater, Less};

use super::contact_function::ContactFunction;
use super::filter::{Estimate, Roots};
use super::operands::Operands;
use super::quartic::{Quartic, has_negative};
use crate::arithmetic::dispatch::ALWAYS_FUSED;
use crate::arithmetic::{Enclosure, Number, Precision, Uncertain};
use crate::collide::LengthMismatch;
use crate::shape::Ellipsoid;

/// Whether two closed, solid ellipsoids share a point. Touching and containment count.
///
/// The answer is exact for every valid input.
///
/// ```
/// use ellipse_lab_core::{Ellipsoid, ellipsoid::collide};
/// let a = Ellipsoid::new([0.0; 3], [2.0, 1.0, 3.0])?;
/// assert!(collide(&a, &Ellipsoid::sphere([3.0, 0.0, 0.0], 1.0)?));
/// assert!(!collide(&a, &Ellipsoid::sphere([3.0, 1e-200, 0.0], 1.0)?));
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
#[inline]
pub fn collide(first: &Ellipsoid, second: &Ellipsoid) -> bool {
    Roots::of(first, second).verdict().unwrap_or_else(|| collide_fallback(first, second))
}

/// [`collide`] for each `firsts[i]` and `seconds[i]`, with the same answers.
///
/// ```
/// use ellipse_lab_core::{Ellipsoid, ellipsoid::collide_many};
/// let ball = Ellipsoid::sphere([0.0; 3], 1.5)?;
/// let others = [ball.with_centre([1.0, 2.0, 2.0])?, ball.with_centre([1.0, 2.0, 2.1])?];
/// assert_eq!(collide_many(&[ball, ball], &others)?, [true, false]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn collide_many(
    firsts: &[Ellipsoid],
    seconds: &[Ellipsoid],
) -> Result<Vec<bool>, LengthMismatch> {
    LengthMismatch::check(firsts, seconds)?;
    Ok(firsts.iter().zip(seconds).map(|(first, second)| collide(first, second)).collect())
}

#[cold]
#[inline(never)]
fn collide_fallback(first: &Ellipsoid, second: &Ellipsoid) -> bool {
    if let Some(quartic) = Estimate::<ALWAYS_FUSED>::of(first, second).enclosed()
        && let Ok(verdict) = overlap_by_peak(&quartic)
    {
        return verdict;
    }
    let operands = Operands::new(first, second, None);
    overlap_by_peak(&operands.wide()).unwrap_or_else(|_| collide_exactly(&operands))
}

/// Whether the interiors meet. It declines ellipsoids that touch from outside.
pub fn overlap_by_peak<R: Enclosure>(quartic: &Quartic<R>) -> Result<bool, Uncertain> {
    // This decides centres that are too close for the contact function to be of use.
    if matches!(has_negative(&quartic.coefficients()), Ok(false)) {
        return Ok(true);
    }
    let function = ContactFunction::new(quartic, Precision::FIXED);
    let by_radii = function.peak_by_radii().and_then(|peak| peak.excess.sign());
    Ok(by_radii.or_else(|_| function.peak()?.excess.sign())? == Less)
}

pub fn collide_exactly(operands: &Operands) -> bool {
    operands.exact().sign_of_gap() != Ok(Greater)
}
