//! The batches' order and size, and the work that hard scenes take.

use super::batches::length_for_half_the_budget;
use super::tree::{Node, Set, Tree};
use super::*;
use crate::scene::SceneOptions;
use crate::scene::threads::Threads;
use crate::shape::Ellipse;

fn broad_phase(ellipses: &[Ellipse], options: SceneOptions) -> BroadPhase<'_, Ellipse, 2> {
    BroadPhase::new(ellipses, None, options.placement(), Threads::Calling)
}

fn circle(x: f64, y: f64) -> Ellipse {
    Ellipse::new(x, y, 1.0, 1.0).unwrap()
}

/// Each batch's candidates.
fn batches(broad_phase: &BroadPhase<Ellipse, 2>, budget: usize) -> Vec<Vec<Candidate<2>>> {
    let unpacked = |batch: batches::Batch<2>| {
        batch.codes.iter().map(|&code| batch.packing.unpack(code)).collect()
    };
    broad_phase.batches_within(budget).map(unpacked).collect()
}

#[test]
fn the_length_of_a_run_does_not_overflow_at_any_width_of_usize() {
    let length = length_for_half_the_budget(4096, 8191, 1 << (usize::BITS - 11));
    assert_eq!(length, 1 << (usize::BITS - 13));
}

#[test]
fn a_sudden_crowd_shortens_the_batches_and_loses_nothing() {
    let place = |index: u32| if index < 300 { 10.0 * f64::from(index + 1) } else { 0.0 };
    let ellipses: Vec<_> = (0..340).map(|index| circle(place(index), 0.0)).collect();
    let expected: Vec<_> =
        (300..340).flat_map(|first| (first + 1..340).map(move |second| (first, second))).collect();
    for budget in [4, 50, 10_000] {
        let batches = batches(&broad_phase(&ellipses, SceneOptions::default()), budget);
        assert!(batches.iter().all(|batch| batch.len() <= budget.max(39)));
        let found = batches.concat();
        assert_eq!(found.iter().map(|it| (it.first, it.second)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn short_runs_give_the_images_that_the_whole_scene_gives() {
    let at = |index: u32| circle(f64::from(index * 7 % 23), 0.37 * f64::from(index));
    let ellipses: Vec<_> = (0..60).map(at).collect();
    let broad_phase = broad_phase(&ellipses, SceneOptions::default().periodic(1.5, 9.0));
    let [whole] = &batches(&broad_phase, usize::MAX / 2)[..] else { panic!() };
    assert!(whole.iter().any(|it| it.first == it.second));
    for budget in [1, 300] {
        assert_eq!(&batches(&broad_phase, budget).concat(), whole);
    }
}

/// Long needles side by side, in no order. Every two of their aligned boxes meet.
fn needles(count: u32, [ux, uy]: [f64; 2], start: f64) -> impl Iterator<Item = Ellipse> {
    (0..count).map(move |index| {
        let [along, across] =
            [index * 389 % count, index].map(|it| f64::from(it) / f64::from(count));
        let [x, y] = [start + along * ux - across * uy, along * uy + across * ux];
        Ellipse::from_numbers([x, y, 20.0, 0.1 / f64::from(count), ux, uy]).unwrap()
    })
}

#[test]
fn needles_that_do_not_meet_are_hardly_ever_paired() {
    let two_ways = needles(2000, [3.0, 4.0], 0.0).chain(needles(2000, [-1.0, 1.0], 60.0));
    let ellipses: Vec<_> = two_ways.collect();
    let cost: usize =
        broad_phase(&ellipses, SceneOptions::default()).batches().map(|it| it.cost).sum();
    assert!(cost < ellipses.len() / 16, "{cost}");
}

/// The node over a strip between two needles must be as thin as they are, or every needle meets it.
#[test]
fn round_ellipses_among_needles_are_boxed_along_them() {
    let shrunk = |(index, needle): (usize, Ellipse)| match index % 10 {
        0 => needle,
        _ => Ellipse::new(needle.x(), needle.y(), needle.b(), needle.b()).unwrap(),
    };
    let ellipses: Vec<_> = needles(20_000, [3.0, 4.0], 0.0).enumerate().map(shrunk).collect();
    let batches = broad_phase(&ellipses, SceneOptions::default()).batches().collect::<Vec<_>>();
    let cost: usize = batches.iter().map(|batch| batch.cost).sum();
    assert!(cost < ellipses.len() / 2, "{cost}");
}

#[test]
fn a_huge_side_of_a_periodic_box_makes_no_more_candidates() {
    let column: Vec<_> = (-1000..1000).map(|place| circle(0.0, 3.0 * f64::from(place))).collect();
    for side in [1e30, f64::INFINITY] {
        let broad_phase = broad_phase(&column, SceneOptions::default().periodic(4.0, side));
        assert_eq!(broad_phase.batches().map(|batch| batch.cost).sum::<usize>(), 0);
    }
}

#[test]
fn the_tree_is_shallow_however_the_centres_lie() {
    fn depth(node: &Node<2>) -> usize {
        node.children.as_ref().map_or(0, |two| 1 + depth(&two[0]).max(depth(&two[1])))
    }
    let doubling = (-1000..1000).map(|power| circle(libm::scalbn(1.0, power), 0.0)).collect();
    for ellipses in [vec![circle(0.0, 0.0); 2000], doubling] {
        let placement = SceneOptions::default().placement();
        let set = Set { shapes: &ellipses, placement, threads: Threads::Calling };
        assert!(depth(&Tree::new(set, 0..2000).root) <= 20);
    }
}
