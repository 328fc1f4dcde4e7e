//! The steps of the search for the distance, from the first ascent to the answer.

use super::ascent::{ascend, start};
use super::bodies::Bodies;
use super::candidate::Candidate;
use super::cover::Cover;
use super::joint::Joint;
use super::sample::Sample;
use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::space::{plus, times};
use crate::ellipsoid::gap::gap;
use crate::shape::{Contact, Ellipsoid};

/// The search ignores normals that beat the best separation by only this share of the size.
const SLACK: f64 = 1024.0 * ROUNDOFF;
/// The points may miss the normal's line by this share of the size.
const MAX_MISFIT: f64 = 4096.0 * ROUNDOFF;
/// To find the points again, the ellipsoids are parted by this share of the size.
const CLEARANCE: f64 = 256.0 * ROUNDOFF;
/// Twenty intervals are the rule. A plateau takes millions, as the derivation estimates.
pub const MAX_SAMPLES: usize = 1 << 27;

/// Its steps give `None` if a loop reaches its limit, or a check fails.
pub struct Search<'a> {
    bodies: Bodies<'a>,
    joint: Joint,
    /// Whether the ellipsoids are apart. Within rounding of contact, it may be either.
    is_apart: bool,
    best: Candidate,
}

impl<'a> Search<'a> {
    pub fn run(first: &'a Ellipsoid, second: &'a Ellipsoid) -> Option<Contact<3>> {
        let mut search = Self::to_first_maximum(first, second)?;
        if !search.is_global_by_balls() {
            search.cover(MAX_SAMPLES)?;
        }
        search.contact()
    }

    pub fn to_first_maximum(first: &'a Ellipsoid, second: &'a Ellipsoid) -> Option<Self> {
        let bodies = Bodies::new(first, second);
        let joint = Joint::of(&bodies)?;
        let (log_t, is_apart) = start(&joint);
        let best = Candidate::of(&ascend(&joint, Sample::at(&joint, log_t)?)?, &joint, &bodies);
        Some(Self { bodies, joint, is_apart, best })
    }

    /// Whether a ball or a point in each ellipsoid proves that no normal is better.
    pub fn is_global_by_balls(&self) -> bool {
        self.best.upper_bound(&self.bodies) <= self.best.distance + SLACK * self.bodies.scale.size
    }

    /// The distance that a normal must beat to count, as a share of the size.
    fn distance_to_beat(&self) -> f64 {
        self.best.distance / self.bodies.scale.size + SLACK
    }

    /// Makes the best candidate the global one. Ellipsoids that are apart have only one maximum,
    /// which the check of the points confirms.
    pub fn cover(&mut self, max_samples: usize) -> Option<()> {
        let peak = self.best.sample.log_t;
        let mut samples = 0..max_samples;
        for end in self.joint.range() {
            let mut cover = Cover::new(peak, end);
            while let Some(interval) = cover.next()
                && !self.is_apart
                && self.distance_to_beat() < 0.0
            {
                samples.next()?;
                let [near, far] = interval;
                let (middle, reach) = (0.5 * (near + far), 0.5 * (far - near).abs());
                if Sample::bound(&self.joint, middle, reach)? <= self.distance_to_beat() {
                    cover.rule_out(interval);
                } else if !self.improve_at(middle)? {
                    cover.narrow(interval);
                }
            }
        }
        Some(())
    }

    /// Whether an ascent from `log_t` gives a better candidate, which is then the best.
    fn improve_at(&mut self, log_t: f64) -> Option<bool> {
        let sample = Sample::at(&self.joint, log_t)?;
        if sample.distance <= self.distance_to_beat() - 0.5 * SLACK {
            return Some(false);
        }
        let found = Candidate::of(&ascend(&self.joint, sample)?, &self.joint, &self.bodies);
        let is_better = found.distance > self.best.distance;
        if is_better {
            self.best = found;
        }
        Some(is_better)
    }

    /// The answer that the best candidate gives.
    pub fn contact(&self) -> Option<Contact<3>> {
        self.contact_of(self.best).or_else(|| self.contact_of(self.with_parted_points()?))
    }

    /// The answer that a candidate gives, if its points fit its normal.
    pub fn contact_of(&self, candidate: Candidate) -> Option<Contact<3>> {
        let Bodies { each: [first, second], scale, .. } = &self.bodies;
        let fits = |it: &Candidate| it.misfit(&self.bodies) <= MAX_MISFIT * scale.size;
        let best = Some(candidate).filter(fits)?;
        let distance = if scale.is_near_contact(best.distance) {
            let support = self.bodies.sum(best.supports.map(|support| support.value));
            let gap = Some(gap(first.given, second.given)).filter(|gap| !gap.is_nan())?;
            scale.given_with_sign(best.distance, gap, support)
        } else {
            scale.given(best.distance)
        };
        Some(Contact {
            distance,
            normal: best.normal.map(|part| part + 0.0),
            points: [first.to_world(best.points[0]), second.to_world(times(best.points[1], -1.0))],
        })
    }

    /// The best candidate, with the nearest points of the two ellipsoids once they have been moved
    /// just apart along its normal. That is a convex problem, however flat the maximum is.
    #[cold]
    pub fn with_parted_points(&self) -> Option<Candidate> {
        let Candidate { normal, supports, distance, .. } = self.best;
        let size = self.bodies.scale.size;
        let offset = self.bodies.offset.map(|part| part / size);
        let push = (CLEARANCE - distance / size).max(0.0);
        let joint = self.joint.with_offset(plus(offset, times(normal, push)));
        let [first, second] =
            [0, 1].map(|side| supports[side].value * self.bodies.each[side].major);
        let [low, high] = joint.range();
        let log_t = libm::log(first / second).max(low).min(high);
        Some(self.best.with_points_of(&ascend(&joint, Sample::at(&joint, log_t)?)?, &joint))
    }
}
