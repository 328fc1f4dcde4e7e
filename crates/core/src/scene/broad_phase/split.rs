//! Where a node's ellipses are divided in two. Any choice gives the right pairs, so this is judged
//! from a sample.
//!
//! The cut goes across the direction in which the centres are most spread out, counted in sizes of
//! the ellipses. For parallel needles that is across their width, however they lie.

use super::aligned_box::{greater, lesser};
use super::tree::{Item, Set};
use crate::arithmetic::vector_f64::VectorF64;

const SAMPLES: usize = 8;
/// Where the samples are, in 2¹⁶ths of the items. They are uneven, so that they follow no lattice.
const PLACES: [u64; SAMPLES] = [3659, 9563, 19032, 28501, 34405, 43874, 53343, 59247];
/// A cut must leave more than one in this many on either side.
const LEAST_SHARE: usize = 8;

type Sample = [Item; SAMPLES];

/// The direction in which the needles of a node lie, if they have one. A node passes it on, so that
/// the round ellipses among them are cut and boxed in the same way.
pub type Lie = Option<VectorF64>;

/// Reorders more than a leaf of `items`. It says where the second part starts, and gives how
/// they lie.
pub fn split(set: &Set, items: &mut [Item], inherited: Lie) -> (usize, Lie) {
    let count = items.len();
    let sample = PLACES.map(|place| items[((place * count as u64) >> 16) as usize]);
    let (normal, lie) = normal_of_cut(set, &sample, inherited);
    let key = |item: &Item| normal.dot(item.bounds.doubled_centre().into());
    let threshold = sample.iter().map(key).sum::<f64>() / SAMPLES as f64;

    // Lomuto's partition, counted so that no branch depends on the key.
    let mut below = 0;
    #[expect(clippy::manual_swap, reason = "`swap` goes through the stack, which stalls the loop")]
    for place in 0..count {
        let item = items[place];
        items[place] = items[below];
        items[below] = item;
        below += usize::from(key(&item) < threshold);
    }
    if below.min(count - below) > count / LEAST_SHARE {
        return (below, lie);
    }
    items.select_nth_unstable_by(count / 2, |one, other| key(one).total_cmp(&key(other)));
    (count / 2, lie)
}

#[inline(always)]
fn normal_of_cut(set: &Set, sample: &Sample, inherited: Lie) -> (VectorF64, Lie) {
    let needle = sample.iter().find(|item| item.tag.is_needle());
    let mut lie = needle.map(|needle| set.turned_box(needle.tag).axis).or(inherited);
    let mut sizes = summed(sample.iter().map(|item| item.bounds.sides()));
    if let Some(along) = lie {
        let turned = set.turned_boxes(sample).map(|turned| turned.seen_along(along));
        let turned_sizes = summed(turned.map(|bounds| bounds.sides()));
        let is_tighter = 2.0 * turned_sizes[1] * (turned_sizes[0] / sizes[0]) < sizes[1];
        if is_tighter || needle.is_none() {
            sizes = turned_sizes;
        } else {
            lie = None;
        }
    }
    let axis = lie.unwrap_or(VectorF64 { x: 1.0, y: 0.0 });
    let normals = [axis, axis.perpendicular()];
    let [along, across] = [0, 1].map(|side| spread(sample, normals[side]) / sizes[side]);
    (normals[usize::from(across > along)], lie)
}

/// The sums are never 0, although far from the origin a box can round to a point.
#[inline(always)]
fn summed(sizes: impl Iterator<Item = [f64; 2]>) -> [f64; 2] {
    sizes.fold([f64::MIN_POSITIVE; 2], |[x, y], [width, height]| [x + width, y + height])
}

/// Twice the range of the centres along `normal`.
#[inline(always)]
fn spread(sample: &Sample, normal: VectorF64) -> f64 {
    let keys = sample.iter().map(|item| normal.dot(item.bounds.doubled_centre().into()));
    let ends = (f64::INFINITY, f64::NEG_INFINITY);
    let (low, high) = keys.fold(ends, |(low, high), key| (lesser(low, key), greater(high, key)));
    high - low
}
