//! The gap of two ellipsoids, from the maximum of the contact function.

use core::cmp::Ordering::Equal;

use super::contact_function::ContactFunction;
use super::operands::Operands;
use super::quartic::Quartic;
use crate::arithmetic::{Enclosure, Multiprecision, Number, Precision, Uncertain};
use crate::shape::Ellipsoid;

/// μ − 1, where scaling both ellipsoids by μ about their centres makes them touch from outside.
///
/// It is positive if they are apart, 0 only if they touch from outside, and −1 if they are
/// concentric. The sign is exact, and the relative error is under 1e-13. The ends of f64 are as for
/// [the gap of ellipses](crate::gap()). Swapping the arguments changes no bit.
///
/// ```
/// use ellipse_lab_core::{Ellipsoid, ellipsoid::gap};
/// let ball = Ellipsoid::sphere([0.0; 3], 1.5)?;
/// assert!((gap(&ball, &ball.with_centre([2.0, 4.0, 4.0])?) - 1.0).abs() < 1e-13);
/// assert_eq!(gap(&ball, &ball.with_centre([1.0, 2.0, 2.0])?), 0.0);
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
pub fn gap(first: &Ellipsoid, second: &Ellipsoid) -> f64 {
    if first.centre() == second.centre() {
        return -1.0;
    }
    let [first, second] =
        if is_in_order(first, second) { [first, second] } else { [second, first] };
    gap_of(&Operands::new(first, second, None))
}

/// Whether a pair is in the one order that is worked on, so that swapping it changes no bit.
pub(super) fn is_in_order(first: &Ellipsoid, second: &Ellipsoid) -> bool {
    first.numbers() <= second.numbers()
}

/// The coefficients take so many operations that f64 would seldom be accurate enough, so it starts
/// in double-double.
pub fn gap_of(operands: &Operands) -> f64 {
    attempt(&operands.wide(), Precision::FIXED).unwrap_or_else(|_| in_multiprecision(operands))
}

pub fn attempt<R: Enclosure>(quartic: &Quartic<R>, precision: Precision) -> Result<f64, Uncertain> {
    ContactFunction::new(quartic, precision).peak()?.gap(precision)
}

/// The last stage. No radius can prove a gap of 0 or -1, so exact signs look for those first.
#[cold]
pub fn in_multiprecision(operands: &Operands) -> f64 {
    let exact = operands.exact();
    if exact.n[0].sign() == Ok(Equal) {
        return -1.0;
    }
    if exact.sign_of_gap() == Ok(Equal) {
        return 0.0;
    }
    let quartic = exact.map(|number| Multiprecision::from(number));
    Precision::rising().find_map(|precision| attempt(&quartic, precision).ok()).unwrap_or(f64::NAN)
}
