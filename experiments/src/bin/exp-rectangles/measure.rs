//! What `exp-rectangles` measures.

use ellipse_lab::family;
use ellipse_lab_experiments::shared::trial::Trial;
use ellipse_lab_experiments::{Failure, Options};

use crate::methods;

pub struct Measured {
    /// Every method, on rectangles.
    pub trial: Trial,
    /// The sound methods, on points, segments and polygons.
    pub others: Trial,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let cases = options.pairs(10_000, 500);
    let trial = Trial::run(methods::contestants(), family::rectangles(), options, cases, &|_| {})?;
    let others = Trial::run(methods::sound(), family::obstacles(), options, cases, &|_| {})?;
    Ok(Measured { trial, others })
}
