//! Simpler pairs near a given one.

use crate::family::Draw;
use crate::shape::ShapePair;
use crate::study::hunt::digits::{self, to_digits};

/// Roughly the effort of reading the pair:
/// digits, sizes, signs, rotation, and a first centre off the origin.
pub fn complexity<P: ShapePair>(pair: &P) -> f64 {
    let both = pair.both();
    let both = [both[0].as_ref(), both[1].as_ref()];
    let turned = both.iter().filter(|shape| shape[2 * P::DIMENSION..] != *P::UNTURNED).count();
    let off_origin =
        both[0][..P::DIMENSION].iter().filter(|&&coordinate| coordinate != 0.0).count();
    both.into_iter().flatten().map(|&it| digits::complexity(it)).sum::<f64>()
        + 10.0 * (turned + off_origin) as f64
}

/// A random pair of small integers, in the place of `pair`.
pub fn small_integers<P: ShapePair>(pair: &P, draw: &mut Draw) -> Option<P> {
    let limit = draw.pick([4, 9, 19]);
    let is_turned = draw.is_rotated();
    let mut integer = |low: i32, high: i32| f64::from(draw.integer(low, high));
    // The first centre is the origin.
    let mut reach = 0;
    pair.changed(|numbers| {
        let (lengths, turn) = numbers.split_at_mut(2 * P::DIMENSION);
        turn.copy_from_slice(P::UNTURNED);
        for (place, part) in turn.iter_mut().enumerate().filter(|_| is_turned) {
            *part = integer(if place == 0 { 1 } else { -4 }, 4);
        }
        for (place, length) in lengths.iter_mut().enumerate() {
            *length = if place < P::DIMENSION { integer(0, reach) } else { integer(1, limit) };
        }
        reach = limit;
    })
}

/// `change` is told whether a length is a semi-axis.
fn with_lengths<P: ShapePair>(pair: &P, change: impl Fn(f64, bool) -> f64) -> Option<P> {
    pair.changed(|numbers| {
        for (place, length) in numbers[..2 * P::DIMENSION].iter_mut().enumerate() {
            *length = change(*length, place >= P::DIMENSION) + 0.0;
        }
    })
}

/// Pairs near `pair` that may be simpler: changes to both shapes first, then to one number.
/// `frames` are the same pair seen from the first shape, or nearly the same.
pub fn simplifications<P: ShapePair>(pair: &P, frames: &[[P::Numbers; 2]]) -> Vec<P> {
    let frames = Vec::from_iter(frames.iter().filter_map(|&frame| pair.with_both(frame)));
    let frames = [&[*pair], &frames[..]].concat();
    let mut candidates = frames.clone();
    let largest = pair.offset().fold(pair.largest_axis(), |largest, it| it.abs().max(largest));
    for frame in &frames {
        candidates
            .extend(with_lengths(frame, |length, _| libm::scalbn(length, -libm::ilogb(largest))));
        for size in (1..20).chain([50, 100, 1000, 10_000]).map(f64::from) {
            candidates.extend(with_lengths(frame, |length, is_axis| {
                (length / largest * size).round().max(if is_axis { 1.0 } else { f64::MIN })
            }));
        }
        candidates.extend((1..17).filter_map(|digits| {
            frame.changed(|numbers| numbers.iter_mut().for_each(|it| *it = to_digits(*it, digits)))
        }));
    }
    for (side, numbers) in pair.both().into_iter().enumerate() {
        let with = |change: &dyn Fn(&mut [f64])| {
            let mut both = pair.both();
            change(both[side].as_mut());
            pair.with_both(both)
        };
        let turn = &numbers.as_ref()[2 * P::DIMENSION..];
        let longest = turn.iter().fold(0.0, |longest, part| part.abs().max(longest));
        for size in [1.0, 2.0, 3.0, 4.0, 10.0, 100.0] {
            candidates.extend(with(&|numbers| {
                for part in &mut numbers[2 * P::DIMENSION..] {
                    *part = (*part / longest * size * turn[0].signum()).round() + 0.0;
                }
            }));
        }
        for (place, &number) in numbers.as_ref().iter().enumerate() {
            let values = digits::simplifications(number);
            candidates.extend(values.filter_map(|value| with(&|numbers| numbers[place] = value)));
        }
    }
    candidates
}
