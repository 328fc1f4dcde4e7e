//! Side-by-side timing. The contestants take turns, so that a slow moment hits them all alike.

use std::time::{Duration, Instant};

/// A turn repeats its work until it lasts about this long, so that the clock's own cost vanishes.
const TURN: Duration = Duration::from_millis(10);

/// One pass over all the items. It should hand its result to `std::hint::black_box`.
pub type Work<'a> = Box<dyn FnMut() + 'a>;

/// Nanoseconds an item, over the rounds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Timing {
    /// The median.
    pub median: f64,
    /// The lower quartile.
    pub low: f64,
    /// The upper quartile.
    pub high: f64,
}

impl Timing {
    /// Whether it is faster by more than the rounds vary: the middle halves do not overlap.
    pub fn is_clearly_under(&self, other: &Self) -> bool {
        self.high < other.low
    }
}

/// Several solvers' times on the same cases.
#[derive(Debug, Clone, PartialEq)]
pub struct Race {
    /// The family that the cases are from.
    pub family: String,
    /// Each solver's name and time.
    pub timings: Vec<(String, Timing)>,
}

/// Takes one turn, and gives the nanoseconds an item.
pub(crate) type Stopwatch<'a> = Box<dyn FnMut() -> f64 + 'a>;

/// The stopwatch of a pass over `items` items. Making it runs one pass, to warm up.
pub(crate) fn stopwatch<'a>(mut work: impl FnMut() + 'a, items: usize) -> Stopwatch<'a> {
    let passes = (TURN.as_secs_f64() / seconds_a_pass(&mut work, 1)).clamp(1.0, 1e4) as u32;
    Box::new(move || {
        // Contestants read different arrays.
        // Without this, one would find its own in the cache and another not.
        if passes > 1 {
            work();
        }
        1e9 * seconds_a_pass(&mut work, passes) / items as f64
    })
}

fn seconds_a_pass(work: &mut impl FnMut(), passes: u32) -> f64 {
    let started = Instant::now();
    (0..passes).for_each(|_| work());
    started.elapsed().as_secs_f64() / f64::from(passes)
}

/// Times each of `works`, a pass over `items` items, in `rounds` interleaved rounds
/// after one to warm up.
pub fn side_by_side(works: &mut [Work], items: usize, rounds: usize) -> Vec<Timing> {
    in_turns(works.iter_mut().map(|work| stopwatch(work, items)).collect(), rounds)
}

pub(crate) fn in_turns(mut stopwatches: Vec<Stopwatch>, rounds: usize) -> Vec<Timing> {
    let mut samples = vec![Vec::new(); stopwatches.len()];
    for _ in 0..rounds.max(1) {
        for (turn, samples) in stopwatches.iter_mut().zip(&mut samples) {
            samples.push(turn());
        }
    }
    let summarise = |mut samples: Vec<f64>| {
        samples.sort_by(f64::total_cmp);
        let quartile = |quarters: usize| samples[((samples.len() - 1) * quarters + 2) / 4];
        Timing { median: quartile(2), low: quartile(1), high: quartile(3) }
    };
    samples.into_iter().map(summarise).collect()
}
