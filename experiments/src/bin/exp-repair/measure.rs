//! What `exp-repair` measures.

use ellipse_lab::family;
use ellipse_lab::study::Results;
use ellipse_lab_experiments::shared::names::solvers;
use ellipse_lab_experiments::shared::recipe::aligned_study;
use ellipse_lab_experiments::{Failure, Options};

use crate::changes::Repair;

pub const YARDSTICK: &str = "reference-1ulp";

pub struct Measured {
    /// About how many pairs each family gave.
    pub pairs: u64,
    /// Of every set of changes, and of [`YARDSTICK`].
    pub results: Results,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let pairs = options.pairs(8000, 150);
    let solvers = Repair::all().map(Repair::solver).chain(solvers(&[YARDSTICK])?).collect();
    let results = aligned_study(solvers, family::all(), options.seed, pairs).run()?;
    Ok(Measured { pairs, results })
}
