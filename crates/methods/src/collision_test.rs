//! The methods that say only yes or no, in the two steps in which a program would run them.

use ellipse_lab_core::{Ellipse, Ellipsoid, EllipsoidPair, Pair};

use crate::answer::NoAnswer;

/// A pair of ellipses, or of ellipsoids.
pub trait TwoShapes {
    /// One of the two.
    type Given;

    /// The first and the second.
    fn shapes(&self) -> [&Self::Given; 2];
}

impl TwoShapes for Pair {
    type Given = Ellipse;

    #[inline]
    fn shapes(&self) -> [&Ellipse; 2] {
        [&self.first, &self.second]
    }
}

impl TwoShapes for EllipsoidPair {
    type Given = Ellipsoid;

    #[inline]
    fn shapes(&self) -> [&Ellipsoid; 2] {
        [&self.first, &self.second]
    }
}

/// A collision test, split into the work on each shape and the work on the pair.
///
/// A program prepares each shape once, so a fair benchmark times only the second step. Each
/// method is a type of its own, so that it is inlined into the loop that is timed.
pub trait CollisionTest<P: TwoShapes = Pair>: Send + Sync {
    /// What the method can work out from one shape alone.
    type Shape: 'static;

    /// The work on one shape.
    fn prepare(shape: &P::Given) -> Self::Shape;

    /// The work on a pair, whose two have been prepared as `shapes`.
    /// It gives `None` if the method broke down.
    fn collide_prepared(pair: &P, shapes: &[Self::Shape; 2]) -> Option<bool>;

    /// Both steps.
    #[inline]
    fn collide(pair: &P) -> Option<bool> {
        let [first, second] = pair.shapes();
        Self::collide_prepared(pair, &[Self::prepare(first), Self::prepare(second)])
    }
}

/// The test `T` as a plain function.
#[inline]
pub(crate) fn run<T: CollisionTest>(first: &Ellipse, second: &Ellipse) -> Result<bool, NoAnswer> {
    T::collide(&Pair::new(*first, *second)).ok_or(NoAnswer::BrokeDown)
}

/// Whether `left <= right`; `None` if either is NaN, or if both have overflowed.
#[inline]
pub(crate) fn at_most(left: f64, right: f64) -> Option<bool> {
    (!(left - right).is_nan()).then_some(left <= right)
}
