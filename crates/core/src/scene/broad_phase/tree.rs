//! The R-tree of bounding boxes, and the search for one ellipse's neighbours in it.

use std::ops::RangeInclusive;

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree, RTreeObject};

use crate::shape::Ellipse;

/// In a periodic box, an ellipse may extend this many periods from its centre.
pub const MAX_EXTENT: f64 = 8.0;
/// In a periodic box, a centre may lie this many periods from the origin.
pub const MAX_WINDING: f64 = 1e12;

/// Coordinates are clamped to this, which keeps every overlap and lets the tree add them.
const LIMIT: f64 = 1e300;
/// Many times the relative error of the dozen roundings that make a box's edge.
const MARGIN: f64 = 1e-14;

/// A direction whose smaller part is under this share of the larger may lose it at length 1.
const UNDERFLOWING: f64 = 1e-280;

/// Half the width and height of the bounding box, short by no more than a few roundings. Each is
/// accurate on its own, since a period along one axis may be 1e580 times that along the other.
fn half_extents(ellipse: &Ellipse) -> [f64; 2] {
    let [ux, uy] = ellipse.direction().map(f64::abs);
    let (smaller, larger) = (ux.min(uy), ux.max(uy));
    let extents = if smaller == 0.0 || smaller / larger >= UNDERFLOWING {
        ellipse.half_extents()
    } else {
        // The cosine rounds to 1, and the sine's product is taken with the exponents apart.
        let times_sine = |length: f64| {
            let [length, smaller, larger] = [length, smaller, larger].map(libm::frexp);
            libm::scalbn(length.0 * smaller.0 / larger.0, length.1 + smaller.1 - larger.1)
        };
        let [x, y] = if ux > uy { [ellipse.a(), ellipse.b()] } else { [ellipse.b(), ellipse.a()] };
        [libm::hypot(x, times_sine(y)), libm::hypot(y, times_sine(x))]
    };
    // This covers a product that underflowed.
    extents.map(|extent| extent + 1e-322)
}

/// Whether `ellipse`, grown by the factor `growth`, is small enough for a periodic
/// box and near enough to it.
pub fn can_wrap(ellipse: &Ellipse, growth: f64, period: [f64; 2]) -> bool {
    let centre = [ellipse.x(), ellipse.y()];
    let extent = half_extents(ellipse);
    (0..2).all(|axis| {
        centre[axis].abs() / period[axis] <= MAX_WINDING
            && extent[axis] * growth / period[axis] <= MAX_EXTENT
    })
}

/// Along each axis, the whole periods by which the box `own` can be moved back to meet `all`.
// Inlined, it is also computed from the unset bytes of an absent period, which Valgrind reports.
#[inline(never)]
fn shifts(own: AABB<[f64; 2]>, all: AABB<[f64; 2]>, period: [f64; 2]) -> [RangeInclusive<i64>; 2] {
    [0, 1].map(|axis| {
        let periods = |from: f64, to: f64| (from - to) / period[axis];
        (periods(own.lower()[axis], all.upper()[axis]) - 1e-9).ceil() as i64
            ..=(periods(own.upper()[axis], all.lower()[axis]) + 1e-9).floor() as i64
    })
}

/// Another ellipse, moved by whole periods, whose box meets a given one's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Neighbour {
    pub index: usize,
    pub steps: [i64; 2],
}

/// An ellipse's index, and a neighbour that it may meet.
pub type Candidate = (usize, Neighbour);

/// An ellipse's box and its index.
pub(super) type Entry = GeomWithData<Rectangle<[f64; 2]>, usize>;

/// An R-tree of boxes that are never too small.
pub struct BroadPhase<'a> {
    firsts: &'a [Ellipse],
    seconds: &'a [Ellipse],
    growth: f64,
    period: Option<[f64; 2]>,
    /// The boxes of `seconds`.
    pub(super) tree: RTree<Entry>,
    /// The boxes of `firsts`, unless the two are one set.
    pub(super) tree_of_firsts: Option<RTree<Entry>>,
}

impl<'a> BroadPhase<'a> {
    /// The pairs among `firsts`, or else those of one of them and one of `seconds`.
    ///
    /// Each ellipse is grown about its centre by the factor `growth`. They lie in the plane, or in
    /// a periodic box that [can wrap](can_wrap) them.
    pub fn new(
        firsts: &'a [Ellipse],
        seconds: Option<&'a [Ellipse]>,
        growth: f64,
        period: Option<[f64; 2]>,
    ) -> Self {
        let mut phase = Self {
            firsts,
            seconds: seconds.unwrap_or(firsts),
            growth,
            period,
            tree: RTree::new(),
            tree_of_firsts: None,
        };
        phase.tree = phase.tree_of(phase.seconds);
        phase.tree_of_firsts = seconds.map(|_| phase.tree_of(firsts));
        phase
    }

    fn tree_of(&self, ellipses: &[Ellipse]) -> RTree<Entry> {
        let entry = |(index, ellipse)| {
            Entry::new(Rectangle::from_aabb(self.bounds(ellipse, [0, 0])), index)
        };
        RTree::bulk_load(ellipses.iter().enumerate().map(entry).collect())
    }

    /// A centre's coordinate brought exactly to within half a period of 0, and the periods taken
    /// off. Near 0 it keeps all its digits, however large the period is.
    fn wrapped(&self, ellipse: &Ellipse, axis: usize) -> (f64, i64) {
        let at = ellipse.numbers()[axis];
        let Some(period) = self.period else { return (at, 0) };
        let inside = libm::remainder(at, period[axis]);
        (inside, (at / period[axis] - inside / period[axis]).round() as i64)
    }

    /// The box of a wrapped ellipse, moved back by `shift` periods.
    fn bounds(&self, ellipse: &Ellipse, shift: [i64; 2]) -> AABB<[f64; 2]> {
        let period = self.period.unwrap_or_default();
        let extents = half_extents(ellipse);
        let [[left, right], [bottom, top]] = [0, 1].map(|axis| {
            let wrapped = self.wrapped(ellipse, axis).0;
            let moved = shift[axis] as f64 * period[axis];
            // A move is at least twice the wrapped centre, so both its roundings are relative to
            // it.
            let centre = wrapped - moved;
            let extent = extents[axis] * self.growth * (1.0 + MARGIN) + moved.abs() * MARGIN;
            [(centre - extent).next_down(), (centre + extent).next_up()]
                .map(|edge| edge.clamp(-LIMIT, LIMIT))
        });
        AABB::from_corners([left, bottom], [right, top])
    }

    /// Adds the second ellipses that may meet this first one. Within one set, those are the later
    /// ones, and one of each opposite pair of its own images.
    pub(super) fn add_neighbours(&self, entry: &Entry, neighbours: &mut Vec<Candidate>) {
        if self.seconds.is_empty() {
            return;
        }
        let index = entry.data;
        let first = &self.firsts[index];
        let own = entry.envelope();
        let all = self.tree.root().envelope();
        let [across, up] = self.period.map_or([0..=0, 0..=0], |period| shifts(own, all, period));
        for shift in across.flat_map(|x| up.clone().map(move |y| [x, y])) {
            let window = if shift == [0, 0] { own } else { self.bounds(first, shift) };
            let steps = |other: usize| match self.period {
                Some(_) => [0, 1].map(|axis| {
                    shift[axis] + self.wrapped(first, axis).1
                        - self.wrapped(&self.seconds[other], axis).1
                }),
                None => shift,
            };
            let found = self.tree.locate_in_envelope_intersecting(window).map(|entry| entry.data);
            let wanted = found
                .filter(|&other| self.tree_of_firsts.is_some() || (other, shift) > (index, [0, 0]));
            neighbours.extend(
                wanted.map(|other| (index, Neighbour { index: other, steps: steps(other) })),
            );
        }
    }
}
