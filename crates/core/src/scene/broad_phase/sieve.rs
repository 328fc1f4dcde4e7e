//! Drops the pairs that a quick test proves apart, while their shapes are in the cache.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::packing::{Candidate, Packing};
use super::tree::{Set, Tag};
use super::turned_box::TurnedBox;
use crate::scene::body::Body;

/// Testing this many pairs costs as much of the budget as keeping one. So a batch is bounded in
/// time as well as in memory.
const TESTS_PER_COST: usize = 16;

/// Two shapes whose boxes meet.
pub type Tags = [Tag; 2];

/// The candidates of one batch, which all threads add to.
pub struct Harvest<const N: usize> {
    pub packing: Packing<N>,
    pub codes: Mutex<Vec<u64>>,
    pub cost: AtomicUsize,
    pub budget: usize,
}

impl<const N: usize> Harvest<N> {
    #[inline(always)]
    pub fn is_over_budget(&self) -> bool {
        self.cost.load(Relaxed) > self.budget
    }
}

/// What is done about the two orders in which a pair can be named.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// There are two sets, so a pair has only one.
    AsFound,
    /// Each pair is found in both orders, and the one that starts with the earlier shape is kept.
    KeepEarlier,
    /// Each pair is found once, and is turned round if it starts with the later shape.
    MakeEarlier,
}

/// The sieve for the pairs that are found at one `shift`.
pub struct Sieve<'a, S, const N: usize> {
    pub sets: [Set<'a, S, N>; 2],
    pub shift: [i64; N],
    pub order: Order,
    pub harvest: &'a Harvest<N>,
}

impl<S: Body<N>, const N: usize> Sieve<'_, S, N> {
    #[inline(always)]
    pub fn is_over_budget(&self) -> bool {
        self.harvest.is_over_budget()
    }

    /// Whether a box of the first set is proven apart from one of the second, once that is shifted.
    #[inline]
    pub fn are_apart(&self, first: TurnedBox<N>, second: TurnedBox<N>) -> bool {
        first.is_apart_from(&second.moved(self.moved_by()))
    }

    /// The shift as a length along each axis, rounded.
    #[inline(always)]
    pub fn moved_by(&self) -> [f64; N] {
        self.sets[0].placement.length_of(self.shift)
    }

    /// The shapes lie all over memory. Read in a loop of their own, they arrive side by side.
    fn fetch(&self, pairs: &[Tags]) {
        let mut bits = 0;
        for tags in pairs {
            for (set, tag) in self.sets.iter().zip(tags) {
                bits ^= set.shapes[tag.index()].fetch();
            }
        }
        std::hint::black_box(bits);
    }

    pub fn sift(&self, pairs: &[Tags]) {
        let [firsts, seconds] = self.sets;
        let placement = firsts.placement;
        self.fetch(pairs);
        let mut codes = vec![0; pairs.len()];
        let mut count = 0;
        for &[one, other] in pairs {
            let is_earlier = (other.index(), self.shift) > (one.index(), [0; N]);
            if self.order == Order::KeepEarlier && !is_earlier
                || (one.is_needle() | other.is_needle())
                    && self.are_apart(firsts.turned_box(one), seconds.turned_box(other))
            {
                continue;
            }
            let [first, second] = [&firsts.shapes[one.index()], &seconds.shapes[other.index()]];
            let (mut is_separate, mut is_crossing) = (false, false);
            if placement.wants_only_collisions
                && placement.steps(first, second, self.shift) == [0; N]
            {
                (is_separate, is_crossing) = S::filtered(first, second);
            }
            // Chosen and counted with no branch, since neither can be predicted.
            let is_turned = (self.order == Order::MakeEarlier) & (other.index() < one.index());
            let [first, second] = std::hint::select_unpredictable(
                is_turned,
                [other.index(), one.index()],
                [one.index(), other.index()],
            );
            let shift = self.shift.map(|periods| periods * (1 - 2 * i64::from(is_turned)));
            codes[count] =
                self.harvest.packing.pack(Candidate { first, second, shift, is_crossing });
            count += usize::from(!is_separate);
        }
        self.harvest.cost.fetch_add(count + pairs.len() / TESTS_PER_COST, Relaxed);
        let mut all = self.harvest.codes.lock().unwrap_or_else(PoisonError::into_inner);
        all.extend_from_slice(&codes[..count]);
    }
}
