//! What `exp-conditioning` measures.

use ellipse_lab::study::{Orientation, Rate, Results, Study};
use ellipse_lab_experiments::shared::names::{pooled, solvers};
use ellipse_lab_experiments::shared::score::Score;
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

use crate::invariance::{Rewriting, Sweep};

pub const SOLVERS: [&str; 7] = [
    "ferrari-classic",
    "ferrari",
    "companion",
    "perram-wertheim",
    "gjk",
    "reference-1ulp",
    "certified",
];

/// Each rewriting is tried on this many times the pairs of one setting.
pub const REWRITING_FACTOR: u64 = 5;

/// A sweep, and the results at each of its exponents.
pub struct Swept {
    pub sweep: Sweep,
    pub settings: Vec<(i32, Results)>,
}

pub struct Measured {
    /// Pairs for each setting.
    pub pairs: u64,
    pub sweeps: Vec<Swept>,
    /// Each solver's changed verdicts under each of [`Rewriting::all`].
    pub changes: Vec<(&'static str, Vec<Rate>)>,
}

/// A solver's score on the axis-aligned or the rotated half of one setting.
pub fn score(results: &Results, solver: &str, orientation: Orientation) -> Score {
    Score(pooled(results, solver).sum(|half, _| half == orientation))
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let contestants = solvers(&SOLVERS)?;
    let pairs = options.pairs(3000, 150);
    let mut sweeps = Vec::new();
    for sweep in Sweep::ALL {
        let settings = sweep.exponents().par_iter().map(|&exponent| {
            let study = Study::new(contestants.clone(), [sweep.family(exponent)]);
            Ok((exponent, study.seed(options.seed).pairs(pairs).run()?))
        });
        sweeps.push(Swept { sweep, settings: settings.collect::<Result<_, Failure>>()? });
    }

    let rewritings = Rewriting::all();
    let mut changes = Vec::new();
    for (name, solver) in SOLVERS.into_iter().zip(&contestants) {
        // Its nudge follows the pair's bits, which every rewriting changes.
        if name == "reference-1ulp" {
            continue;
        }
        let changed = |rewriting: &Rewriting| {
            rewriting.changes(solver.as_ref(), options.seed, REWRITING_FACTOR * pairs)
        };
        changes.push((name, rewritings.par_iter().map(changed).collect()));
    }
    Ok(Measured { pairs, sweeps, changes })
}
