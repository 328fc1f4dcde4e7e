//! The firm answers about two ellipses.

use std::f64::consts::PI;

use super::band::Band;
use super::{Firm, LOOSEST};
use crate::query::{Answer, Aspect, Leeway, ROUNDING_ULPS, solvers_ulp};
use crate::reference::{Analysis, Nearness, ReferenceError};
use crate::shape::{Pair, Point, Points, Relation, ShapePair};

type Found<T> = Result<Option<T>, ReferenceError>;

/// The truth about `aspect` of `pair`, or `None` if rounding could change it. The tolerance is that
/// of `leeway`, or as much more as rounding takes. `allowed_gap` is as for
/// [`Verify::allow_gap`](crate::study::Verify::allow_gap).
///
/// A normal and a time have no firm answer.
pub fn firm_answer(
    pair: &Pair,
    aspect: Aspect,
    leeway: &Leeway,
    allowed_gap: f64,
) -> Found<Firm<Answer>> {
    let Some(band) = Band::of(pair, leeway.ulp_scale, allowed_gap) else { return Ok(None) };
    let truth = Analysis::of(pair)?;
    let case = Case { pair, truth, band, leeway };
    let relation = case.truth.relation();
    Ok(match aspect {
        _ if !case.has_firm_verdict()? => None,
        Aspect::Verdict => Some(Firm::new(relation.collides().into(), 0.0)),
        Aspect::Relation => case.has_firm_relation()?.then(|| Firm::new(relation.into(), 0.0)),
        Aspect::Points => case.points()?,
        Aspect::Gap => case.gap()?,
        Aspect::Area => case.area()?,
        Aspect::Iou => case.iou()?,
        Aspect::Distance => case.distance()?,
        Aspect::Normal | Aspect::Time => None,
    })
}

struct Case<'a> {
    pair: &'a Pair,
    truth: Analysis,
    band: Band,
    leeway: &'a Leeway,
}

impl Case<'_> {
    fn holds_at(
        &self,
        edges: [[f64; 2]; 2],
        holds: impl Fn(Relation) -> bool,
    ) -> Result<bool, ReferenceError> {
        let [one, other] = [self.band.at_edges(edges[0])?, self.band.at_edges(edges[1])?];
        Ok([one, other].iter().all(|it| it.as_ref().is_some_and(|it| holds(it.relation()))))
    }

    /// Growing an ellipse never ends a collision, so the two extremes decide.
    fn has_firm_verdict(&self) -> Result<bool, ReferenceError> {
        self.holds_at([[-1.0; 2], [1.0; 2]], |it| it.collides() == self.truth.relation().collides())
    }

    /// Likewise, one holds the other most easily when it is grown and the other shrunk.
    fn has_firm_relation(&self) -> Result<bool, ReferenceError> {
        self.holds_at([[-1.0, 1.0], [1.0, -1.0]], |it| it == self.truth.relation())
    }

    /// A number that rounding can change by `slack`. Where it is 0, `unit` says what is large.
    fn number(
        &self,
        exact: f64,
        slack: f64,
        unit: f64,
        with: fn(Answer, f64) -> Answer,
    ) -> Option<Firm<Answer>> {
        let slack = slack + ROUNDING_ULPS * solvers_ulp(exact, self.leeway.ulp_scale);
        let largest = if self.leeway.ulp_scale > 1.0 { f32::MAX.into() } else { f64::MAX };
        let is_telling = slack <= LOOSEST * if exact == 0.0 { unit } else { exact.abs() };
        let tolerance = slack.max(self.leeway.tolerance * exact.abs());
        (is_telling && exact.abs() + tolerance < largest)
            .then(|| Firm::new(with(Answer::default(), exact), tolerance))
    }

    /// Scaled by m = 1 + gap about its centre, a moved outline is off by at most max(1, m) times its
    /// move. Scaling by s max(1, m) more or less makes up for that, at the m of the moved pair.
    fn gap(&self) -> Found<Firm<Answer>> {
        let (gap, share) = (self.truth.gap()?, self.band.share());
        Ok(self.number(gap, share * (1.0 + gap).max(1.0) / (1.0 - share), 0.0, Answer::with_gap))
    }

    /// The shared region is convex and within either ellipse, so its perimeter stays under 3 pi
    /// times the smaller major semi-axis.
    /// Its area changes by at most that times the move.
    fn area(&self) -> Found<Firm<Answer>> {
        let Pair { first, second } = self.pair;
        let smaller_area = PI * (first.a() * first.b()).min(second.a() * second.b());
        let slack = 3.0 * PI * self.pair.smaller_major() * self.band.width;
        Ok(self.number(self.truth.overlap()?.area, slack, smaller_area, Answer::with_area))
    }

    /// By the same bound, the shared area and each ellipse's own change by at most 3 s of the union,
    /// and so the union by 9 s of itself.
    fn iou(&self) -> Found<Firm<Answer>> {
        let (iou, share) = (self.truth.overlap()?.iou, self.band.share());
        let slack = (3.0 + 9.0 * iou) * share / (1.0 - 9.0 * share);
        Ok(self.number(iou, slack, 1.0, Answer::with_iou))
    }

    /// The separation along each normal changes by at most the moves, and so does its maximum.
    fn distance(&self) -> Found<Firm<Answer>> {
        Ok(self.number(self.truth.depth()?.distance, self.band.width, 0.0, Answer::with_distance))
    }

    /// A common point of the moved outlines is within the width of an arc of the thinner outline
    /// that is in the band of the other. Such an arc ends on the edges of that band. If each edge
    /// has just one common point near each true one, then each arc crosses the band there, and is
    /// too short to stray twice as far as its ends. The moved outlines meet just once there if the
    /// crossing is too plain for that move to split it.
    fn points(&self) -> Found<Firm<Answer>> {
        let Points::Finite(exact) = self.truth.points()? else { return Ok(None) };
        if !self.has_firm_relation()? {
            return Ok(None);
        }
        let is_first_thinner = self.pair.first.minor() < self.pair.second.minor();
        let mut farthest: f64 = 0.0;
        for edge in [-1.0, 1.0] {
            let edges = if is_first_thinner { [0.0, edge] } else { [edge, 0.0] };
            let ends = self.band.at_edges(edges)?.map(|it| it.points()).transpose()?;
            let Some(ends) = ends.filter(|it| it.count() == Some(exact.len())) else {
                return Ok(None);
            };
            farthest =
                exact.iter().map(|it| distance_to(it, ends.listed())).fold(farthest, f64::max);
        }
        let slack = self.band.width + 2.0 * farthest;
        let nearness = Nearness::of(self.pair);
        let stays_single = |point: &Point| {
            let plain = nearness.plain_crossing(point);
            plain.radius > slack && plain.move_to_split > self.band.width
        };
        if !exact.iter().all(stays_single) {
            return Ok(None);
        }
        let tolerance = slack.max(self.leeway.point_tolerance * self.pair.smaller_major());
        let firm =
            Firm::new(Answer::default().with_points(Points::Finite(exact.clone())), tolerance);
        // No reported point may then be near two true ones.
        let is_alone =
            |place: usize| distance_to(&exact[place], &exact[..place]) > 2.0 * firm.tolerance;
        let is_telling =
            slack <= LOOSEST * self.pair.smaller_major() && (0..exact.len()).all(is_alone);
        Ok(is_telling.then_some(firm))
    }
}

/// The distance to the nearest of `others`. It is infinite where a point is beyond f64.
fn distance_to(point: &Point, others: &[Point]) -> f64 {
    let each = others.iter().map(|other| libm::hypot(point.x - other.x, point.y - other.y));
    each.fold(f64::INFINITY, f64::min)
}
