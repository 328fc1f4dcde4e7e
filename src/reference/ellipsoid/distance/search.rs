//! Finds the best outer ellipsoid at one precision.
//!
//! An ascent finds a local maximum of the distance over ln t. Two inscribed balls may prove it
//! global. Otherwise stand-ins rule out intervals of ln t until none is left, and a sample that is
//! higher starts a new ascent.

use rug::Float;

use super::Tolerance;
use super::outer::{Measure, Outer, Shapes};
use super::plateau::{End, holds_ball};
use crate::reference::ellipsoid::vector::Vector;
use crate::reference::precision::exponent;

/// Sixty samples are the rule. The worst plateaus take hundreds of thousands.
const MAX_SAMPLES: u32 = 1 << 20;
/// The test for a plateau is slower than a stand-in, so it is tried only after this many samples.
const SAMPLES_BEFORE_PLATEAU: u32 = 1000;
/// The greatest factor from the width of one interval to that of the next.
const MAX_GROWTH: f64 = 64.0;

/// A local maximum.
struct Peak {
    log_t: Float,
    measure: Measure,
}

pub struct Search<'a> {
    shapes: &'a Shapes,
    tolerance: Tolerance,
    /// The range of ln t.
    range: [Float; 2],
    samples: u32,
}

impl<'a> Search<'a> {
    pub fn new(shapes: &'a Shapes, tolerance: Tolerance, range: [Float; 2]) -> Self {
        Self { shapes, tolerance, range, samples: 0 }
    }

    /// Whether it gave up for a reason that more precision would not remove.
    pub fn is_out_of_samples(&self) -> bool {
        self.samples >= MAX_SAMPLES
    }

    fn counted(&mut self, sample: impl FnOnce(&Shapes) -> Option<Outer>) -> Option<Outer> {
        self.samples += 1;
        sample(self.shapes).filter(|_| !self.is_out_of_samples())
    }

    fn sample(&mut self, log_t: &Float) -> Option<Outer> {
        self.counted(|shapes| shapes.outer(log_t))
    }

    /// The distance and its normal, or `None` if the precision is too low. If the offset is outside
    /// any outer ellipsoid, it must be outside the one at `start`.
    pub fn run(&mut self, start: Float) -> Option<(Float, Vector)> {
        let is_inside = self.sample(&start)?.distance < -self.shapes.noise.clone();
        let mut peak = self.ascend(start)?;
        // Each round takes samples, which are counted.
        loop {
            let Measure { separation, upper_bound, normal, .. } = &peak.measure;
            let slack = self.tolerance.of(separation);
            if slack < self.shapes.noise.clone() << 3u32 {
                return None;
            }
            let depth = -separation.clone() - &slack;
            // The distance of a pair that overlaps is at most 0.
            if upper_bound.clone() - separation <= slack || is_inside && depth <= 0 {
                return Some((separation.clone(), normal.clone()));
            }
            if depth <= 0 {
                return None;
            }
            match self.higher_than(&peak.log_t, &depth, &slack)? {
                Some(log_t) => peak = self.ascend(log_t)?,
                None => return Some((separation.clone(), normal.clone())),
            }
        }
    }

    /// An ln t at which the offset is under half the `slack` deeper than `depth`, or else `None`
    /// once all are ruled out. The outer `None` is for a sample that could not be taken.
    fn higher_than(&mut self, peak: &Float, depth: &Float, slack: &Float) -> Option<Option<Float>> {
        let to_beat = -depth.clone();
        let threshold = to_beat.clone() - slack.clone() / 2u8;
        for (way, end) in [-1_i8, 1].into_iter().zip(self.range.clone()) {
            // Over this reach, a stand-in is about the slack away from its outer ellipsoid.
            let mut reach = (slack / (depth.clone() + slack)).sqrt();
            let mut growth = 4.0_f64;
            let mut near = peak.clone();
            while (end.clone() - &near) * way > 0 {
                reach.min_mut(&Float::with_val(2, 1));
                let middle = reach.clone() * way + &near;
                let far = reach.clone() * way + &middle;
                if self.counted(|shapes| shapes.stand_in(&middle, &reach))?.distance <= to_beat
                    || self.samples > SAMPLES_BEFORE_PLATEAU
                        && self.is_deep_between([&near, &far], depth, slack)?
                {
                    near = far;
                    reach *= growth;
                    growth = (1.25 * growth).min(MAX_GROWTH);
                } else if self.sample(&middle)?.distance > threshold {
                    return Some(Some(middle));
                } else {
                    reach /= 2u8;
                    growth = (0.5 * growth).max(1.1);
                }
            }
        }
        Some(None)
    }

    /// Whether the test for a plateau proves that the offset is at least this deep at every ln t
    /// between the `ends`.
    fn is_deep_between(&mut self, ends: [&Float; 2], depth: &Float, slack: &Float) -> Option<bool> {
        let samples = [self.sample(ends[0])?, self.sample(ends[1])?];
        if samples.iter().any(|sample| -sample.distance.clone() <= *depth) {
            return Some(false);
        }
        let Shapes { matrices: [first, second], offset, .. } = self.shapes;
        // A concentric pair's best weight is 0, which proves nothing. The least one costs a
        // quarter of the slack.
        let least = slack.clone() / depth / 2u8;
        let weights = samples.map(|it| (offset.dot(&it.normal()) / it.distance).abs().max(&least));
        // The test is tight if the thin body comes first. A swap turns t into 1 / t.
        Some([([first, second], 1_i8), ([second, first], -1)].into_iter().any(
            |(matrices, sign)| {
                let end = |at: usize| End {
                    t: (ends[at].clone() * sign).exp(),
                    weight: weights[at].clone(),
                };
                holds_ball(matrices, offset, depth, [end(0), end(1)])
            },
        ))
    }

    /// A local maximum that is no lower than the sample at `start`, by the secant method within a
    /// bracket. There t is the ratio of the supports, and below that ratio the distance rises.
    fn ascend(&mut self, start: Float) -> Option<Peak> {
        let Shapes { noise, good_bits, .. } = self.shapes;
        let mut bracket = self.range.clone();
        let mut log_t = start.clone();
        let mut floor: Option<Float> = None;
        let mut last: Option<(Float, Float)> = None;
        let mut best: Option<Peak> = None;
        for step in 0..2 * good_bits {
            let outer = self.sample(&log_t)?;
            let measure = self.shapes.measure(outer.normal());
            let imbalance = measure.log_ratio.clone() - &log_t;
            let has_dropped = outer.distance < *floor.get_or_insert(outer.distance.clone() - noise);
            let is_lower =
                |best: &Peak| measure.separation.clone() + noise < best.measure.separation;
            if !best.as_ref().is_some_and(is_lower) {
                best = Some(Peak { log_t: log_t.clone(), measure });
            }
            let is_past = if has_dropped { log_t > start } else { imbalance < 0 };
            bracket[usize::from(is_past)].clone_from(&log_t);
            let [low, high] = &bracket;
            let is_small = |it: &Float| exponent(it) < -i64::from(good_bits / 4 * 3);
            if !has_dropped && is_small(&imbalance) || is_small(&(high.clone() - low)) {
                break;
            }
            let secant = match last.replace((log_t.clone(), imbalance.clone())) {
                Some((before, was)) => {
                    (log_t.clone() - before) / (was - &imbalance) * imbalance + log_t
                }
                None => imbalance + log_t,
            };
            // A secant that has not converged soon takes turns with bisection.
            let is_of_use = *low < secant && secant < *high && (step < 16 || step % 2 == 0);
            log_t = if is_of_use { secant } else { (low.clone() + high) / 2u8 };
        }
        best
    }
}
