//! The plain features that a pair of ellipses and a pair of ellipsoids can both have.

use super::clues::Feature;
use super::clues::Words::{Adjective, With};
use crate::query::{ShapeQuery, ShapeTruth};
use crate::shape::Relation::{ContainsTouching, Crossing, InsideTouching, Separate, Touching};
use crate::shape::ShapePair;

impl<Q: ShapeQuery> Feature<Q> {
    pub(super) const ROTATED: Self =
        Self { words: Adjective("rotated"), holds: |pair, _| !Q::is_aligned(pair) };
    pub(super) const ALIGNED: Self =
        Self { words: Adjective("axis-aligned"), holds: |pair, _| Q::is_aligned(pair) };
    pub(super) const NESTED: Self = Self {
        words: With("one inside the other"),
        holds: |_, truth| !matches!(truth.relation(), Separate | Touching | Crossing),
    };
    pub(super) const SHARED_COORDINATE: Self = Self {
        words: With("a shared coordinate"),
        holds: |pair, _| pair.offset().any(|it| it == 0.0),
    };
    pub(super) const CONCENTRIC: Self =
        Self { words: With("the same centre"), holds: |pair, _| pair.offset().all(|it| it == 0.0) };
    pub(super) const AT_ORIGIN: Self = Self {
        words: With("a centre at the origin"),
        holds: |pair, _| pair.distances_from_origin().contains(&0.0),
    };
    pub(super) const DIFFERENT_SIZES: Self = Self {
        words: With("very different sizes (over 100 times)"),
        holds: |pair, _| pair.largest_axis() > 100.0 * pair.smaller_major(),
    };
    pub(super) const LARGE: Self = Self {
        words: With("a very large size (over 1e6)"),
        holds: |pair, _| pair.largest_axis() > 1e6,
    };
    pub(super) const SMALL: Self = Self {
        words: With("a very small size (under 1e-3)"),
        holds: |pair, _| pair.largest_axis() < 1e-3,
    };
    pub(super) const LARGE_OR_SMALL: Self = Self {
        words: With("a very large or very small size"),
        holds: |pair, _| !(1e-3..=1e6).contains(&pair.largest_axis()),
    };
    pub(super) const FAR_APART: Self = Self {
        words: With("the two far apart (a gap over 10)"),
        holds: |_, truth| truth.gap() > 10.0,
    };
    pub(super) const ONE_TURNED: Self = Self {
        words: With("only one of the two turned"),
        holds: |pair, _| pair.are_turned()[0] != pair.are_turned()[1],
    };

    /// These take their words, which name the kind of shape.
    pub(super) const fn thin(words: &'static str) -> Self {
        let holds =
            |pair: &Q::Input, _: &_| (0..2).any(|it| pair.majors()[it] > 10.0 * pair.minors()[it]);
        Self { words: With(words), holds }
    }

    pub(super) const fn near_contact(words: &'static str) -> Self {
        Self { words: With(words), holds: |_, truth| truth.gap().abs() < 1e-3 }
    }

    pub(super) const fn touching(words: &'static str) -> Self {
        Self {
            words: With(words),
            holds: |_, truth| {
                matches!(truth.relation(), Touching | ContainsTouching | InsideTouching)
            },
        }
    }
}
