//! What `exp-agreement` measures.

use std::ops::Add;

use ellipse_lab::family::{self, Family};
use ellipse_lab::reference::Analysis;
use ellipse_lab::{Pair, collide, collide_many, relation};
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

/// Pairs that one thread judges at a time.
const BLOCK: u64 = 1000;

/// How many pairs there were, and how many of them each function got wrong.
#[derive(Debug, Clone, Copy, Default)]
pub struct Disagreements {
    pub pairs: u64,
    pub collide: u64,
    pub collide_many: u64,
    pub relation: u64,
}

impl Add for Disagreements {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            pairs: self.pairs + other.pairs,
            collide: self.collide + other.collide,
            collide_many: self.collide_many + other.collide_many,
            relation: self.relation + other.relation,
        }
    }
}

pub struct Measured {
    pub by_family: Vec<(String, Disagreements)>,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let pairs = options.pairs(770_000, 4000);
    let mut sizes: Vec<(Family, u64)> =
        family::every().into_iter().map(|family| (family, pairs)).collect();
    // The reference is about a hundred times slower on these.
    sizes.push((raw_bits(), pairs.div_ceil(100)));
    let mut by_family = Vec::new();
    for (family, pairs) in sizes {
        by_family.push((family.name().to_owned(), on_family(&family, options.seed, pairs)?));
    }
    Ok(Measured { by_family })
}

fn raw_bits() -> Family {
    Family::new("raw-bits", 1, "any finite bit patterns", |draw| {
        let mut ellipse =
            || [draw.raw(), draw.raw(), draw.raw().abs(), draw.raw().abs(), draw.raw(), draw.raw()];
        Pair::from_numbers([ellipse(), ellipse()]).ok()
    })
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
    let mut counts = Disagreements::default();
    for (pair, of_many) in pairs.iter().zip(collide_many(&firsts, &seconds)?) {
        let truth = Analysis::of(pair)?.relation();
        counts.pairs += 1;
        counts.collide += u64::from(collide(&pair.first, &pair.second) != truth.collides());
        counts.collide_many += u64::from(of_many != truth.collides());
        counts.relation += u64::from(relation(&pair.first, &pair.second) != truth);
    }
    Ok(counts)
}
