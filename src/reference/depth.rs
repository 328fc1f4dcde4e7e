//! The overlap or the clearance, in the pair's own units.

use rug::Float;

use super::conic::ConicPair;
use super::gap::Peak;
use super::precision::exponent;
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

/// Finds that move.
///
/// Along a unit normal n they overlap by reach1(n) + reach2(n) - r . n, and the answer is the size of
/// the least such overlap. Every dip between two starting normals is bisected to its bottom.
pub fn depth(pair: &Pair, conics: &ConicPair, peak: Option<&Peak>) -> Depth {
    let ellipses = [&pair.first, &pair.second];
    let spread = libm::ilogb(pair.first.major().max(pair.second.major()))
        - libm::ilogb(pair.first.minor().min(pair.second.minor()));
    let smallness = peak.map_or(0, |peak| (-exponent(&peak.gap)).max(0));
    // The overlap is this many bits smaller than its terms, and a dip's bottom is flat to second order.
    let halvings = 32 + spread as u32 + smallness as u32 / 2;
    let precision = 2 * halvings + 32;
    let float = |value: f64| Float::with_val(precision, value);
    let offset = conics.offset.each_ref().map(|length| Float::with_val(precision, length) << conics.unit);

    let overlap_and_slope = |angle: &Float| {
        let (sin, cos) = angle.clone().sin_cos(float(0.0));
        let mut overlap = -(cos.clone() * &offset[0] + sin.clone() * &offset[1]);
        let mut slope = sin.clone() * &offset[0] - cos.clone() * &offset[1];
        let normal = [cos, sin];
        for ellipse in ellipses {
            let reach = Reach::new(ellipse, &normal);
            slope -= reach.turning(ellipse);
            overlap += reach.length;
        }
        (overlap, slope)
    };

    let turn = float(-1.0).acos() << 1u32;
    let mut angles: Vec<Float> = (0..SPREAD_NORMALS).map(|step| turn.clone() * step / SPREAD_NORMALS).collect();
    for [ux, uy] in ellipses.map(|ellipse| ellipse.direction()) {
        angles.extend((0..4u32).map(|quarter| float(uy).atan2(&float(ux)) + turn.clone() * quarter / 4u32));
    }
    angles
        .extend(peak.map(|peak| contact_normal(conics, &peak.t)).map(|[x, y]| Float::with_val(precision, y).atan2(&x)));
    let mut angles: Vec<Float> = angles.into_iter().map(|angle| angle.remainder(&turn)).collect();
    angles.sort_by(Float::total_cmp);
    angles.push(angles[0].clone() + &turn);

    let samples: Vec<_> = angles.iter().map(overlap_and_slope).collect();
    let (mut least, mut at) = (float(f64::INFINITY), float(0.0));
    let mut keep_least = |overlap: &Float, angle: &Float| {
        if *overlap < least {
            (least, at) = (overlap.clone(), angle.clone());
        }
    };
    samples.iter().zip(&angles).for_each(|((overlap, _), angle)| keep_least(overlap, angle));
    for (ends, samples) in angles.windows(2).zip(samples.windows(2)) {
        if samples[0].1 > 0 || samples[1].1 < 0 {
            continue;
        }
        let (mut low, mut high) = (ends[0].clone(), ends[1].clone());
        for _ in 0..halvings {
            let middle = (low.clone() + &high) >> 1u32;
            let (overlap, slope) = overlap_and_slope(&middle);
            keep_least(&overlap, &middle);
            *(if slope < 0 { &mut low } else { &mut high }) = middle;
        }
    }
    Depth { length: least.abs().to_f64(), normal: [at.clone().cos().to_f64(), at.sin().to_f64()] }
}
