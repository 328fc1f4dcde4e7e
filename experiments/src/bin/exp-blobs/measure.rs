//! What `exp-blobs` measures.

use std::rc::Rc;

use ellipse_lab_experiments::shared::names::solvers;
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

use crate::flags::Flags;
use crate::history::History;
use crate::series::Series;
use crate::touch::Touch;

const SOLVERS: [&str; 3] = ["radius-sum", "ferrari-classic", "certified"];
/// The video guesses at some hours, which this makes of the default run.
pub const LONGER: u32 = 4;
/// The crowded worlds are this many times narrower and lower, and run for this many times fewer
/// frames.
pub const CROWDED: [u32; 2] = [10, 100];
const MAX_WORLDS: u64 = 1000;

pub struct Measured {
    pub frames: u32,
    pub worlds: u64,
    /// With circles, then with ellipses under each of [`SOLVERS`].
    pub all: Vec<Series>,
    /// With circles, in the [`CROWDED`] worlds.
    pub crowded: Series,
    /// With circles, for [`LONGER`] times as many frames.
    pub long: Series,
}

/// Runs the same worlds with circles, and with ellipses under each solver.
pub fn measure(options: &Options, flags: &Flags) -> Result<Measured, Failure> {
    let frames = flags.frames.unwrap_or(options.either(200_000, 20_000));
    let worlds = options.pairs(24, 4);
    if worlds > MAX_WORLDS {
        return Err(format!(
            "--pairs is the number of worlds here, and may be at most {MAX_WORLDS}"
        )
        .into());
    }
    let run_all = |touch: Touch, flags: &Flags, frames: u32| -> Result<Vec<History>, Failure> {
        (0..worlds as u32)
            .into_par_iter()
            .map(|world| History::run(&touch, flags, frames, options.seed, world))
            .collect()
    };
    let under = |name: &str| run_all(Touch::Ellipses(solvers(&[name])?.remove(0)), flags, frames);
    let truth: Rc<[History]> = under("reference")?.into();
    let mut all = vec![Series {
        name: Touch::Circles.name(),
        runs: run_all(Touch::Circles, flags, frames)?,
        truth: None,
    }];
    for name in SOLVERS {
        all.push(Series { name, runs: under(name)?, truth: Some(truth.clone()) });
    }

    let &Flags { width, height, .. } = flags;
    let [smaller, shorter] = CROWDED;
    let small = Flags { width: width / smaller, height: height / smaller, ..flags.clone() };
    let crowded = Series {
        name: "crowded-circles",
        runs: run_all(Touch::Circles, &small, frames.div_ceil(shorter))?,
        truth: None,
    };
    let runs = run_all(Touch::Circles, flags, LONGER * frames)?;
    let long = Series { name: "long-circles", runs, truth: None };
    Ok(Measured { frames, worlds, all, crowded, long })
}
