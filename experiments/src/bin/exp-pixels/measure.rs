//! What `exp-pixels` measures.

use ellipse_lab::solver::AnySolver;
use ellipse_lab::{Pair, collide};
use ellipse_lab_experiments::shared::names::solvers;
use ellipse_lab_experiments::shared::verdict_map::{VerdictMap, square};
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

use crate::kinds::Kind;
use crate::misses::Misses;

/// The subject, the same with another root finder, and the control.
pub const SOLVERS: [&str; 3] = ["ferrari-classic", "companion-classic", "ferrari"];

/// The side of a map, in pixels.
pub const MAP_SIDE: usize = 170;

/// One cause's deepest miss, and the places around it.
pub struct DeepestMiss {
    pub kind: Kind,
    pub depth: f64,
    pub pair: Pair,
    pub truth: VerdictMap,
    /// For each of [`SOLVERS`].
    pub maps: Vec<VerdictMap>,
}

pub struct Measured {
    /// Pairs from each family.
    pub pairs: u64,
    /// The shortest and the longest semi-axis among them, in pixels.
    pub semi_axes: [f64; 2],
    /// For each of [`SOLVERS`]: on pairs anywhere, then on those with each cause.
    pub misses: [Vec<Misses>; 3],
    pub deepest: Vec<DeepestMiss>,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let solvers = solvers(&SOLVERS)?;
    let pairs = options.pairs(40_000, 1000);
    let mut misses = SOLVERS.map(|_| Vec::new());
    let mut semi_axes = [f64::INFINITY, 0.0];
    for kind in Kind::all() {
        let family = kind.family();
        let cases: Vec<Pair> = (0..pairs)
            .into_par_iter()
            .filter_map(|index| family.case(options.seed, index))
            .collect();
        for shape in cases.iter().flat_map(|pair| [pair.first, pair.second]) {
            semi_axes = [shape.minor().min(semi_axes[0]), shape.major().max(semi_axes[1])];
        }
        for (solver, rows) in solvers.iter().zip(&mut misses) {
            rows.push(Misses::of(solver.as_ref(), kind, &cases)?);
        }
    }

    let mut deepest = Vec::new();
    let [classic, ..] = &misses;
    for of_cause in &classic[1..] {
        let Some(&(depth, pair)) = of_cause.misses.first() else { continue };
        let around = square(&pair, MAP_SIDE, [1.0; 2])?;
        let truths: Vec<bool> =
            around.iter().map(|pair| collide(&pair.first, &pair.second)).collect();
        let map = |solver: &AnySolver| {
            VerdictMap::new(&around, &truths, |pair| solver.verdict(pair).collide())
        };
        let maps = solvers.iter().map(map).collect();
        let truth = VerdictMap::of_truth(&truths);
        deepest.push(DeepestMiss { kind: of_cause.kind, depth, pair, truth, maps });
    }
    Ok(Measured { pairs, semi_axes, misses, deepest })
}
