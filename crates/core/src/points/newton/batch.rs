//! Runs a measure on one pair or on many: the filter, the Newton stage, and then the later stages.

use alloc::vec;
use alloc::vec::Vec;

use super::lane_pair::{Given, LanePair};
use crate::arithmetic::dispatch::ALWAYS_FUSED;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
use crate::arithmetic::lanes::Four;
use crate::arithmetic::lanes::{FloatLanes, LANES, One};
use crate::collide::LengthMismatch;
use crate::collide::filter::Estimate;
use crate::points::ordered_pair::OrderedPair;
use crate::shape::Ellipse;

/// The pairs that the filter takes before those that it left are measured.
const BLOCK: usize = 64;

/// What the Newton stage finds in each lane.
pub trait NewtonMeasure {
    type Answer: Copy;

    /// The answer for ellipses that are apart.
    const APART: Self::Answer;

    fn of<L: FloatLanes>(pair: &LanePair<L>) -> Self;
    /// The answer in one lane, unless the stage declined it.
    fn answer(&self, lane: usize) -> Option<Self::Answer>;
    fn by_later_stages(pair: &OrderedPair) -> Self::Answer;
}

/// The answer for one pair.
#[inline(always)]
pub fn measure_one<M: NewtonMeasure>(first: &Ellipse, second: &Ellipse) -> M::Answer {
    let mut found = M::APART;
    if !Estimate::of(first, second).is_separate() {
        measure_group::<M>(&[[first, second]], |_, answer| found = answer);
    }
    found
}

/// What `part` takes from the answer for each `firsts[i]` and `seconds[i]`.
#[inline(always)]
pub fn measure_slices<M: NewtonMeasure, T: Clone>(
    firsts: &[Ellipse],
    seconds: &[Ellipse],
    part: impl Fn(M::Answer) -> T,
) -> Result<Vec<T>, LengthMismatch> {
    LengthMismatch::check(firsts, seconds)?;
    let mut answers = vec![part(M::APART); firsts.len()];
    let pair = |place: usize| [&firsts[place], &seconds[place]];
    measure_many::<M>(firsts.len(), pair, |place, answer| answers[place] = part(answer));
    Ok(answers)
}

/// Gives `keep` the answer for each place under `count`, unless the filter proves its `pair` apart.
#[inline(always)]
pub fn measure_many<'a, M: NewtonMeasure>(
    count: usize,
    pair: impl Fn(usize) -> [&'a Ellipse; 2],
    mut keep: impl FnMut(usize, M::Answer),
) {
    for start in (0..count).step_by(BLOCK) {
        // Counted, so that no branch depends on the verdict.
        let mut places = [0; BLOCK];
        let mut left = 0;
        for place in start..count.min(start + BLOCK) {
            let [first, second] = pair(place);
            places[left] = place;
            left += usize::from(!Estimate::of(first, second).is_separate());
        }
        for places in places[..left].chunks(LANES) {
            let pairs: [_; LANES] =
                core::array::from_fn(|lane| pair(places[lane.min(places.len() - 1)]));
            measure_group::<M>(&pairs[..places.len()], |lane, answer| keep(places[lane], answer));
        }
    }
}

/// Measures from one to four pairs.
#[inline(always)]
fn measure_group<M: NewtonMeasure>(
    pairs: &[[&Ellipse; 2]],
    mut keep: impl FnMut(usize, M::Answer),
) {
    let together = in_four_lanes::<M>(pairs);
    for (lane, &[first, second]) in pairs.iter().enumerate() {
        let answer = match &together {
            Some(found) => found.answer(lane),
            None => in_one_lane::<M, ALWAYS_FUSED>(first, second).answer(0),
        };
        let by_later_stages = || M::by_later_stages(&OrderedPair::new(first, second, None));
        keep(lane, answer.unwrap_or_else(by_later_stages));
    }
}

#[inline(always)]
fn given(ellipse: &Ellipse) -> Given<f64> {
    [[ellipse.x(), ellipse.y()], [ellipse.a(), ellipse.b()], ellipse.direction()]
}

/// The Newton stage on one pair, with fused multiply-add or without.
#[inline(never)]
pub fn in_one_lane<M: NewtonMeasure, const FUSED: bool>(first: &Ellipse, second: &Ellipse) -> M {
    let load = |ellipse| given(ellipse).map(|fields| fields.map(One::<FUSED>));
    M::of(&LanePair::new(load(first), load(second)))
}

/// The Newton stage on one to four pairs, if the processor has the instructions. A lane that is
/// left over repeats the last pair.
#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[inline(never)]
pub fn in_four_lanes<M: NewtonMeasure>(pairs: &[[&Ellipse; 2]]) -> Option<M> {
    #[inline(always)]
    fn load(simd: pulp::x86::V3, [a, b, c, d]: [&Ellipse; LANES]) -> Given<Four> {
        let [a, b, c, d] = [given(a), given(b), given(c), given(d)];
        [
            Four::transposed(simd, [a[0], b[0], c[0], d[0]]),
            Four::transposed(simd, [a[1], b[1], c[1], d[1]]),
            Four::transposed(simd, [a[2], b[2], c[2], d[2]]),
        ]
    }

    let simd = pulp::x86::V3::try_new()?;
    let last = pairs.last()?;
    let side = |side: usize| core::array::from_fn(|lane| pairs.get(lane).unwrap_or(last)[side]);
    let [firsts, seconds] = [side(0), side(1)];
    Some(crate::arithmetic::dispatch::vectorized(
        simd,
        #[inline(always)]
        || M::of(&LanePair::new(load(simd, firsts), load(simd, seconds))),
    ))
}

#[cfg(not(all(feature = "std", target_arch = "x86_64")))]
#[inline(always)]
pub fn in_four_lanes<M: NewtonMeasure>(_: &[[&Ellipse; 2]]) -> Option<M> {
    None
}
