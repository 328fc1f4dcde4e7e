//! How one ellipse lies to another. docs/derivations/certified.md derives the conditions.
//!
//! The filter of `collide` settles most pairs, and `near_copy` those that nearly coincide. Signs of
//! the characteristic cubic decide the rest. Etayo, Gonzalez-Vega and del Rio, "A new approach to
//! characterizing the relative position of two ellipses depending on one parameter", 2006, also
//! classify by signs alone.

mod near_copy;

use self::near_copy::relation_of_near_copy;
use crate::arithmetic::Number;
use crate::arithmetic::stages::{Predicate, decide};
use crate::collide::filter::{Estimate, relation_if_well_inside};
use crate::collide::scaled_pair::ScaledPair;
use crate::shape::{Ellipse, Relation};

/// How the first ellipse lies to the second, exactly.
///
/// ```
/// use ellipse_lab_core::{Ellipse, Relation, relation};
/// let circle = Ellipse::new(0.0, 0.0, 2.0, 2.0)?;
/// assert_eq!(relation(&circle, &Ellipse::new(0.0, 0.0, 2.0, 1.0)?), Relation::ContainsTouching);
/// assert_eq!(relation(&circle, &circle.with_direction(3.0, 4.0)?), Relation::Coincident);
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
pub fn relation(first: &Ellipse, second: &Ellipse) -> Relation {
    Estimate::of(first, second)
        .relation()
        .or_else(|| relation_if_well_inside(first, second))
        .or_else(|| relation_of_near_copy(first, second))
        .unwrap_or_else(|| decide(&Relate(ScaledPair::new(first, second, None))))
}

pub struct Relate(pub ScaledPair);

impl Predicate for Relate {
    type Answer = Relation;

    #[inline(always)]
    fn decide<N: Number>(&self) -> Result<Relation, N::Uncertainty> {
        self.0.cubic::<N>().relation()
    }
}
