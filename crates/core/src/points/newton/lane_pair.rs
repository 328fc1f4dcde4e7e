//! A pair in each lane, written in one way whichever way it was given.

use crate::arithmetic::lanes::{FloatLanes, LaneVector, Split, SplitVector};

/// The scaled minor semi-axes are above the inverse of this, and the directions' squared lengths
/// between it and its inverse. Then underflow loses far less than rounding does.
const RANGE: f64 = (1u64 << 40) as f64;
/// Beyond this one-norm of the scaled offset, the ellipses are apart.
const MAX_OFFSET: f64 = 8.0;
/// The unit is between this and its inverse, so that scaling a point back loses nothing that counts.
const MAX_UNIT: f64 = 1e270;

/// An ellipse's `[[x, y], [a, b], [ux, uy]]`.
pub type Given<L> = [[L; 2]; 3];

/// An outline whose `a` is the major semi-axis, in the pair's unit.
#[derive(Clone, Copy)]
pub struct LaneOutline<L> {
    pub a: L,
    pub b: L,
    /// w, which may have any length.
    pub direction: LaneVector<L>,
    /// |w|².
    pub norm: Split<L>,
    /// |w|, to within 2 u.
    pub length: L,
}

impl<L: FloatLanes> LaneOutline<L> {
    #[inline(always)]
    fn new(&[a, b, ux, uy, ..]: &Sorted<L>, inverse_unit: L) -> Self {
        let norm = Split::product(ux, ux).plus(Split::product(uy, uy));
        Self {
            a: a * inverse_unit,
            b: b * inverse_unit,
            direction: LaneVector { x: ux, y: uy },
            norm,
            length: norm.high.sqrt(),
        }
    }

    /// The factors that take a vector's parts along and across w to the frame in which this outline
    /// is the unit circle. Each is within 4 u.
    #[inline(always)]
    pub fn circle_factors(&self) -> LaneVector<L> {
        LaneVector {
            x: (self.a * self.length).reciprocal(),
            y: (self.b * self.length).reciprocal(),
        }
    }

    /// The factors that take a vector of that frame to multiples of w and of its perpendicular.
    /// Each is within 3 u.
    #[inline(always)]
    pub fn axis_factors(&self) -> LaneVector<L> {
        LaneVector { x: self.a / self.length, y: self.b / self.length }
    }

    #[inline(always)]
    fn is_in_range(&self) -> L::Mask {
        self.b.is_between(1.0 / RANGE, RANGE) & self.norm.high.is_between(1.0 / RANGE, RANGE)
    }
}

/// As [`OrderedPair`](crate::points::ordered_pair::OrderedPair): the first outline is the smaller,
/// and swapping the arguments changes no bit.
pub struct LanePair<L: FloatLanes> {
    pub outlines: [LaneOutline<L>; 2],
    /// The smaller ellipse's centre, as it was given.
    pub centre: LaneVector<L>,
    /// From that centre to the other, in the pair's unit.
    pub offset: SplitVector<L>,
    /// The power of two that brings the largest semi-axis to between 1 and 2.
    pub unit: L,
    /// Whether the stage's bounds hold at these magnitudes.
    pub is_in_range: L::Mask,
}

impl<L: FloatLanes> LanePair<L> {
    #[inline(always)]
    pub fn new(first: Given<L>, second: Given<L>) -> Self {
        let [smaller, larger] = in_order(major_first(first), major_first(second));
        let unit = larger[0].power_of_two();
        let inverse_unit = unit.reciprocal();
        let outlines =
            [LaneOutline::new(&smaller, inverse_unit), LaneOutline::new(&larger, inverse_unit)];
        let centre = LaneVector { x: smaller[4], y: smaller[5] };
        let SplitVector { high, low } = SplitVector::sum(
            LaneVector { x: larger[4], y: larger[5] },
            LaneVector { x: -centre.x, y: -centre.y },
        );
        let offset = SplitVector { high: high * inverse_unit, low: low * inverse_unit };
        let is_in_range = outlines[0].is_in_range()
            & outlines[1].is_in_range()
            & offset.high.one_norm().is_under(unit.constant(MAX_OFFSET))
            & unit.is_between(1.0 / MAX_UNIT, MAX_UNIT);
        Self { outlines, centre, offset, unit, is_in_range }
    }
}

/// `[a, b, ux, uy, x, y]` with `a` at least `b`, which is the order in which ellipses are compared.
type Sorted<L> = [L; 6];

/// A quarter turn is exact.
#[inline(always)]
fn major_first<L: FloatLanes>([[x, y], [a, b], [ux, uy]]: Given<L>) -> Sorted<L> {
    let is_turned = a.is_under(b);
    [a.max(b), a.min(b), L::select(is_turned, -uy, ux), L::select(is_turned, ux, uy), x, y]
}

/// The smaller ellipse, and then the larger. The first number in which they differ decides.
#[inline(always)]
fn in_order<L: FloatLanes>(first: Sorted<L>, second: Sorted<L>) -> [Sorted<L>; 2] {
    let mut is_swapped = second[5].is_under(first[5]);
    for place in (0..5).rev() {
        let is_tie = second[place].equals(first[place]);
        is_swapped = second[place].is_under(first[place]) | (is_tie & is_swapped);
    }
    let mut ordered = [first, second];
    for place in 0..6 {
        ordered[0][place] = L::select(is_swapped, second[place], first[place]);
        ordered[1][place] = L::select(is_swapped, first[place], second[place]);
    }
    ordered
}
