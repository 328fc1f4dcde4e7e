//! The overlap or the clearance, in the pair's own units.

use rug::Float;

use super::bearing::{MAX_RADIANS_PER_UNIT, TURN, bearing_of, normal_at, unit};
use super::conic::ConicPair;
use super::gap::{Peak, touching_peak};
use super::precision::{PROVEN_BITS, exponent, round_nonzero};
use super::sensitivity::{Reach, contact_normal};
use crate::shape::Pair;

/// Evenly spread normals that the search starts from, beside the axes and the contact normal.
const SPREAD_NORMALS: u32 = 48;

/// The shortest move that makes two ellipses touch from outside.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Depth {
    /// Its length: the overlap or the clearance.
    pub length: f64,
    /// The unit normal that it runs along, pointing from the first ellipse to the second.
    pub normal: [f64; 2],
}

/// How many bits the largest semi-axis has over the smallest.
pub fn spread(Pair { first, second }: &Pair) -> u32 {
    libm::ilogb(first.major().max(second.major()))
        .abs_diff(libm::ilogb(first.minor().min(second.minor())))
}

/// No move, along the common normal of a pair that touches from outside.
pub fn at_contact(pair: &Pair, conics: &ConicPair) -> Depth {
    // The normal's two terms can cancel by an aspect squared.
    let t = Float::with_val(128 + 2 * spread(pair), touching_peak(conics));
    Depth { length: 0.0, normal: unit(contact_normal(conics, &t)).map(|part| part.to_f64()) }
}

/// Finds that move, for a pair that does not touch from outside.
///
/// Along a unit normal n they overlap by reach1(n) + reach2(n) - r . n, and the answer is the size
/// of the least such overlap. Every dip between two starting normals is searched for its bottom.
pub fn depth(pair: &Pair, conics: &ConicPair, peak: Option<&Peak>) -> Depth {
    let least = Search::new(pair, conics, peak).run();
    Depth {
        length: round_nonzero(&least.overlap.abs()),
        normal: normal_at(&least.bearing).map(|part| part.to_f64()),
    }
}

/// The overlap along the normal at a bearing, and its change per radian there.
#[derive(Clone)]
struct Probe {
    bearing: Float,
    overlap: Float,
    slope: Float,
}

impl Probe {
    /// A value that the overlap stays above within `angle` radians of this normal.
    ///
    /// The support points found here give an overlap of f cos δ + f' sin δ along the normal turned
    /// by δ, and that normal's own support points give no less.
    fn floor(&self, angle: &Float) -> Float {
        let fall = (self.overlap.clone().abs() * angle / 2u32 + self.slope.clone().abs()) * angle;
        &self.overlap - fall
    }
}

struct Search<'a> {
    pair: &'a Pair,
    offset: [Float; 2],
    contact_normal: Option<[Float; 2]>,
    /// No dip needs to be narrowed by more than this many halvings.
    halvings: u32,
    precision: u32,
}

impl<'a> Search<'a> {
    fn new(pair: &'a Pair, conics: &ConicPair, peak: Option<&Peak>) -> Self {
        let smallness = peak.map_or(0, |peak| (-exponent(&peak.gap)).max(0));
        // The overlap is this many bits smaller than its terms, and a dip's bottom
        // is flat to second order.
        let halvings = 32 + spread(pair) + smallness as u32 / 2;
        let precision = 2 * halvings + 32;
        Self {
            pair,
            offset: conics
                .offset
                .each_ref()
                .map(|length| Float::with_val(precision, length) << conics.unit),
            contact_normal: peak.map(|peak| contact_normal(conics, &peak.t)),
            halvings,
            precision,
        }
    }

    /// The probe with the least overlap.
    fn run(&self) -> Probe {
        let starts: Vec<Probe> =
            self.starting_bearings().into_iter().map(|bearing| self.probe(bearing)).collect();
        let mut least = starts[0].clone();
        starts.iter().for_each(|start| keep_least(&mut least, start));
        for (low, high) in starts.iter().zip(&starts[1..]) {
            // Concentric circles overlap equally in every direction.
            let is_level = low.slope == 0 && high.slope == 0;
            if low.slope <= 0 && high.slope >= 0 && !is_level {
                self.descend(low.clone(), high.clone(), &mut least);
            }
        }
        least
    }

    /// Ascending, and ending a whole turn after the first.
    fn starting_bearings(&self) -> Vec<Float> {
        let float = |value: f64| Float::with_val(self.precision, value);
        let mut bearings: Vec<Float> =
            (0..SPREAD_NORMALS).map(|step| float(TURN) * step / SPREAD_NORMALS).collect();
        for [ux, uy] in [self.pair.first.direction(), self.pair.second.direction()] {
            bearings.extend(
                [[ux, uy], [-uy, ux], [-ux, -uy], [uy, -ux]]
                    .map(|axis| bearing_of(axis.map(float))),
            );
        }
        let widened = |normal: &[Float; 2]| {
            normal.each_ref().map(|part| Float::with_val(self.precision, part))
        };
        bearings.extend(self.contact_normal.as_ref().map(widened).map(bearing_of));
        bearings.sort_by(Float::total_cmp);
        bearings.push(float(TURN));
        bearings
    }

    fn probe(&self, bearing: Float) -> Probe {
        let [rx, ry] = &self.offset;
        let normal @ [nx, ny] = &normal_at(&bearing);
        let mut overlap = -(nx.clone() * rx + ny.clone() * ry);
        let mut slope = ny.clone() * rx - nx.clone() * ry;
        for ellipse in [&self.pair.first, &self.pair.second] {
            let reach = Reach::new(ellipse, normal);
            slope -= reach.turning(ellipse);
            overlap += reach.length;
        }
        Probe { bearing, overlap, slope }
    }

    /// Narrows a dip until nothing in it can be visibly under `least`.
    ///
    /// A needle's dip can lie thousands of halvings from one end. So after a
    /// halving, the probes close in on the end that stayed by a quarter, a
    /// sixteenth and so on, until one passes the bottom.
    fn descend(&self, mut low: Probe, mut high: Probe, least: &mut Probe) {
        let mut is_nearer_low = true;
        let mut leap_bits = 1u32;
        // Of any two probes in a row, one at least halves the dip.
        for _ in 0..2 * self.halvings {
            let width = high.bearing.clone() - &low.bearing;
            let angle = width.clone() * MAX_RADIANS_PER_UNIT;
            let visibly_less = &least.overlap - (least.overlap.clone().abs() >> PROVEN_BITS as u32);
            let is_settled = low.floor(&angle).max(&high.floor(&angle)) >= visibly_less;
            if is_settled || exponent(&angle) < -2 - i64::from(self.halvings) {
                return;
            }
            let step = width >> leap_bits;
            let probe =
                self.probe(if is_nearer_low { &low.bearing + step } else { &high.bearing - step });
            keep_least(least, &probe);
            let low_stays = probe.slope >= 0;
            let has_passed = leap_bits > 1 && low_stays != is_nearer_low;
            leap_bits = if has_passed { 1 } else { 2 * leap_bits };
            is_nearer_low = low_stays;
            *(if low_stays { &mut high } else { &mut low }) = probe;
        }
    }
}

fn keep_least(least: &mut Probe, probe: &Probe) {
    if probe.overlap < least.overlap {
        least.clone_from(probe);
    }
}
