//! Where a node's shapes are divided in two. Any choice gives the right pairs, so this is judged
//! from a sample.
//!
//! The cut goes across the direction in which the centres are most spread out, counted in sizes of
//! the shapes. For parallel needles that is across their width, however they lie.

use super::aligned_box::{greater, is_smaller, lesser};
use super::tree::{Item, Set};
use super::turned_box::{Frame, upright};
use crate::arithmetic::space::{dot, plus};
use crate::scene::body::Body;

const SAMPLES: usize = 8;
/// Where the samples are, in 2¹⁶ths of the items. They are uneven, so that they follow no lattice.
const PLACES: [u64; SAMPLES] = [3659, 9563, 19032, 28501, 34405, 43874, 53343, 59247];
/// A cut must leave more than one in this many on either side.
const LEAST_SHARE: usize = 8;

type Sample<const N: usize> = [Item<N>; SAMPLES];

/// The frame in which the needles of a node lie, if they have one. A node passes it on, so that
/// the round shapes among them are cut and boxed in the same way.
pub type Lie<const N: usize> = Option<Frame<N>>;

/// Reorders more than a leaf of `items`. It says where the second part starts, and gives how
/// they lie.
pub fn split<S: Body<N>, const N: usize>(
    set: &Set<S, N>,
    items: &mut [Item<N>],
    inherited: Lie<N>,
) -> (usize, Lie<N>) {
    let count = items.len();
    let sample = PLACES.map(|place| items[((place * count as u64) >> 16) as usize]);
    let (normal, lie) = normal_of_cut(set, &sample, inherited);
    let key = |item: &Item<N>| dot(normal, item.bounds.doubled_centre());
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
fn normal_of_cut<S: Body<N>, const N: usize>(
    set: &Set<S, N>,
    sample: &Sample<N>,
    inherited: Lie<N>,
) -> ([f64; N], Lie<N>) {
    let needle = sample.iter().find(|item| item.tag.is_needle());
    let mut lie = needle.map(|needle| set.turned_box(needle.tag).frame).or(inherited);
    let mut sizes = summed(sample.iter().map(|item| item.bounds.sides()));
    if let Some(frame) = &lie {
        let turned = set.turned_boxes(sample).map(|turned| turned.seen_along(frame));
        let turned_sizes = summed(turned.map(|bounds| bounds.sides()));
        if is_smaller(turned_sizes, sizes, 2.0) || needle.is_none() {
            sizes = turned_sizes;
        } else {
            lie = None;
        }
    }
    let normals = lie.unwrap_or_else(upright);
    let spreads: [f64; N] = std::array::from_fn(|axis| spread(sample, normals[axis]) / sizes[axis]);
    let widest =
        (1..N).fold(0, |widest, it| if spreads[it] > spreads[widest] { it } else { widest });
    (normals[widest], lie)
}

/// The sums are never 0, although far from the origin a box can round to a point.
#[inline(always)]
fn summed<const N: usize>(sizes: impl Iterator<Item = [f64; N]>) -> [f64; N] {
    sizes.fold([f64::MIN_POSITIVE; N], plus)
}

/// Twice the range of the centres along `normal`.
#[inline(always)]
fn spread<const N: usize>(sample: &Sample<N>, normal: [f64; N]) -> f64 {
    let keys = sample.iter().map(|item| dot(normal, item.bounds.doubled_centre()));
    let ends = (f64::INFINITY, f64::NEG_INFINITY);
    let (low, high) = keys.fold(ends, |(low, high), key| (lesser(low, key), greater(high, key)));
    high - low
}
