//! Finds a t at which two points, one for each ellipsoid, have the same length in their unit balls.
//!
//! For the parts of the offset itself, that is the maximum of the contact function. For the parts
//! of the outer ellipsoid's nearest point, it is a local maximum of the distance.

use core::array::from_fn;

use super::joint::Joint;
use super::sample::{Outer, Sample};
use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::space::{dot, normalised};

/// After this many steps, it only bisects.
const SECANT_STEPS: usize = 24;
/// These halve the widest range of ln t, which is under 256, to under u.
const BISECTIONS: usize = 62;
/// Two lengths whose ratio is this near to 1 are the same.
const BALANCED: f64 = 16.0 * ROUNDOFF;
/// A sample that is this far below the start is really below it.
const DROP: f64 = 64.0 * ROUNDOFF;

/// A range of ln t that holds a balanced t, and the secant method within it.
struct Bracket {
    ends: [f64; 2],
    /// The last ln t, and the imbalance there.
    last: Option<(f64, f64)>,
    steps: usize,
}

impl Bracket {
    /// A balanced t may be at an end of the joint range, so this goes beyond it.
    fn of(joint: &Joint) -> Self {
        let [low, high] = joint.range();
        Self { ends: [low - 1.0, high + 1.0], last: None, steps: 0 }
    }

    /// Moves one `end` to `log_t`, and gives the next ln t, unless the bracket cannot shrink.
    fn next(&mut self, end: usize, log_t: f64, imbalance: f64) -> Option<f64> {
        self.ends[end] = log_t;
        self.steps += 1;
        // The first step is to the ratio of the supports, which never passes a maximum.
        let rate = self.last.map_or(1.0, |(before, was)| (log_t - before) / (was - imbalance));
        self.last = Some((log_t, imbalance));
        let [low, high] = self.ends;
        let secant = (self.steps <= SECANT_STEPS).then_some(log_t + rate * imbalance);
        let middle = (self.steps <= SECANT_STEPS + BISECTIONS).then_some(0.5 * (low + high));
        secant.into_iter().chain(middle).find(|&next| low < next && next < high)
    }
}

fn squares(points: [[f64; 3]; 2]) -> [f64; 2] {
    points.map(|point| dot(point, point))
}

/// The logarithm of the first length over the second. It is positive where t is too small.
fn imbalance([first, second]: [f64; 2]) -> f64 {
    0.5 * libm::log(first / second)
}

/// An ln t to start from, and whether the offset is outside the outer ellipsoid there. If not, the
/// offset is in the Minkowski sum, to within rounding.
pub fn start(joint: &Joint) -> (f64, bool) {
    let mut bracket = Bracket::of(joint);
    let mut log_t = 0.5 * (bracket.ends[0] + bracket.ends[1]);
    loop {
        let outer = Outer::at(joint, log_t);
        let levels = squares(outer.parted(outer.offset));
        let imbalance = imbalance(levels);
        let is_outside = dot(outer.offset, outer.offset) > 1.0;
        let is_known = is_outside || levels[0].max(levels[1]) <= 1.0;
        // The bracket counts its steps, which ends the loop.
        match bracket.next(usize::from(imbalance < 0.0), log_t, imbalance) {
            Some(next) if !is_known && imbalance.abs() > BALANCED => log_t = next,
            Some(next) if is_known && !is_outside => return (next, false),
            _ => return (log_t, is_outside),
        }
    }
}

/// Where an ascent ends.
pub struct Summit {
    /// The highest sample on the way.
    pub highest: Sample,
    /// The unit normal, in the joint frame.
    pub normal: [f64; 3],
    /// A point in each ellipsoid's unit ball, but for rounding.
    pub points: [[f64; 3]; 2],
}

/// Finds a local maximum of the distance that is no lower than `start`. It is `None` if a sample
/// could not be taken.
pub fn ascend(joint: &Joint, start: Sample) -> Option<Summit> {
    let mut bracket = Bracket::of(joint);
    // The last sample on each side whose imbalance points inwards.
    let mut sides: [Option<(Sample, f64)>; 2] = [None; 2];
    let (mut sample, mut highest) = (start, start);
    loop {
        let imbalance = imbalance(squares(sample.points));
        let side = usize::from(imbalance < 0.0);
        let has_dropped = sample.distance < start.distance - DROP;
        let end = if has_dropped { usize::from(sample.log_t > start.log_t) } else { side };
        sides[end] = (end == side).then_some((sample, imbalance.abs()));
        if sample.distance >= highest.distance {
            highest = sample;
        }
        if !has_dropped && imbalance.abs() <= BALANCED {
            return Some(Summit { highest, normal: sample.normal, points: sample.points });
        }
        let next = bracket.next(end, sample.log_t, imbalance);
        if let [Some((low, rise)), Some((high, fall))] = &sides
            && (next.is_none() || (high.log_t - low.log_t) * rise.min(*fall) <= BALANCED)
            && (if rise < fall { low } else { high }).distance >= start.distance - DROP
        {
            return Some(between(low, high, highest));
        }
        // The bracket counts its steps, which ends the loop.
        match next {
            Some(log_t) => sample = Sample::at(joint, log_t)?,
            None => {
                return Some(Summit { highest, normal: highest.normal, points: highest.points });
            }
        }
    }
}

/// The mixture of two samples whose squared lengths balance. It matters on a flat side, all of
/// which can lie between the points of two neighbouring values of t.
fn between(low: &Sample, high: &Sample, highest: Sample) -> Summit {
    let [rise, fall] = [low, high].map(|sample| {
        let [first, second] = squares(sample.points);
        (first - second).abs()
    });
    let weights = [fall / (rise + fall), rise / (rise + fall)];
    let mix = |low: [f64; 3], high: [f64; 3]| {
        from_fn(|axis| weights[0] * low[axis] + weights[1] * high[axis])
    };
    Summit {
        highest,
        normal: normalised(mix(low.normal, high.normal)),
        points: from_fn(|side| mix(low.points[side], high.points[side])),
    }
}
