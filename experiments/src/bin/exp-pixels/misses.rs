//! A solver's misses, measured in pixels.

use ellipse_lab::reference::Analysis;
use ellipse_lab::solver::Solver;
use ellipse_lab::study::Rate;
use ellipse_lab::{Pair, collide};
use ellipse_lab_experiments::Failure;
use rayon::prelude::*;

use crate::kinds::Kind;
use crate::slide::Slide;

/// One pair in this many is also slid.
pub const PAIRS_PER_SLIDE: usize = 20;

/// One solver on one kind of pair.
pub struct Misses {
    pub kind: Kind,
    /// Colliding pairs with a verdict.
    pub colliding: u64,
    /// Separate pairs called colliding.
    pub false_hits: u64,
    /// Pairs with no verdict.
    pub failed: u64,
    /// Each miss and its depth in pixels, the deepest first.
    pub misses: Vec<(f64, Pair)>,
    /// The slides in which the shapes met.
    pub slides: Vec<Slide>,
}

impl Misses {
    /// Puts `pairs` of one `kind` to the solver, and slides the first of them.
    pub fn of(solver: &dyn Solver, kind: Kind, pairs: &[Pair]) -> Result<Self, Failure> {
        let answer =
            |pair: &Pair| (collide(&pair.first, &pair.second), solver.verdict(pair).collide());
        let answers: Vec<_> = pairs.par_iter().map(answer).collect();
        let count = |wanted: fn(&&(bool, Option<bool>)) -> bool| {
            answers.iter().filter(wanted).count() as u64
        };
        let missed =
            pairs.par_iter().zip(&answers).filter(|(_, answer)| **answer == (true, Some(false)));
        let misses = missed.map(|(pair, _)| Ok((Analysis::of(pair)?.depth()?.length, *pair)));
        let mut misses: Vec<_> = misses.collect::<Result<_, Failure>>()?;
        misses.sort_by(|p, q| q.0.total_cmp(&p.0));
        let slides = pairs[..pairs.len().div_ceil(PAIRS_PER_SLIDE)]
            .par_iter()
            .map(|&pair| Slide::of(solver, pair));
        Ok(Self {
            kind,
            colliding: count(|(truth, said)| *truth && said.is_some()),
            false_hits: count(|answer| **answer == (false, Some(true))),
            failed: count(|(_, said)| said.is_none()),
            misses,
            slides: slides.filter(|slide| slide.colliding > 0).collect(),
        })
    }

    /// The misses that are at least this deep.
    pub fn missed_by(&self, pixels: f64) -> Rate {
        Rate {
            count: self.misses.partition_point(|miss| miss.0 >= pixels) as u64,
            out_of: self.colliding,
        }
    }

    /// The median and the largest depth of a miss.
    pub fn depths(&self) -> [Option<f64>; 2] {
        [self.misses.len() / 2, 0].map(|rank| self.misses.get(rank).map(|miss| miss.0))
    }

    /// The slides that flicker, and those that do so away from the shared x.
    pub fn flickering(&self) -> [Rate; 2] {
        let kinds: [fn(&Slide) -> bool; 2] =
            [|slide| slide.flickers > 0, |slide| slide.flickers_elsewhere > 0];
        kinds.map(|kind| self.slides.iter().map(kind).map(Rate::from).sum())
    }
}
