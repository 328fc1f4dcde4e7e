//! The plain features of a pair of ellipses.

use std::f64::consts::{FRAC_PI_4, PI};

use super::clues::Words::With;
use super::clues::{Clues, Feature};
use crate::query::Pairs;
use crate::shape::{Ellipse, Pair, ShapePair};
use crate::solver::mistakes;
use crate::solver::mistakes::resemblance::{
    finds_nothing, is_nearly_right, is_ordinary, only_collides, sides_of_truth,
};
use crate::study::{Example, Searchable};

pub const OF_PAIRS: Clues<Pairs> = Clues {
    noun: "pairs",
    features: FEATURES,
    compare_shapes: |Pair { first, second }| {
        (first.a() / second.a()).total_cmp(&(second.b() / first.b()))
    },
    mistakes: mistakes::pairs::ALL,
    constants: &[finds_nothing, only_collides],
    is_ordinary,
    is_nearly_right,
    sides_in_f32: |pair, said, rounding| sides_of_truth(pair, &rounding.apply(pair)?, said),
    simpler,
};

const FEATURES: &[Feature<Pairs>] = &[
    Feature::ROTATED,
    Feature::ALIGNED,
    Feature::NESTED,
    Feature { words: With("a circle"), holds: |pair, _| either(pair, is_circle) },
    Feature { words: With("two circles"), holds: |pair, _| !either(pair, |it| !is_circle(it)) },
    Feature { words: With("a shared x coordinate"), holds: |pair, _| share(pair, Ellipse::x) },
    Feature { words: With("a shared y coordinate"), holds: |pair, _| share(pair, Ellipse::y) },
    Feature::SHARED_COORDINATE,
    Feature::CONCENTRIC,
    Feature::AT_ORIGIN,
    Feature::thin("a thin ellipse (aspect over 10)"),
    Feature {
        words: With("equal semi-axes in both"),
        holds: |pair, _| share(pair, Ellipse::major) && share(pair, Ellipse::minor),
    },
    Feature::DIFFERENT_SIZES,
    Feature::LARGE,
    Feature::SMALL,
    Feature::LARGE_OR_SMALL,
    Feature {
        words: With("centres far from the origin (over 100 sizes)"),
        holds: |pair, _| {
            pair.distances_from_origin().iter().all(|&it| it > 100.0 * pair.largest_axis())
        },
    },
    Feature::near_contact("outlines near contact (a gap under 1e-3 in size)"),
    Feature::touching("outlines that touch exactly"),
    Feature::FAR_APART,
    Feature {
        words: With("both turned by the same angle"),
        holds: |pair, _| !pair.is_axis_aligned() && share(pair, Ellipse::direction),
    },
    Feature {
        words: With("opposite angles"),
        holds: |pair, _| {
            let [ux, uy] = pair.first.direction();
            !pair.is_axis_aligned() && pair.second.direction() == [ux, -uy]
        },
    },
    Feature::ONE_TURNED,
    Feature {
        words: With("an angle beyond pi in size"),
        holds: |pair, _| either(pair, |it| it.given_angle().is_some_and(|angle| angle.abs() > PI)),
    },
    Feature {
        words: With("a turn by a multiple of 45 degrees"),
        holds: |pair, _| either(pair, is_turned_by_eighths),
    },
];

fn either(pair: &Pair, holds: impl Fn(&Ellipse) -> bool) -> bool {
    holds(&pair.first) || holds(&pair.second)
}

fn share<T: PartialEq>(pair: &Pair, part: fn(&Ellipse) -> T) -> bool {
    part(&pair.first) == part(&pair.second)
}

fn is_circle(ellipse: &Ellipse) -> bool {
    ellipse.a() == ellipse.b()
}

fn is_turned_by_eighths(ellipse: &Ellipse) -> bool {
    let [ux, uy] = ellipse.direction();
    let eighths = ellipse.given_angle().unwrap_or_else(|| libm::atan2(uy, ux)) / FRAC_PI_4;
    eighths.round() != 0.0 && (eighths - eighths.round()).abs() < 1e-12
}

/// A hunt's simplifications, and round angles, which are simple for a program that is sent angles.
fn simpler(example: &Example) -> Vec<Pair> {
    let Some(pair @ Pair { first, second }) = example.pair() else { return Vec::new() };
    let mut candidates = Pairs::simplifications(&pair);
    for angle in [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, 4.0, 7.0, 0.5, -0.5] {
        candidates.extend(first.with_angle(angle).map(|first| Pair::new(first, second)));
        candidates.extend(second.with_angle(angle).map(|second| Pair::new(first, second)));
    }
    // A new angle seldom leaves the pair wrong where it is, so the second is tried all around.
    if !pair.is_axis_aligned() {
        let at_round_angle =
            |it: Ellipse| if it.is_axis_aligned() { Ok(it) } else { it.with_angle(1.0) };
        let moved = |x: i32, y: i32| {
            let first = at_round_angle(first.with_centre(0.0, 0.0).ok()?).ok()?;
            Some(Pair::new(
                first,
                at_round_angle(second.with_centre(x.into(), y.into()).ok()?).ok()?,
            ))
        };
        candidates.extend((0..=6).flat_map(|x| (-6..=6).filter_map(move |y| moved(x, y))));
    }
    candidates
}
