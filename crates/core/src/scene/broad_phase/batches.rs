//! A scene's candidates in the file's order, in bounded memory.
//!
//! The trees give them in no order, so they are all held and then sorted. If there are too many for
//! that, the first shapes are searched a *run* at a time.

use std::ops::Range;
use std::sync::PoisonError;

use super::join::Join;
use super::packing::Packing;
use super::placement::Placement;
use super::sieve::{Harvest, Order, Sieve};
use super::tree::{GRAIN, Set, Tree};
use crate::scene::body::Body;
use crate::scene::threads::Threads;

/// A batch holds about this many candidates for each shape, at 8 bytes each,
const BUDGET_EACH: usize = 8;
/// or this many if that is more, unless one shape alone has more.
const LEAST_BUDGET: usize = 1 << 19;

/// The search for the pairs whose boxes meet.
pub struct BroadPhase<'a, S, const N: usize> {
    /// `None` if the pairs are those within one set.
    firsts: Option<Set<'a, S, N>>,
    seconds: Tree<'a, S, N>,
}

/// The candidates of a run, in order.
pub struct Batch<const N: usize> {
    pub codes: Vec<u64>,
    pub packing: Packing<N>,
    /// How much of the budget they took.
    pub cost: usize,
}

impl<'a, S: Body<N>, const N: usize> BroadPhase<'a, S, N> {
    /// The pairs among `firsts`, or else those of one of them and one of `seconds`.
    /// The `placement` must be able to wrap them all.
    pub fn new(
        firsts: &'a [S],
        seconds: Option<&'a [S]>,
        placement: Placement<N>,
        threads: Threads,
    ) -> Self {
        let set = Set { shapes: seconds.unwrap_or(firsts), placement, threads };
        Self {
            firsts: seconds.map(|_| Set { shapes: firsts, ..set }),
            seconds: Tree::new(set, 0..set.shapes.len()),
        }
    }

    pub fn batches(&self) -> impl Iterator<Item = Batch<N>> {
        let shapes = self.first_set().shapes.len().max(self.seconds.items.len());
        self.batches_within(LEAST_BUDGET.max(BUDGET_EACH * shapes))
    }

    fn first_set(&self) -> Set<'a, S, N> {
        self.firsts.unwrap_or(self.seconds.set)
    }

    /// The first run is the whole set. After that, a run's length follows the cost of the last one.
    pub(super) fn batches_within(&self, budget: usize) -> impl Iterator<Item = Batch<N>> {
        let total = if self.seconds.items.is_empty() { 0 } else { self.first_set().shapes.len() };
        let mut start = 0;
        let mut length = total;
        std::iter::from_fn(move || {
            // A run that costs too much is tried again shorter, and a run of one always succeeds.
            while start < total {
                let packing = Packing::new(start, self.seconds.items.len());
                let run = start..start + length.min(total - start).min(packing.capacity());
                let allowed = if run.len() == 1 { usize::MAX } else { budget };
                if let Some(batch) = self.search(run.clone(), packing, allowed) {
                    start = run.end;
                    length = length_for_half_the_budget(run.len(), batch.cost, budget);
                    return Some(batch);
                }
                length = run.len().div_ceil(8);
            }
            None
        })
    }

    /// The candidates of a run, or `None` if they cost more than `budget`.
    fn search(&self, run: Range<usize>, packing: Packing<N>, budget: usize) -> Option<Batch<N>> {
        let seconds = &self.seconds;
        let order = match self.firsts {
            Some(_) => Order::AsFound,
            None if run.len() < seconds.items.len() => Order::KeepEarlier,
            None => Order::MakeEarlier,
        };
        let tree_of_run = (order != Order::MakeEarlier).then(|| Tree::new(self.first_set(), run));
        let firsts = tree_of_run.as_ref().unwrap_or(seconds);

        let harvest = Harvest { packing, codes: Default::default(), cost: 0.into(), budget };
        let placement = seconds.set.placement;
        for shift in placement.shifts(&firsts.root.bounds, &seconds.root.bounds) {
            let sieve = Sieve { sets: [firsts.set, seconds.set], shift, order, harvest: &harvest };
            let join = Join { firsts, seconds, moves: placement.moves(shift), sieve };
            // Within one tree, opposite shifts give the same pairs turned round.
            if order != Order::MakeEarlier || shift > [0; N] {
                join.all_between();
            } else if shift == [0; N] {
                join.all_within();
            }
        }
        if harvest.is_over_budget() {
            return None;
        }
        let mut codes = harvest.codes.into_inner().unwrap_or_else(PoisonError::into_inner);
        seconds.set.threads.only_if(codes.len() >= GRAIN).sort(&mut codes);
        Some(Batch { codes, packing, cost: harvest.cost.into_inner() })
    }
}

/// The length of run that would take half the budget, if `shapes` go on taking `cost`.
pub(super) fn length_for_half_the_budget(shapes: usize, cost: usize, budget: usize) -> usize {
    // The product passes a 32-bit `usize`. The 1 keeps an empty stretch from dividing by 0.
    let [shapes, cost, budget] = [shapes, cost, budget].map(|it| it as u128);
    (shapes * (budget / 2) / (cost + 1)).clamp(1, budget) as usize
}
