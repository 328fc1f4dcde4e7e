//! Rules out every t at which two overlapping ellipsoids could be less deep than at a candidate.
//!
//! Each sample rules out an interval of ln t about itself, which is the wider the deeper the offset
//! lies in that sample's outer ellipsoid. The search ends when such intervals cover the range.

use alloc::vec::Vec;

use super::sample::Sample;
use crate::arithmetic::space::{dot, length, max_norm, stretched};
use crate::arithmetic::{ROUNDOFF, sqrt};

/// What is aimed for is this share of the stride that would just reach what is ruled out.
const CAUTION: f64 = 0.85;
/// The next sample is at most this many times as far from the peak as what is ruled out.
const MAX_GROWTH: f64 = 16.0;

/// How far from a sample, in ln t, the true depth cannot be attained if it is under `depth`.
///
/// The nearest point x of the Minkowski sum's surface is then within `depth` of the offset, and so
/// well inside this outer ellipsoid. But x is on the surface of its own outer ellipsoid, and its
/// level in the others falls off from there no faster than the *bend* allows.
pub fn ruled_out(sample: &Sample, depth: f64) -> f64 {
    let outer = &sample.outer;
    let inset = 1.0 - 16.0 * ROUNDOFF - length(outer.offset);
    let clearance = inset * (1.0 + depth / sample.distance);
    if !(inset > 0.0 && -sample.distance > depth) {
        return 0.0;
    }
    let bends = stretched(outer.shares[0], outer.shares[1]);
    let at_offset = sqrt(dot(stretched(bends, outer.offset), outer.offset));
    let steepest = sqrt(max_norm(bends));
    let root_of_bend = (at_offset + steepest * depth / sample.least_axis).min(steepest);
    libm::log1p(0.99 * sqrt(clearance * (2.0 - clearance)) / root_of_bend)
}

/// An interval of ln t that is not ruled out yet.
#[derive(Clone, Copy)]
struct Open {
    /// The end that is nearer to the first peak, and the other one.
    near: f64,
    far: f64,
    /// How far from the near end to sample, unless that is beyond the middle.
    stride: f64,
}

/// The intervals that are still open. Near a peak, a sample rules out an interval that grows with
/// its distance from the peak, so the samples go outwards in growing strides.
pub struct Cover {
    peak: f64,
    open: Vec<Open>,
}

impl Cover {
    /// All of `range` but what the sample at the `peak` rules out.
    pub fn around(peak: &Sample, depth: f64, range: [f64; 2]) -> Self {
        let radius = ruled_out(peak, depth);
        let mut cover = Self { peak: peak.log_t, open: Vec::with_capacity(8) };
        for (far, way) in range.into_iter().zip([-1.0, 1.0]) {
            cover.add(Open { near: peak.log_t + way * radius, far, stride: radius }, way);
        }
        cover
    }

    fn add(&mut self, interval: Open, way: f64) {
        if (interval.far - interval.near) * way > 0.0 {
            self.open.push(interval);
        }
    }

    /// Where to sample next, or `None` if all is ruled out.
    pub fn next(&self) -> Option<f64> {
        let Open { near, far, stride } = *self.open.last()?;
        let half = 0.5 * (far - near);
        Some(near + if stride > 0.0 { stride.min(half.abs()).copysign(half) } else { half })
    }

    /// Takes out what the sample at [`next`](Self::next) rules out.
    pub fn rule_out(&mut self, sample: &Sample, depth: f64) {
        let Some(Open { near, far, .. }) = self.open.pop() else { return };
        let way = (far - near).signum();
        let radius = ruled_out(sample, depth);
        let edge = sample.log_t + way * radius;
        let share = CAUTION * radius / (sample.log_t - self.peak).abs();
        let growth = share / (1.0 - share).max(share / MAX_GROWTH);
        self.add(Open { near: edge, far, stride: growth * (edge - self.peak).abs() }, way);
        self.add(Open { near, far: sample.log_t - way * radius, stride: f64::INFINITY }, way);
    }
}
