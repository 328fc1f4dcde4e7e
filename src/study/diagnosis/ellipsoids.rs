//! The plain features of a pair of ellipsoids.

use super::clues::Words::With;
use super::clues::{Clues, Feature};
use crate::query::Ellipsoids;
use crate::shape::{Ellipsoid, EllipsoidPair};
use crate::solver::mistakes;
use crate::solver::mistakes::resemblance::{
    finds_nothing, is_nearly_right, is_ordinary, only_collides, sides_of_truth,
};
use crate::study::Searchable;

pub const OF_ELLIPSOIDS: Clues<Ellipsoids> = Clues {
    noun: "pairs",
    features: FEATURES,
    compare_shapes: |EllipsoidPair { first, second }| {
        let [a, b, c] = [0, 1, 2].map(|it| first.semi_axes()[it] / second.semi_axes()[it]);
        (a * b * c).total_cmp(&1.0)
    },
    mistakes: mistakes::ellipsoids::ALL,
    constants: &[finds_nothing, only_collides],
    is_ordinary,
    is_nearly_right,
    sides_in_f32: |pair, said, rounding| {
        sides_of_truth(pair, &rounding.apply_to_ellipsoids(pair)?, said)
    },
    simpler: |example| example.ellipsoids().iter().flat_map(Ellipsoids::simplifications).collect(),
};

const FEATURES: &[Feature<Ellipsoids>] = &[
    Feature::ROTATED,
    Feature::ALIGNED,
    Feature::NESTED,
    Feature { words: With("a sphere"), holds: |pair, _| distinct_axes(pair).contains(&1) },
    Feature { words: With("two spheres"), holds: |pair, _| distinct_axes(pair) == [1, 1] },
    Feature { words: With("a spheroid"), holds: |pair, _| distinct_axes(pair).contains(&2) },
    Feature {
        words: With("a shared x coordinate"),
        holds: |pair, _| share(pair, |it| it.centre()[0]),
    },
    Feature {
        words: With("a shared y coordinate"),
        holds: |pair, _| share(pair, |it| it.centre()[1]),
    },
    Feature {
        words: With("a shared z coordinate"),
        holds: |pair, _| share(pair, |it| it.centre()[2]),
    },
    Feature::SHARED_COORDINATE,
    Feature::CONCENTRIC,
    Feature::AT_ORIGIN,
    Feature::thin("a thin ellipsoid (aspect over 10)"),
    Feature {
        words: With("equal semi-axes in both"),
        holds: |pair, _| share(pair, Ellipsoid::semi_axes),
    },
    Feature::DIFFERENT_SIZES,
    Feature::LARGE,
    Feature::SMALL,
    Feature::LARGE_OR_SMALL,
    Feature::near_contact("surfaces near contact (a gap under 1e-3 in size)"),
    Feature::touching("surfaces that touch exactly"),
    Feature::FAR_APART,
    Feature {
        words: With("both turned in the same way"),
        holds: |pair, _| !pair.is_axis_aligned() && share(pair, |it| *it.unit_axes()),
    },
    Feature::ONE_TURNED,
    Feature {
        words: With("a negative qw"),
        holds: |pair, _| pair.first.quaternion()[0] < 0.0 || pair.second.quaternion()[0] < 0.0,
    },
];

fn share<T: PartialEq>(pair: &EllipsoidPair, part: fn(&Ellipsoid) -> T) -> bool {
    part(&pair.first) == part(&pair.second)
}

/// How many different lengths each one's semi-axes have.
fn distinct_axes(pair: &EllipsoidPair) -> [usize; 2] {
    [pair.first, pair.second].map(|ellipsoid| {
        let [a, b, c] = ellipsoid.semi_axes();
        1 + usize::from(b != a) + usize::from(c != a && c != b)
    })
}
