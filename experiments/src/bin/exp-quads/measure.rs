//! What `exp-quads` measures.

use ellipse_lab::family;
use ellipse_lab_experiments::shared::trial::Trial;
use ellipse_lab_experiments::{Failure, Options};

use crate::methods;

pub struct Measured {
    /// On a point and a polygon.
    pub points: Trial,
    /// On a move and a polygon.
    pub moves: Trial,
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let cases = options.pairs(10_000, 400);
    let points = Trial::run(methods::contestants(), family::locations(), options, cases, &|_| {})?;
    let moves = Trial::run(
        methods::move_contestants(),
        family::moves(),
        options,
        cases.div_ceil(2),
        &|_| {},
    )?;
    Ok(Measured { points, moves })
}
