//! How near a point is to the outlines, and how near the outlines are to each kind of contact.
//!
//! These lengths say how far a wrong answer is from a right one. They have no part in the truth.
//! Each is the maximum of some function over all normals. The normal is searched for in f64, and
//! the length along it is then measured with 128 bits, so it is good to a few ulps of the pair's
//! largest semi-axis. The sample points of a path are rounded anyway, so they are measured in f64.
//!
//! The search in `separation` cannot serve here. Its upper bound holds only where every support is
//! subtracted, and an inner contact adds one. For the outer contact it takes about six times as
//! long, and its result differs by up to a few ulps, which are the unit of the grades. Nor can the
//! search here serve there, since it proves nothing and f64 cannot resolve a tiny distance.

mod contact;
mod memo;
mod precise;
mod support_map;

use rug::Float;

use self::contact::max_separation;
use self::memo::Memo;
use self::precise::{PreciseVector, relative};
use self::support_map::SupportMap;
use crate::shape::{Ellipse, Pair, Point};

/// A path is sampled at this many evenly spaced points, with its ends. Between the samples it may
/// deviate further, which can only make a defect look smaller.
const ARC_SAMPLES: usize = 9;
const CHORD_SAMPLES: usize = 5;

/// A pair, moved and scaled so that the first centre is the origin and the largest semi-axis is
/// from 1 to 2. Lengths go in and come out in the user's units.
pub struct Nearness {
    ellipses: [SupportMap; 2],
    origin: [f64; 2],
    exponent: i32,
    distances: Memo<f64>,
    feet: Memo<Foot>,
    arcs: Memo<f64>,
    chords: Memo<f64>,
    crossings: Memo<PlainCrossing>,
}

/// The ways in which two outlines can come to touch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    /// Each is outside the other.
    Outer,
    /// The second is inside the first.
    SecondWithin,
    /// The first is inside the second.
    FirstWithin,
}

impl Touch {
    pub const ALL: [Self; 3] = [Self::Outer, Self::SecondWithin, Self::FirstWithin];
}

/// The foot of a perpendicular on the first outline, given by its eccentric angle.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Foot(pub f64);

/// The neighbourhood of a crossing in which the outlines can meet only once.
#[derive(Clone, Copy)]
pub struct PlainCrossing {
    /// The radius of that neighbourhood.
    pub radius: f64,
    /// How far the outlines would have to move to meet twice there.
    pub move_to_split: f64,
}

impl Nearness {
    pub fn of(Pair { first, second }: &Pair) -> Self {
        let origin = [first.x(), first.y()];
        let exponent = libm::ilogb(first.major().max(second.major()));
        let ellipses = [first, second].map(|ellipse| {
            SupportMap::new(
                ellipse,
                relative([ellipse.x(), ellipse.y()], origin, exponent),
                exponent,
            )
        });
        Self {
            ellipses,
            origin,
            exponent,
            distances: Memo::new(),
            feet: Memo::new(),
            arcs: Memo::new(),
            chords: Memo::new(),
            crossings: Memo::new(),
        }
    }

    /// Measures lengths from one outline alone.
    pub fn of_one(ellipse: &Ellipse) -> Self {
        Self::of(&Pair::new(*ellipse, *ellipse))
    }

    /// The distance from `point` to the farther of the two outlines.
    pub fn off_outlines(&self, point: &Point) -> f64 {
        self.distances.get_or([point.x, point.y], || {
            let place = self.place(point);
            let [first, second] = self.ellipses.each_ref().map(|ellipse| ellipse.distance(&place));
            self.in_user_units(first.max(&second))
        })
    }

    /// The place on the first outline that is nearest to `point`.
    pub fn foot(&self, point: &Point) -> Foot {
        self.feet
            .get_or([point.x, point.y], || Foot(self.ellipses[0].nearest_angle(&self.place(point))))
    }

    /// How far the first outline deviates from the second on its way counter-clockwise between two
    /// feet.
    pub fn deviation_of_arc(&self, Foot(from): Foot, Foot(to): Foot) -> f64 {
        self.arcs.get_or([from, to], || {
            let [first, second] = &self.ellipses;
            let sweep = if to < from { to - from + std::f64::consts::TAU } else { to - from };
            let places = shares::<ARC_SAMPLES>().map(|share| first.at(from + share * sweep));
            self.greatest_deviation(second.distances_f64(places))
        })
    }

    /// How far the straight line between two feet deviates from either outline.
    pub fn deviation_of_chord(&self, Foot(from): Foot, Foot(to): Foot) -> f64 {
        self.chords.get_or([from, to], || {
            let [from, to] = [from, to].map(|angle| self.ellipses[0].at(angle));
            let between = |share: f64| [0, 1].map(|i| from[i] + share * (to[i] - from[i]));
            let places = shares::<CHORD_SAMPLES>().map(between);
            let deviations = self.ellipses.iter().flat_map(|ellipse| ellipse.distances_f64(places));
            self.greatest_deviation(deviations)
        })
    }

    /// How far the outlines are from a contact: the least that one of them must move for it.
    ///
    /// Let r be the offset, and h1 and h2 the ellipses' supports along a unit normal n. For the
    /// outer contact, the length is the size of the maximum of r . n - h1 - h2. For an inner
    /// contact, the inner ellipse's support is added and not subtracted.
    pub fn off_contact(&self, contact: Touch) -> f64 {
        let weights = match contact {
            Touch::Outer => [-1.0, -1.0],
            Touch::SecondWithin => [-1.0, 1.0],
            Touch::FirstWithin => [1.0, -1.0],
        };
        self.in_user_units(max_separation(&self.ellipses, weights).abs())
    }

    /// How far they are from touching from outside, once both are scaled about their centres.
    pub fn off_contact_when_scaled(&self, factor: f64) -> f64 {
        self.in_user_units(max_separation(&self.ellipses, [-factor; 2]).abs())
    }

    /// How far the outlines must move to split the crossing at `point` in two.
    ///
    /// Let the outlines cross at an angle t, and let R be the radius of the largest disc that
    /// touches each from inside there. Within R sin t / 4 of the crossing each tangent turns by
    /// under t / 3, so the two are never parallel, as they are somewhere between two common points.
    /// Turning a tangent by another t / 3 over that length moves the outline by over R sin² t / 16.
    pub fn plain_crossing(&self, point: &Point) -> PlainCrossing {
        self.crossings.get_or([point.x, point.y], || {
            let place = self.place(point);
            let [(first, first_radius), (second, second_radius)] =
                self.ellipses.each_ref().map(|ellipse| ellipse.inscribed_disc(&place));
            let sine = (first[0] * second[1] - first[1] * second[0]).abs();
            let radius = libm::scalbn(first_radius.min(second_radius) * sine / 4.0, self.exponent);
            PlainCrossing { radius, move_to_split: radius * sine / 4.0 }
        })
    }

    fn place(&self, point: &Point) -> PreciseVector {
        relative([point.x, point.y], self.origin, self.exponent)
    }

    fn greatest_deviation(&self, deviations: impl IntoIterator<Item = f64>) -> f64 {
        libm::scalbn(deviations.into_iter().fold(0.0, f64::max), self.exponent)
    }

    /// Infinite for a length that could not be measured, as that of a point at infinity.
    fn in_user_units(&self, length: Float) -> f64 {
        (length << self.exponent).to_f64().min(f64::INFINITY)
    }
}

/// 0, 1 and the equal steps between them.
fn shares<const N: usize>() -> [f64; N] {
    std::array::from_fn(|step| step as f64 / (N - 1) as f64)
}

#[cfg(test)]
mod tests;
