//! All the crossings of a pair, with the proof that none is missing or counted twice.

use super::guess::Guesses;
use super::lane_pair::LanePair;
use super::polynomial::Polynomial;
use super::step::Crossing;
use crate::arithmetic::lanes::{FloatLanes, Mask};

pub struct Crossings<L: FloatLanes> {
    /// Four crossings, or two twice over. Four are meant to run counter-clockwise, but that is not
    /// proven here.
    pub each: [Crossing<L>; 4],
    pub has_four: L::Mask,
    /// Whether these are all the common points, and each is a simple crossing.
    pub is_proven: L::Mask,
}

impl<L: FloatLanes> Crossings<L> {
    /// `None` if no lane seems to have a crossing.
    #[inline(always)]
    pub fn of(pair: &LanePair<L>, polynomial: &Polynomial<L>) -> Option<Self> {
        let Guesses { points, has_any, has_four } = Guesses::of(polynomial);
        if !has_any.any() {
            return None;
        }
        let [first, second] = [Crossing::near(pair, points[0]), Crossing::near(pair, points[1])];
        let mut each = [first, second, first, second];
        let mut is_complete = !has_four & polynomial.has_two_zeros();
        if has_four.any() {
            // Two ellipses have at most four common points, so four distinct ones are all of them.
            let [third, fourth] =
                [Crossing::near(pair, points[2]), Crossing::near(pair, points[3])];
            each = [first, second, third, fourth];
            let are_new = (are_distinct(&first, &third) & are_distinct(&first, &fourth))
                & (are_distinct(&second, &third) & are_distinct(&second, &fourth))
                & are_distinct(&third, &fourth);
            is_complete = is_complete | (has_four & are_new & third.is_proven & fourth.is_proven);
        }
        let is_proven = (pair.is_in_range & has_any & is_complete)
            & (first.is_proven & second.is_proven & are_distinct(&first, &second));
        Some(Self { each, has_four, is_proven })
    }
}

/// Whether the discs about two guesses are disjoint. The 2 is above the one-norm's √2.
#[inline(always)]
fn are_distinct<L: FloatLanes>(one: &Crossing<L>, other: &Crossing<L>) -> L::Mask {
    (one.radius + other.radius).by(2.0).is_under((one.guess - other.guess).one_norm())
}
