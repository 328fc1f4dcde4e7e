//! Candidate pairs among many ellipses: every pair that can meet, and few that cannot.

mod batches;

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree, RTreeObject};

use crate::shape::Ellipse;

/// In a periodic box, an ellipse may reach this many periods from its centre.
pub const MAX_REACH: f64 = 8.0;
/// In a periodic box, a centre may lie this many periods from the origin.
pub const MAX_WINDING: f64 = 1e12;

/// Coordinates are clamped to this, which keeps every overlap and lets the tree add them.
const LIMIT: f64 = 1e300;
/// Many times the relative error of the dozen roundings that make a box's edge.
const MARGIN: f64 = 1e-14;

/// Whether `ellipse`, grown by the factor `growth`, is small enough for a periodic
/// box and near enough to it.
pub fn can_wrap(ellipse: &Ellipse, growth: f64, period: [f64; 2]) -> bool {
    let centre = [ellipse.x(), ellipse.y()];
    let reach = ellipse.half_extents();
    (0..2).all(|axis| {
        centre[axis].abs() / period[axis] <= MAX_WINDING
            && reach[axis] * growth / period[axis] <= MAX_REACH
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
type Entry = GeomWithData<Rectangle<[f64; 2]>, usize>;

/// An R-tree of boxes that are never too small.
pub struct BroadPhase<'a> {
    ellipses: &'a [Ellipse],
    growth: f64,
    period: Option<[f64; 2]>,
    tree: RTree<Entry>,
}

impl<'a> BroadPhase<'a> {
    /// The ellipses, each grown about its centre by the factor `growth`,
    /// in the plane or in a periodic box that [can wrap](can_wrap) them.
    pub fn new(ellipses: &'a [Ellipse], growth: f64, period: Option<[f64; 2]>) -> Self {
        let mut phase = Self { ellipses, growth, period, tree: RTree::new() };
        let entry = |index| Entry::new(Rectangle::from_aabb(phase.bounds(index, [0, 0])), index);
        phase.tree = RTree::bulk_load((0..ellipses.len()).map(entry).collect());
        phase
    }

    /// A centre's coordinate brought into the box, to within an ulp of the period,
    /// and the periods taken off.
    fn wrapped(&self, index: usize, axis: usize) -> (f64, i64) {
        let at = self.ellipses[index].numbers()[axis];
        let Some(period) = self.period else { return (at, 0) };
        let inside = at.rem_euclid(period[axis]);
        (inside, (at / period[axis] - inside / period[axis]).round() as i64)
    }

    /// The box of a wrapped ellipse, moved back by `shift` periods.
    fn bounds(&self, index: usize, shift: [i64; 2]) -> AABB<[f64; 2]> {
        let ellipse = &self.ellipses[index];
        let period = self.period.unwrap_or_default();
        let extents = ellipse.half_extents();
        let [[left, right], [bottom, top]] = [0, 1].map(|axis| {
            let centre = self.wrapped(index, axis).0 - shift[axis] as f64 * period[axis];
            // The middle terms cover a direction or an extent that underflowed.
            let reach =
                (extents[axis] + ellipse.major() * 1e-300 + 1e-322) * self.growth * (1.0 + MARGIN)
                    + period[axis] * MARGIN * MAX_REACH;
            [(centre - reach).next_down(), (centre + reach).next_up()]
                .map(|edge| edge.clamp(-LIMIT, LIMIT))
        });
        AABB::from_corners([left, bottom], [right, top])
    }

    /// Adds the later ellipses that may meet this one, and one of each opposite
    /// pair of its own images.
    fn add_neighbours(&self, entry: &Entry, neighbours: &mut Vec<Candidate>) {
        let index = entry.data;
        let own = entry.envelope();
        let all = self.tree.root().envelope();
        let shifts = |axis: usize| match self.period {
            None => 0..=0,
            Some(period) => {
                let periods = |from: f64, to: f64| (from - to) / period[axis];
                (periods(own.lower()[axis], all.upper()[axis]) - 1e-9).ceil() as i64
                    ..=(periods(own.upper()[axis], all.lower()[axis]) + 1e-9).floor() as i64
            }
        };
        for shift in shifts(0).flat_map(|x| shifts(1).map(move |y| [x, y])) {
            let window = if shift == [0, 0] { own } else { self.bounds(index, shift) };
            let steps = |other| match self.period {
                Some(_) => [0, 1].map(|axis| {
                    shift[axis] + self.wrapped(index, axis).1 - self.wrapped(other, axis).1
                }),
                None => shift,
            };
            let found = self.tree.locate_in_envelope_intersecting(window).map(|entry| entry.data);
            let later = found.filter(|&other| (other, shift) > (index, [0, 0]));
            neighbours.extend(
                later.map(|other| (index, Neighbour { index: other, steps: steps(other) })),
            );
        }
    }
}
