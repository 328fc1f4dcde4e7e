//! What an exit says, and the ways of asking that all the functions share.

use crate::arithmetic::stages::Predicate;
use crate::arithmetic::{DoubleDouble, Dyadic, RunningF64};
use crate::collide::scaled_pair::Image;
use crate::scene::body::Body;

/// Each exit's name, and its answer if it gives one.
pub type Claims<T> = Vec<(&'static str, Option<T>)>;

/// A predicate's answer in each arithmetic, with both of double-double's ways to multiply.
pub(super) fn in_each_arithmetic<P: Predicate>(predicate: &P) -> Claims<P::Answer> {
    vec![
        ("running", predicate.decide::<RunningF64>().ok()),
        ("wide", predicate.decide::<DoubleDouble<false>>().ok()),
        ("wide-fused", predicate.decide::<DoubleDouble<true>>().ok()),
        ("exact", predicate.decide::<Dyadic>().ok()),
    ]
}

/// A shape written as a periodic image: three periods on from minus twice its centre.
/// That is exact as a whole, though three periods are seldom an f64.
pub(super) fn as_image<S: Body<N>, const N: usize>(shape: &S) -> Option<(S, Image<N>)> {
    let centre = shape.position();
    let source = shape.at(centre.map(|coordinate| -2.0 * coordinate))?;
    Some((source, (centre.map(|coordinate| 3f64.copysign(coordinate)), centre.map(f64::abs))))
}
