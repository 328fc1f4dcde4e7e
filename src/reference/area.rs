//! The area that two ellipses share.

use rug::Float;
use rug::float::Constant;

use super::angle::angle;
use super::conic::ConicPair;
use super::error::ReferenceError;
use super::points::CommonPoints;
use super::precision::{FIRST_BITS, exponent, first_proven, round};
use crate::shape::{Ellipse, Pair};

/// How much two ellipses overlap.
/// Both numbers are within an ulp, and the same for the swapped pair.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[non_exhaustive]
pub struct Overlap {
    /// The shared area; infinite if it is beyond f64.
    pub area: f64,
    /// The shared area over the area of the union.
    pub iou: f64,
}

fn area_of(ellipse: &Ellipse) -> Float {
    Float::with_val(FIRST_BITS, Constant::Pi)
        * (Float::with_val(FIRST_BITS, ellipse.a()) * ellipse.b())
}

fn overlap(pair: &Pair, shared: &Float) -> Overlap {
    let union = area_of(&pair.first) + area_of(&pair.second) - shared;
    Overlap { area: round(shared), iou: round(&(shared / union)) }
}

/// The overlap of a pair in which one ellipse holds the other.
pub fn nested(pair: &Pair) -> Overlap {
    overlap(pair, &area_of(&pair.first).min(&area_of(&pair.second)))
}

/// The overlap of a crossing pair:
/// the polygon of the crossings, and on each side the lesser segment. The area's relative error is
/// proven to be under 2^-`proven_bits`.
///
/// With L the largest semi-axis and δ a bound on the points' error and on the rounding of lengths,
/// a corner is within 2 δ / (minor axis) in the frame where an ellipse is the unit circle. An arc
/// is then within 16 δ / (minor axis) and its sine within 5, so a segment is within 11 L δ. The
/// polygon is within 10 L δ. The bound used is 128 L δ.
pub fn crossing(
    pair: &Pair,
    conics: &ConicPair,
    common: &CommonPoints,
    gap: f64,
    proven_bits: i64,
) -> Result<Overlap, ReferenceError> {
    let largest = i64::from(libm::ilogb(pair.first.major().max(pair.second.major()))) + 1;
    let smallest = i64::from(libm::ilogb(pair.first.minor().min(pair.second.minor())));
    // A sliver's area goes as the gap to the power 1.5. Knowing that only saves a hopeless attempt.
    let [one, other] =
        [&pair.first, &pair.second].map(|it| libm::ilogb(it.a()) + libm::ilogb(it.b()));
    let generous_guess = i64::from(one.min(other) + 3 * libm::ilogb(gap) / 2 + 6);
    let shared = first_proven("the area", |precision| {
        let points = common.enclosed(conics, precision)?;
        let crossings = || points.iter().filter(|(_, multiplicity)| multiplicity % 2 == 1);
        let errors = crossings().flat_map(|(point, _)| point).map(|coordinate| coordinate.error);
        let error = errors.max()?.max(largest + 6 - i64::from(precision)) + 1;
        let least_area = largest + error + 7 + proven_bits;
        if precision == FIRST_BITS && generous_guess <= least_area {
            return None;
        }
        let origin = [pair.first.x(), pair.first.y()];
        let places: Vec<Vector> = crossings()
            .map(|(point, _)| [0, 1].map(|i| point[i].value.clone() - origin[i]))
            .collect();
        let offset = conics
            .offset
            .each_ref()
            .map(|length| Float::with_val(precision, length) << conics.unit);
        let from_second = places.iter().map(|at| [0, 1].map(|i| at[i].clone() - &offset[i]));
        let outlines = [
            Outline::new(&pair.first, places.iter().cloned(), precision),
            Outline::new(&pair.second, from_second, precision),
        ];
        let area = area_around(&places, &outlines, error - smallest + 5)?;
        (least_area < exponent(&area)).then_some(area)
    })?;
    Ok(overlap(pair, &shared))
}

type Vector = [Float; 2];

fn dot([x, y]: &Vector, [other_x, other_y]: &Vector) -> Float {
    x.clone() * other_x + y.clone() * other_y
}

fn cross([x, y]: &Vector, [other_x, other_y]: &Vector) -> Float {
    x.clone() * other_y - y.clone() * other_x
}

/// The corners on one outline, in the frame where it is the unit circle.
struct Outline {
    corners: Vec<Vector>,
    /// Each one's angle from the first, counter-clockwise.
    angles: Vec<Float>,
    /// a b, by which that frame divides an area.
    axes_product: Float,
}

impl Outline {
    /// The `places` are measured from the ellipse's centre.
    fn new(ellipse: &Ellipse, places: impl Iterator<Item = Vector>, precision: u32) -> Self {
        let float = |value: f64| Float::with_val(precision, value);
        let direction = ellipse.direction().map(float);
        let length = dot(&direction, &direction).sqrt();
        let [a, b] = [ellipse.a(), ellipse.b()].map(float);
        let [along, across] = [length.clone() * &a, length * &b];
        let corners: Vec<Vector> = places
            .map(|at| [dot(&direction, &at) / &along, cross(&direction, &at) / &across])
            .collect();
        let from_first = |corner| angle([dot(&corners[0], corner), cross(&corners[0], corner)]);
        let angles = [float(0.0)].into_iter().chain(corners.iter().skip(1).map(from_first));
        Self { angles: angles.collect(), corners, axes_product: a * b }
    }

    /// Twice the segment from one corner to another. `None` if its arc is within 2^`angle_error` of
    /// 0 or of a full turn, for then the corners' order is unproven.
    fn doubled_segment(&self, [from, to]: [usize; 2], angle_error: i64) -> Option<Float> {
        let mut arc = self.angles[to].clone() - &self.angles[from];
        let turn = Float::with_val(arc.prec(), Constant::Pi) << 1u32;
        if arc.is_sign_negative() {
            arc += &turn;
        }
        let is_clear = exponent(&arc) > angle_error && exponent(&(turn - &arc)) > angle_error;
        is_clear.then(|| (arc - cross(&self.corners[from], &self.corners[to])) * &self.axes_product)
    }
}

fn area_around(places: &[Vector], outlines: &[Outline; 2], angle_error: i64) -> Option<Float> {
    let mut order: Vec<usize> = (0..places.len()).collect();
    order.sort_by(|&one, &other| outlines[0].angles[one].total_cmp(&outlines[0].angles[other]));
    let mut twice = Float::new(places.first()?[0].prec());
    for (&from, &to) in order.iter().zip(order.iter().cycle().skip(1)) {
        let [one, other] =
            outlines.each_ref().map(|it| it.doubled_segment([from, to], angle_error));
        twice += one?.min(&other?);
        twice += cross(&places[from], &places[to]);
    }
    Some(twice >> 1u32)
}
