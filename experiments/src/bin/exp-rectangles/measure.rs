//! What `exp-rectangles` measures.

use ellipse_lab::family;
use ellipse_lab::study::{Count, Orientation, Rate};
use ellipse_lab_experiments::shared::trial::Trial;
use ellipse_lab_experiments::{Failure, Options};

use crate::methods;

pub struct Measured {
    /// Every method, on rectangles.
    pub trial: Trial,
    /// The sound methods, on points, segments and polygons.
    pub others: Trial,
}

impl Measured {
    /// The collisions that a method misses in one family of rectangles, in one orientation. Every
    /// count of misses on the page comes from here, so that none pools the two orientations.
    pub fn missed(&self, solver: &str, family: &str, wanted: Orientation) -> Rate {
        let tally = self.trial.results.tally(solver, family).expect("the page's own names");
        tally.sum(|orientation, _| orientation == wanted).counts.rate(Count::Missed)
    }
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let cases = options.pairs(10_000, 500);
    let trial = Trial::run(methods::contestants(), family::rectangles(), options, cases, &|_| {})?;
    let others = Trial::run(methods::sound(), family::obstacles(), options, cases, &|_| {})?;
    Ok(Measured { trial, others })
}
