//! How one ellipsoid lies to another.
//!
//! The filter settles most pairs. Of those that overlap, `certificate` proves which ellipsoid holds
//! the other, if either does, in f64 and then in double-double. `containment` decides the rest
//! exactly, with the help of `polynomial`.

pub mod certificate;
mod containment;
mod polynomial;

use core::cmp::Ordering::{Equal, Greater, Less};

use self::certificate::relation_by_certificate;
use super::filter::{Estimate, Roots};
use super::operands::Operands;
use crate::arithmetic::dispatch::ALWAYS_FUSED;
use crate::shape::{Ellipsoid, Relation};

/// How the first ellipsoid lies to the second, exactly. Surfaces that meet along a whole curve,
/// with neither passing through the other, touch.
///
/// A pair that is near an inner contact, or nearly coincides, can take a thousand times as long as
/// an ordinary one.
///
/// ```
/// use ellipse_lab_core::{Ellipsoid, Relation, ellipsoid::relation};
/// let ball = Ellipsoid::sphere([0.0; 3], 2.0)?;
/// let lentil = Ellipsoid::new([0.0; 3], [2.0, 2.0, 1.0])?;
/// assert_eq!(relation(&ball, &lentil), Relation::ContainsTouching);
/// assert_eq!(relation(&ball, &ball.with_quaternion(1.0, 2.0, 3.0, 4.0)?), Relation::Coincident);
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
pub fn relation(first: &Ellipsoid, second: &Ellipsoid) -> Relation {
    relation_from(&Estimate::of(first, second), || Operands::new(first, second, None))
}

/// The relation of the pair that has this `estimate` and these `operands`.
pub fn relation_from(
    estimate: &Estimate<ALWAYS_FUSED>,
    operands: impl FnOnce() -> Operands,
) -> Relation {
    relation_by_filter(estimate.roots())
        .or_else(|| relation_by_certificate(&estimate.enclosed()?).ok())
        .unwrap_or_else(|| {
            let operands = operands();
            relation_by_certificate(&operands.wide()).unwrap_or_else(|_| relate_exactly(&operands))
        })
}

pub fn relation_by_filter(roots: Roots) -> Option<Relation> {
    (roots.two_positive | roots.two_complex).then_some(if roots.two_positive {
        Relation::Separate
    } else {
        Relation::Crossing
    })
}

#[cold]
pub fn relate_exactly(operands: &Operands) -> Relation {
    let quartic = operands.exact();
    match quartic.sign_of_gap() {
        Ok(Greater) => Relation::Separate,
        Ok(Equal) => Relation::Touching,
        Ok(Less) => containment::relation_of_overlap(&quartic),
    }
}
