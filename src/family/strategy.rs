//! The families as proptest strategies.

use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::{Strategy, any};
use proptest::strategy::Union;

use super::Family;
use crate::query::Query;
use crate::shape::Pair;

impl<Q: Query> Family<Q> {
    /// The family's cases under any seed. A failure shrinks to a small seed and index,
    /// not to simple numbers; [`hunt`](crate::study::Hunt) does that.
    pub fn strategy(&self) -> impl Strategy<Value = Q::Input> + use<Q> {
        let family = self.clone();
        (any::<u64>(), any::<u32>())
            .prop_filter_map("the family rejected every draw", move |(seed, index)| {
                family.case(seed, index.into())
            })
    }
}

/// A pair from any family of the [default set](super::all).
///
/// ```
/// use ellipse_lab::collide;
/// use proptest::prelude::*;
/// proptest!(|(pair in ellipse_lab::family::any_pair())| {
///     prop_assert_eq!(collide(&pair.first, &pair.second), collide(&pair.second, &pair.first));
/// });
/// ```
pub fn any_pair() -> impl Strategy<Value = Pair> {
    Union::new(super::all().iter().map(Family::strategy))
}

/// A pair of raw bit patterns: any finite numbers, from subnormal to the largest.
pub fn raw_pair() -> impl Strategy<Value = Pair> {
    let ellipse = || {
        let signed = POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO;
        let axis = POSITIVE | NORMAL | SUBNORMAL;
        [signed, signed, axis, axis, signed, signed]
    };
    [ellipse(), ellipse()]
        .prop_filter_map("the direction is zero", |numbers| Pair::from_numbers(numbers).ok())
}
