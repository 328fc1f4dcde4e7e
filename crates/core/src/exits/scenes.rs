//! Every test by which a scene drops or keeps a pair, asked alone.
//! docs/derivations/scenes.md lists them under these names.

use super::claims::{Claims, as_image};
use crate::arithmetic::space::{max_norm, minus};
use crate::scene::broad_phase::turned_box::TurnedBox;
use crate::scene::image::periodic_image;
use crate::scene::margin::{Comparison, NearPair};
use crate::scene::{SceneOptions, SceneShape};
use crate::shape::Relation;

/// Whether two shapes are at most `margin` apart, by the boxes, which can only say no.
pub fn boxes<S: SceneShape<N>, const N: usize>(first: &S, second: &S, margin: f64) -> Claims<bool> {
    let placement = SceneOptions::default().margin(margin).placement();
    let [one, other] = [first, second].map(|it| placement.aligned_box(it).0);
    let [turned, other_turned] = [first, second].map(|it| placement.turned_box(it));
    let can_turn = TurnedBox::is_in_range(&one) && TurnedBox::is_in_range(&other);
    // As in a node of the tree, one box is put inside another that lies a different way.
    let nested = TurnedBox::around(other_turned.frame, [turned]);
    let seen = [turned, other_turned].map(|it| it.seen_along(&turned.frame));
    let are_apart = [
        ("aligned", !one.meets(&other)),
        ("turned", turned.is_apart_from(&other_turned)),
        ("nested", can_turn && nested.is_apart_from(&TurnedBox::of_aligned(&other))),
        ("in-leaf", can_turn && !seen[0].meets(&seen[1])),
    ];
    are_apart.map(|(exit, are_apart)| (exit, are_apart.then_some(false))).into()
}

/// Whether two shapes are at most `margin` apart. A pair that is too near to tell has no answer.
pub fn margin<S: SceneShape<N>, const N: usize>(
    first: &S,
    second: &S,
    margin: f64,
) -> Claims<bool> {
    let pair = NearPair::new(first, second, None, margin);
    let as_moved = |(source, image)| NearPair::new(first, &source, Some(image), margin).compare();
    // A scene asks only of images that are near, so that their offset is finite.
    let image =
        as_image(second).filter(|_| max_norm(minus(second.position(), first.position())) < 1e300);
    let comparisons = [
        ("inner", pair.by_inner_shape()),
        ("outer", pair.by_outer_shape()),
        ("distance", Some(pair.by_distance())),
        ("image", image.map(as_moved)),
    ];
    let verdict = |comparison| match comparison {
        Comparison::Within => Some(true),
        Comparison::TooNearToTell => None,
        Comparison::Beyond => Some(false),
    };
    comparisons.map(|(exit, comparison)| (exit, comparison.and_then(verdict))).into()
}

/// The relation with the second moved by exactly `steps` periods, with no broad phase.
pub fn relation_to_image<S: SceneShape<N>, const N: usize>(
    first: &S,
    second: &S,
    steps: [i64; N],
    period: [f64; N],
) -> Relation {
    S::relation_to(first, second, periodic_image(steps, period))
}
