//! What `exp-agreement` measures.

use std::array::from_fn;
use std::ops::Add;

use ellipse_lab::family::{self, Family};
use ellipse_lab::internals::Promise;
use ellipse_lab::{
    Pair, collide, collide_many, collide_numbers, gap, intersections, intersections_many, iou,
    iou_many, overlap_area, overlap_area_many, relation,
};
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

use crate::distances::{self, Agreement};

/// Pairs that one thread judges at a time.
const BLOCK: u64 = 1000;

/// The pairs of each family in a full run.
pub const PAIRS: u64 = 770_000;

/// The functions, in the order of the columns. The last four may be a little off.
pub const FUNCTIONS: [&str; 8] = [
    "collide",
    "collide_many",
    "relation",
    "collide_numbers",
    "intersections",
    "gap",
    "overlap_area",
    "iou",
];
pub const MEASURES: usize = 4;

/// How the functions did on some pairs.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Disagreements {
    pub pairs: u64,
    /// For each of [`FUNCTIONS`], the answers that broke its promise.
    pub wrong: [u64; FUNCTIONS.len()],
    /// For each of the last [`MEASURES`], its worst error over the promised one.
    pub worst: [f64; MEASURES],
}

impl Add for Disagreements {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            pairs: self.pairs + other.pairs,
            wrong: from_fn(|index| self.wrong[index] + other.wrong[index]),
            worst: from_fn(|index| self.worst[index].max(other.worst[index])),
        }
    }
}

pub struct Measured {
    pub by_family: Vec<(String, Disagreements)>,
    pub distances: Vec<Agreement>,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let pairs = options.pairs(PAIRS, 1000);
    let mut sizes: Vec<(Family, u64)> =
        family::every().into_iter().map(|family| (family, pairs)).collect();
    // The reference is about a hundred times slower on these.
    sizes.push((raw_bits(), pairs.div_ceil(100)));
    let mut by_family = Vec::new();
    for (family, pairs) in sizes {
        by_family.push((family.name().to_owned(), on_family(&family, options.seed, pairs)?));
    }
    Ok(Measured { by_family, distances: distances::measure(options.seed, distance_cases(pairs))? })
}

/// The cases for each function on distances and moves, over all its families: a million in a full
/// run. Their reference is far slower.
pub fn distance_cases(pairs: u64) -> u64 {
    pairs * 13 / 10
}

pub fn raw_bits() -> Family {
    Family::new(
        "raw-bits",
        1,
        "ellipses whose numbers are random bit patterns, of any finite size",
        |draw| {
            let mut ellipse = || {
                [draw.raw(), draw.raw(), draw.raw().abs(), draw.raw().abs(), draw.raw(), draw.raw()]
            };
            Pair::from_numbers([ellipse(), ellipse()]).ok()
        },
    )
}

fn on_family(family: &Family, seed: u64, pairs: u64) -> Result<Disagreements, Failure> {
    let blocks = (0..pairs.div_ceil(BLOCK)).into_par_iter().map(|block| {
        let indices = block * BLOCK..pairs.min((block + 1) * BLOCK);
        let pairs: Vec<Pair> = indices.filter_map(|index| family.case(seed, index)).collect();
        on_pairs(&pairs)
    });
    blocks.try_reduce(Disagreements::default, |left, right| Ok(left + right))
}

fn on_pairs(pairs: &[Pair]) -> Result<Disagreements, Failure> {
    let (firsts, seconds): (Vec<_>, Vec<_>) =
        pairs.iter().map(|pair| (pair.first, pair.second)).unzip();
    let (first_rows, second_rows): (Vec<_>, Vec<_>) =
        pairs.iter().map(|pair| (pair.first.numbers(), pair.second.numbers())).unzip();
    let of_many = collide_many(&firsts, &seconds)?;
    let of_numbers = collide_numbers(&first_rows, &second_rows)?;
    let points_of_many = intersections_many(&firsts, &seconds)?;
    let [areas_of_many, ious_of_many] =
        [overlap_area_many(&firsts, &seconds)?, iou_many(&firsts, &seconds)?];
    let mut counts = Disagreements::default();
    for (index, pair @ Pair { first, second }) in pairs.iter().enumerate() {
        let truth = Promise::of(pair)?;
        let collides = truth.relation.collides();
        let points = intersections(first, second);
        let [area, iou] = [overlap_area(first, second), iou(first, second)];
        // A batch that differs from the single call in any bit counts against that function.
        let unless_batch_differs = |error, is_same| if is_same { error } else { f64::INFINITY };
        let worst = [
            unless_batch_differs(truth.points_error(&points), points_of_many[index] == points),
            truth.gap_error(gap(first, second)),
            unless_batch_differs(truth.area_error(area), areas_of_many[index] == area),
            unless_batch_differs(truth.iou_error(iou), ious_of_many[index] == iou),
        ];
        let is_exact = [
            collide(first, second) == collides,
            of_many[index] == collides,
            relation(first, second) == truth.relation,
            of_numbers[index] == collides,
        ];
        let is_right = [is_exact, worst.map(|error| error <= 1.0)].concat();
        let wrong = from_fn(|function| u64::from(!is_right[function]));
        counts = counts + Disagreements { pairs: 1, wrong, worst };
    }
    Ok(counts)
}
