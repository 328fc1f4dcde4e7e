//! The times that were taken on one family.

use ellipse_lab::Pair;
use ellipse_lab::internals::{Stage, collide_staged};
use ellipse_lab_experiments::shared::timing::{Timing, Work, side_by_side};

const STAGES: [Stage; 4] = [Stage::Filter, Stage::Rescaled, Stage::Wide, Stage::Exact];

/// One method's pass over the pairs that it answers.
pub struct Pass<'a> {
    pub name: String,
    /// How many pairs those are. A method that declines some has fewer than its family.
    pub pairs: usize,
    pub work: Work<'a>,
}

impl<'a> Pass<'a> {
    pub fn new(name: &str, pairs: usize, work: impl FnMut() + 'a) -> Self {
        Self { name: name.to_owned(), pairs, work: Box::new(work) }
    }
}

/// The time of a [`Pass`].
pub struct Timed {
    pub name: String,
    pub pairs: usize,
    /// Nanoseconds for each of those pairs; NaN if there are none.
    pub timing: Timing,
}

/// One family's times, and how many of its pairs each stage of `collide` settled.
pub struct FamilyTimes {
    pub name: String,
    pub times: Vec<Timed>,
    /// For each of [`STAGES`].
    pub stages: [u64; 4],
}

impl FamilyTimes {
    /// Times `passes` side by side. Each is over some or all of `pairs`.
    pub fn of(family: &str, passes: Vec<Pass>, pairs: &[Pair], rounds: usize) -> Self {
        let (labels, mut works): (Vec<_>, Vec<_>) =
            passes.into_iter().map(|pass| ((pass.name, pass.pairs), pass.work)).unzip();
        let whole_passes = side_by_side(&mut works, 1, rounds);
        let times = labels.into_iter().zip(whole_passes).map(|((name, pairs), pass)| {
            let [median, low, high] = [pass.median, pass.low, pass.high]
                .map(|time| if pairs == 0 { f64::NAN } else { time / pairs as f64 });
            Timed { name, pairs, timing: Timing { median, low, high } }
        });
        Self { name: family.to_owned(), times: times.collect(), stages: stages(pairs) }
    }

    /// The timing of `name`, if it was timed.
    pub fn timing(&self, name: &str) -> Option<&Timing> {
        self.times.iter().find(|timed| timed.name == name).map(|timed| &timed.timing)
    }

    /// Median nanoseconds a pair; NaN for what was not timed.
    pub fn median(&self, name: &str) -> f64 {
        self.timing(name).map_or(f64::NAN, |timing| timing.median)
    }

    /// How many times as fast as `other` `name` is.
    pub fn times_as_fast(&self, name: &str, other: &str) -> f64 {
        self.median(other) / self.median(name)
    }

    /// Whether `name` is faster than `other` by more than the rounds vary.
    pub fn is_clearly_faster(&self, name: &str, other: &str) -> bool {
        let both = self.timing(name).zip(self.timing(other));
        both.is_some_and(|(own, other)| own.is_clearly_under(other))
    }
}

/// How many of `pairs` each of [`STAGES`] settles.
pub fn stages(pairs: &[Pair]) -> [u64; 4] {
    let settled_by: Vec<Stage> =
        pairs.iter().map(|pair| collide_staged(&pair.first, &pair.second).1).collect();
    STAGES.map(|stage| settled_by.iter().filter(|&&by| by == stage).count() as u64)
}
