//! This crate's own functions, as a contestant.

use super::Solver;
use crate::query::{Answer, AnswerOf, EllipsoidAnswer, Ellipsoids, Outcome, Pairs, Verdict};
use crate::shape::{EllipsoidPair, Pair, Relation, ShapePair};
use ellipse_lab_core::{
    collide, contact, ellipsoid, gap, intersections, iou, overlap_area, relation,
};

pub(super) struct Certified {
    /// Whether it gives the distance and the normal too, whose truth costs several times the rest.
    pub has_contact: bool,
}

impl Solver for Certified {
    fn name(&self) -> &str {
        "certified"
    }

    fn about(&self) -> &str {
        "this project's own functions, which work in f64 with a proven error bound, and use \
              more precision when that bound cannot decide"
    }

    /// Each part comes from its own function, so that all are put to the test.
    fn solve(&self, Pair { first, second }: &Pair) -> Outcome<Answer> {
        let points = intersections(first, second);
        let [gap, area, iou] = [gap, overlap_area, iou].map(|measure| measure(first, second));
        let contact = self.has_contact.then(|| contact(first, second));
        let is_computed = contact.is_none_or(|contact| !contact.distance.is_nan())
            && points.listed().iter().all(|point| !point.x.is_nan())
            && [gap, area, iou].iter().all(|number| !number.is_nan());
        let answer = Answer {
            collide: Some(collide(first, second)),
            relation: Some(relation(first, second)),
            points: Some(points.into()),
            gap: Some(gap),
            area: Some(area),
            iou: Some(iou),
            distance: contact.map(|contact| contact.distance),
            normal: contact.map(|contact| contact.normal),
        };
        Outcome::or_failed(is_computed.then_some(answer), "the limit of precision was reached")
    }

    #[inline]
    fn verdict(&self, pair: &Pair) -> Verdict {
        collide(&pair.first, &pair.second).into()
    }
}

impl Solver<Ellipsoids> for Certified {
    fn name(&self) -> &str {
        Solver::<Pairs>::name(self)
    }

    fn about(&self) -> &str {
        Solver::<Pairs>::about(self)
    }

    fn solve(&self, pair: &EllipsoidPair) -> Outcome<EllipsoidAnswer> {
        let mut like = EllipsoidAnswer::from(Relation::Separate).with_gap(0.0);
        if self.has_contact {
            like = like.with_distance(0.0).with_normal([0.0; 3]);
        }
        let answer = pair.certified_like(&like);
        let is_computed = ![answer.gap, answer.distance].into_iter().flatten().any(f64::is_nan);
        Outcome::or_failed(is_computed.then_some(answer), "the limit of precision was reached")
    }

    #[inline]
    fn verdict(&self, pair: &EllipsoidPair) -> Verdict {
        ellipsoid::collide(&pair.first, &pair.second).into()
    }
}

/// A pair that the certified functions answer about.
pub trait CertifiedLike: ShapePair {
    /// The certified answer with the same parts as `like`, and no more work than those take.
    fn certified_like(&self, like: &AnswerOf<Self::Vector>) -> AnswerOf<Self::Vector>;
}

impl CertifiedLike for Pair {
    fn certified_like(&self, like: &Answer) -> Answer {
        let Self { first, second } = self;
        let contact = like.distance.map(|_| contact(first, second));
        Answer {
            collide: like.collide.map(|_| collide(first, second)),
            relation: like.relation.map(|_| relation(first, second)),
            points: like.points.as_ref().map(|_| intersections(first, second).into()),
            gap: like.gap.map(|_| gap(first, second)),
            area: like.area.map(|_| overlap_area(first, second)),
            iou: like.iou.map(|_| iou(first, second)),
            distance: contact.map(|contact| contact.distance),
            normal: like.normal.and(contact).map(|contact| contact.normal),
        }
    }
}

impl CertifiedLike for EllipsoidPair {
    fn certified_like(&self, like: &EllipsoidAnswer) -> EllipsoidAnswer {
        let Self { first, second } = self;
        let contact = like.distance.map(|_| ellipsoid::contact(first, second));
        EllipsoidAnswer {
            collide: like.collide.map(|_| ellipsoid::collide(first, second)),
            relation: like.relation.map(|_| ellipsoid::relation(first, second)),
            gap: like.gap.map(|_| ellipsoid::gap(first, second)),
            distance: contact.map(|contact| contact.distance),
            normal: like.normal.and(contact).map(|contact| contact.normal),
            ..EllipsoidAnswer::default()
        }
    }
}
