//! Known mistakes that are the same for ellipses and for ellipsoids.

use super::resemblance::{NUDGE, is_nearly_right, misreads, resembles, scaled, with_axes};
use crate::query::{AnswerOf, Normal};
use crate::shape::{Relation, ShapePair};
use crate::solver::CertifiedLike;

type Said<P> = AnswerOf<Normal<P>>;

/// The verdict, and the gap and the distance that people take from the sum of the two radii along
/// the line of centres. Each is given as its share of the distance between the centres.
pub fn radius_sum<P: ShapePair>(pair: &P, [first, second]: [f64; 2]) -> Said<P> {
    let share = first + second;
    let distance = pair.offset().fold(0.0, libm::hypot);
    AnswerOf::default().with_gap(1.0 / share - 1.0).with_distance(distance * (1.0 - share))
}

pub fn ignores_rotation<P: CertifiedLike>(pair: &P, said: &Said<P>) -> bool {
    misreads(pair, said, |it| {
        it.changed(|numbers| numbers[2 * P::DIMENSION..].copy_from_slice(P::UNTURNED))
    })
}

pub fn halves_axes<P: CertifiedLike>(pair: &P, said: &Said<P>) -> bool {
    misreads(pair, said, |it| scaled(it, [0.5; 2]))
}

pub fn doubles_axes<P: CertifiedLike>(pair: &P, said: &Said<P>) -> bool {
    misreads(pair, said, |it| scaled(it, [2.0; 2]))
}

/// It takes the semi-axes in falling order, and leaves the rotation as it is.
pub fn sorts_axes<P: CertifiedLike>(pair: &P, said: &Said<P>) -> bool {
    misreads(pair, said, |it| with_axes(it, |axes| axes.sort_by(|one, other| other.total_cmp(one))))
}

/// It calls two shapes separate if one lies clear inside the other.
pub fn ignores_containment<P: CertifiedLike>(pair: &P, said: &Said<P>) -> bool {
    let model = |pair: &P| {
        let right = pair.certified_like(said);
        Some(match relation_of(pair) {
            Some(Relation::Contains | Relation::Inside) => AnswerOf {
                points: right.points,
                ..AnswerOf::from(Relation::Separate).with_area(0.0).with_iou(0.0)
            },
            _ => right,
        })
    };
    resembles(pair, said, model) || (is_near_contact(pair) && is_nearly_right(pair, said))
}

fn relation_of<P: CertifiedLike>(pair: &P) -> Option<Relation> {
    pair.certified_like(&AnswerOf { relation: Some(Relation::Separate), ..AnswerOf::default() })
        .relation
}

/// Whether nudging either shape changes their relation. Rounding may then decide whether the
/// outlines meet, even if a nudge carries one right past the other, as it does a speck.
fn is_near_contact<P: CertifiedLike>(pair: &P) -> bool {
    [*pair, pair.in_other_order()].iter().any(|pair| {
        let after = |step: f64| relation_of(&scaled(pair, [1.0 + step, 1.0])?);
        after(NUDGE) != after(-NUDGE)
    })
}
