//! Perram and Wertheim's test of two ellipsoids.

use ellipse_lab_core::{Ellipsoid, EllipsoidPair};

use super::offset;
use super::polynomials::{Matrices, from_axes, from_matrices};
use crate::collision_test::CollisionTest;
use crate::contact_function::maximum_is_at_most_one;

/// Up to this aspect the matrices are accurate enough, and fastest.
const MATRIX_ASPECT: f64 = 10.0;
/// Within these, no product of their entries overflows or underflows.
const MATRIX_AXES: std::ops::Range<f64> = 1e-15..1e15;

/// [`perram_wertheim`](super::perram_wertheim()), as a [`CollisionTest`].
pub struct PerramWertheim;

/// An ellipsoid's matrices, and whether they serve.
pub struct Shape {
    matrices: Matrices,
    is_usual: bool,
}

impl CollisionTest<EllipsoidPair> for PerramWertheim {
    type Shape = Shape;

    #[inline]
    fn prepare(ellipsoid: &Ellipsoid) -> Shape {
        let (major, minor) = (ellipsoid.major(), ellipsoid.minor());
        let is_usual = major <= MATRIX_ASPECT * minor && MATRIX_AXES.contains(&major);
        Shape { matrices: Matrices::of(ellipsoid), is_usual }
    }

    #[inline]
    fn collide_prepared(pair: &EllipsoidPair, [one, two]: &[Shape; 2]) -> Option<bool> {
        let EllipsoidPair { first, second } = pair;
        let (numerator, denominator) = match one.is_usual && two.is_usual {
            true => from_matrices([&one.matrices, &two.matrices], offset(first, second)),
            false => from_axes(first, second),
        };
        maximum_is_at_most_one(numerator, denominator)
    }
}
