//! Confines the families to the pairs that a user's program can meet.

use serde::{Deserialize, Serialize};

use super::{Draw, Family};
use crate::query::Query;
use crate::shape::{Ellipse, EllipsoidPair, Pair, ShapePair};

/// A family fits a domain if, in each of its halves, this many of `SAMPLES` draws do.
const MIN_FITS: usize = 10;
const SAMPLES: u64 = 1000;

/// Limits on pairs. The default has none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Domain {
    /// The least and the greatest semi-axis.
    pub size: Option<[f64; 2]>,
    /// The greatest ratio of a shape's semi-axes.
    pub max_aspect: Option<f64>,
    /// The greatest size of a centre's coordinate.
    pub max_offset: Option<f64>,
    /// The greatest size of a shape's angle of rotation, in radians.
    pub max_angle: Option<f64>,
}

impl Domain {
    /// The same domain with every semi-axis from `low` to `high`.
    pub fn with_size(self, low: f64, high: f64) -> Self {
        Self { size: Some([low, high]), ..self }
    }

    /// The same domain with aspects up to `aspect`.
    pub fn with_max_aspect(self, aspect: f64) -> Self {
        Self { max_aspect: Some(aspect), ..self }
    }

    /// The same domain with centres' coordinates within `offset` of 0.
    pub fn with_max_offset(self, offset: f64) -> Self {
        Self { max_offset: Some(offset), ..self }
    }

    /// The same domain with angles from -`radians` to `radians`. Only the family `special` has
    /// angles beyond pi.
    pub fn with_max_angle(self, radians: f64) -> Self {
        Self { max_angle: Some(radians), ..self }
    }

    /// Whether `pair` is within the limits.
    pub fn holds<P: Confined>(&self, pair: &P) -> bool {
        let are_within = |values: [f64; 2], limit: Option<f64>| {
            limit.is_none_or(|limit| values.iter().all(|&value| value <= limit))
        };
        self.size
            .is_none_or(|[low, high]| low <= pair.smallest_axis() && pair.largest_axis() <= high)
            && are_within(pair.aspects(), self.max_aspect)
            && are_within(pair.distances_from_origin(), self.max_offset)
            && self.max_angle.is_none_or(|most| are_within(pair.angles(), Some(most)))
    }

    /// The family's pairs that fit, or `None` if under 1% do.
    ///
    /// A pair of the wrong size is first scaled by a power of two,
    /// which keeps its gap and its contacts. An ellipse at too large an angle is first written
    /// with its axes a quarter or a half turn on, which is the same ellipse. The built-in
    /// families of ellipsoids draw their rotations within the limit.
    pub fn confine<Q: Query<Input: Confined>>(&self, family: &Family<Q>) -> Option<Family<Q>> {
        if *self == Self::default() {
            return Some(family.clone());
        }
        let within = |domain: Self| -> Family<Q> {
            let generate = family.generate.clone();
            Family::new(family.name(), family.version(), family.about(), move |draw| {
                draw.max_angle = domain.max_angle;
                domain.fit(generate(draw)?, draw)
            })
        };
        // No limit on angles rules a family out, since its axis-aligned half fits any.
        let sampled = within(Self { max_angle: None, ..*self });
        let fits = |half: u64| {
            let mut draws = (0..SAMPLES)
                .map(|sample| Draw::new(0, family.name(), family.version(), 2 * sample + half));
            draws
                .by_ref()
                .filter_map(|mut draw| (sampled.generate)(&mut draw))
                .nth(MIN_FITS - 1)
                .is_some()
        };
        (fits(0) && fits(1)).then(|| within(*self))
    }

    /// The families that fit, confined, and the names of those that do not.
    pub fn confine_all<Q: Query<Input: Confined>>(
        &self,
        families: &[Family<Q>],
    ) -> (Vec<Family<Q>>, Vec<String>) {
        let mut fitting = Vec::new();
        let mut unfit = Vec::new();
        for family in families {
            match self.confine(family) {
                Some(confined) => fitting.push(confined),
                None => unfit.push(family.name().to_owned()),
            }
        }
        (fitting, unfit)
    }

    fn fit<P: Confined>(&self, pair: P, draw: &mut Draw) -> Option<P> {
        let (minor, major) = (pair.smallest_axis(), pair.largest_axis());
        let pair = match self.size {
            Some([low, high]) if minor < low || major > high => {
                let shift = |to: f64, from: f64| libm::log2(to) - libm::log2(from);
                let least = shift(low, minor).ceil() as i32;
                let most = shift(high, major).floor() as i32;
                pair.times_power_of_two(draw.integer(least, most))?
            }
            _ => pair,
        };
        pair.narrowed(self.max_angle).filter(|pair| self.holds(pair))
    }
}

/// A pair that a [`Domain`] can confine.
pub trait Confined: ShapePair {
    /// The size of the angle by which each shape is turned, in radians.
    fn angles(&self) -> [f64; 2];

    /// The same two shapes, written with angles up to `most` where that can be done.
    fn narrowed(self, _most: Option<f64>) -> Option<Self> {
        Some(self)
    }
}

impl Confined for EllipsoidPair {
    fn angles(&self) -> [f64; 2] {
        [self.first, self.second].map(|ellipsoid| {
            let [w, x, y, z] = ellipsoid.quaternion();
            2.0 * libm::atan2(libm::hypot(libm::hypot(x, y), z), w.abs())
        })
    }
}

impl Confined for Pair {
    fn angles(&self) -> [f64; 2] {
        [self.first, self.second].map(|ellipse| angle(&ellipse).abs())
    }

    fn narrowed(self, most: Option<f64>) -> Option<Self> {
        Some(Self::new(narrowed(self.first, most)?, narrowed(self.second, most)?))
    }
}

/// The same ellipse, at the first of its four directions that is within the limit. A given angle is
/// left as it was typed.
fn narrowed(ellipse: Ellipse, most: Option<f64>) -> Option<Ellipse> {
    let is_beyond = |it: &Ellipse| most.is_some_and(|most| angle(it).abs() > most);
    if !is_beyond(&ellipse) || ellipse.given_angle().is_some() {
        return Some(ellipse);
    }
    let [x, y, a, b, ux, uy] = ellipse.numbers();
    // Unlike negation, subtracting from 0 makes no -0.
    let [back_x, back_y] = [0.0 - ux, 0.0 - uy];
    let others = [[a, b, back_x, back_y], [b, a, back_y, ux], [b, a, uy, back_x]];
    let others = others.map(|[a, b, ux, uy]| Ellipse::from_numbers([x, y, a, b, ux, uy]));
    others.into_iter().flatten().find(|other| !is_beyond(other))
}

/// The angle that a program is sent, to within its last bits.
fn angle(ellipse: &Ellipse) -> f64 {
    let [ux, uy] = ellipse.direction();
    ellipse.given_angle().unwrap_or_else(|| libm::atan2(uy, ux))
}
