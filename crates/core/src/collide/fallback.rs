//! The pairs of a batch that the filter left, gathered so that double-double takes four at a time.

use super::cubic::{Cubic, collide_by_signs};
use super::scaled_pair::ScaledPair;
use super::single::{collide_exactly, collide_fallback};
use crate::arithmetic::dispatch::{PortableDoubleDouble, fused_or};
use crate::arithmetic::lanes::LANES;
use crate::arithmetic::{DoubleDouble, Enclosure, Number, RunningF64, Uncertain};
use crate::shape::Ellipse;

/// Holds pairs until there are four, and then writes their verdicts.
pub struct FallbackQueue {
    /// Each of a pair's twelve numbers, for each lane.
    numbers: [[f64; LANES]; 12],
    /// Where each lane's verdict goes.
    places: [usize; LANES],
    count: usize,
}

impl FallbackQueue {
    pub fn new() -> Self {
        Self { numbers: [[0.0; LANES]; 12], places: [0; LANES], count: 0 }
    }

    /// Sees to `verdicts[place]`, now or by the time of [`finish`](Self::finish).
    #[inline(always)]
    pub fn add(&mut self, place: usize, first: &Ellipse, second: &Ellipse, verdicts: &mut [bool]) {
        // Out of range, a pair is better off rescaled.
        if !(first.is_in_range() && second.is_in_range()) {
            verdicts[place] = collide_fallback(first, second).0;
            return;
        }
        let numbers = [first.numbers(), second.numbers()];
        for (lanes, &number) in self.numbers.iter_mut().zip(numbers.as_flattened()) {
            lanes[self.count] = number;
        }
        self.places[self.count] = place;
        self.count += 1;
        if self.count == LANES {
            self.finish(verdicts);
        }
    }

    /// Writes the verdicts of the pairs that are held.
    #[inline(never)]
    pub fn finish(&mut self, verdicts: &mut [bool]) {
        if self.count == 0 {
            return;
        }
        let signs = fused_or(
            #[inline(always)]
            || Signs::of::<DoubleDouble<true>>(&self.numbers),
            || Signs::of::<PortableDoubleDouble>(&self.numbers),
        );
        for lane in 0..self.count {
            verdicts[self.places[lane]] = signs
                .verdict(lane)
                .unwrap_or_else(|_| collide_exactly(&pair_in_lane(&self.numbers, lane)));
        }
        self.count = 0;
    }
}

/// One lane's pair, as it was given.
#[inline(always)]
fn pair_in_lane(numbers: &[[f64; LANES]; 12], lane: usize) -> ScaledPair {
    let at = |index: usize| numbers[index][lane];
    ScaledPair {
        centres: [[at(0), at(1)], [at(6), at(7)]],
        outlines: [[at(2), at(3), at(4), at(5)], [at(8), at(9), at(10), at(11)]],
        image: None,
        unit: 0,
    }
}

/// The values and the radii of b, c and the discriminant, for each lane.
struct Signs {
    values: [[f64; LANES]; 3],
    radii: [[f64; LANES]; 3],
}

impl Signs {
    /// The loop has no branch, so that the compiler can take the lanes side by side.
    #[inline(always)]
    fn of<W: Enclosure<Coarse = RunningF64>>(numbers: &[[f64; LANES]; 12]) -> Self {
        let mut signs = Self { values: [[0.0; LANES]; 3], radii: [[0.0; LANES]; 3] };
        for lane in 0..LANES {
            let cubic: Cubic<W> = pair_in_lane(numbers, lane).cubic();
            let enclosed = [cubic.b.coarse(), cubic.c.coarse(), cubic.discriminant().coarse()];
            for (index, RunningF64 { value, radius }) in enclosed.into_iter().enumerate() {
                signs.values[index][lane] = value;
                signs.radii[index][lane] = radius;
            }
        }
        signs
    }

    #[inline(always)]
    fn verdict(&self, lane: usize) -> Result<bool, Uncertain> {
        let sign = |index: usize| {
            RunningF64 { value: self.values[index][lane], radius: self.radii[index][lane] }.sign()
        };
        collide_by_signs(sign(0), sign(1), || sign(2))
    }
}
