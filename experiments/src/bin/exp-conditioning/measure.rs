//! What `exp-conditioning` measures.

use ellipse_lab::study::{Rate, Results, Study};
use ellipse_lab_experiments::shared::names::solvers;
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
        let changed =
            |rewriting: &Rewriting| rewriting.changes(solver.as_ref(), options.seed, 5 * pairs);
        changes.push((name, rewritings.par_iter().map(changed).collect()));
    }
    Ok(Measured { pairs, sweeps, changes })
}
