//! What `exp-circles` measures.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use ellipse_lab::ball_hits_ball;
use ellipse_lab::family::ball_pairs;
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::shared::timing::{
    Timing, generic_balls, on_balls, pass, rounds, side_by_side,
};
use ellipse_lab_experiments::shared::trial::Trial;
use ellipse_lab_experiments::{Failure, Options};

use crate::methods;
use crate::methods::{by_hypot, by_sqrt, by_squares};

pub const DIMENSIONS: [u32; 3] = [2, 3, 15];

/// By family, how often `sqrt` and `squares` differ.
pub type Differences = BTreeMap<String, Rate>;

/// Each method's name and time, in one dimension.
pub type Timings = Vec<(&'static str, Timing)>;

pub struct Measured {
    pub trial: Trial,
    pub differences: Differences,
    /// For each of [`DIMENSIONS`].
    pub timings: [Timings; 3],
}

pub fn measure(options: &Options) -> Result<Measured, Failure> {
    let families = [ball_pairs::<2>(), ball_pairs::<3>(), ball_pairs::<15>()].concat();
    let differences = Mutex::new(Differences::new());
    let trial = Trial::run(
        methods::contestants(),
        families,
        options,
        options.pairs(20_000, 1000),
        &|judged| {
            let mut differences = differences.lock().unwrap_or_else(PoisonError::into_inner);
            let rate = differences.entry(judged.case.family.to_string()).or_default();
            *rate += Rate::from(judged.results[0].verdict != judged.results[1].verdict);
        },
    )?;
    let differences = differences.into_inner().unwrap_or_else(PoisonError::into_inner);
    let timings =
        [ball_timings::<2>(options)?, ball_timings::<3>(options)?, ball_timings::<15>(options)?];
    Ok(Measured { trial, differences, timings })
}

/// The timings of `sqrt`, `squares`, `hypot` and `certified` on generic balls in `N` dimensions.
fn ball_timings<const N: usize>(options: &Options) -> Result<Timings, Failure> {
    let cases = generic_balls::<N>(options)?;
    let mut works = [
        pass(&cases, on_balls(by_sqrt)),
        pass(&cases, on_balls(by_squares)),
        pass(&cases, on_balls(by_hypot)),
        pass(&cases, |[first, second]| ball_hits_ball(first, second)),
    ];
    let timings = side_by_side(&mut works, cases.len(), rounds(options));
    Ok(["sqrt", "squares", "hypot", "certified"].into_iter().zip(timings).collect())
}
