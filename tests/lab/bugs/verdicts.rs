//! Bugs in a yes or no, and in the relation.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use ellipse_lab::outside::Answers::{Collide, Relation as Relations};
use ellipse_lab::{Relation, collide, gap, relation};

use super::shapes::{Bug, Shape};

fn collides(first: Shape, second: Shape) -> bool {
    collide(&first.ellipse(), &second.ellipse())
}

fn relation_of(first: Shape, second: Shape) -> Relation {
    relation(&first.ellipse(), &second.ellipse())
}

pub fn all() -> Vec<Bug> {
    [of_angles(), of_shortcuts(), of_relations()].concat()
}

fn of_angles() -> Vec<Bug> {
    vec![
        Bug::in_reading("clamps the angle", Collide, |it| it.at_angle(it.theta.clamp(-PI, PI))),
        Bug::in_reading("mirrors the angle", Collide, |it| it.at_angle(-it.theta)),
        Bug::in_reading("takes angles over a turn for degrees", Collide, |it| {
            if it.theta.abs() > TAU { it.at_angle(it.theta.to_radians()) } else { it }
        }),
        Bug::in_branch("takes equal angles for none", Collide, |p, q| {
            (p.theta == q.theta).then(|| collides(p.at_angle(0.0), q.at_angle(0.0)))
        }),
        Bug::in_reading("takes three quarter turns for none", Collide, |it| {
            if it.theta == 3.0 * FRAC_PI_2 { it.at_angle(0.0) } else { it }
        }),
    ]
}

fn of_shortcuts() -> Vec<Bug> {
    vec![
        Bug::in_branch("concentric circles do not collide", Collide, |p, q| {
            (p.is_circle() && q.is_circle() && p.has_centre_of(q)).then_some(false)
        }),
        Bug::in_branch("equal circles always collide", Collide, |p, q| {
            (p.is_circle() && p.has_axes_of(q)).then_some(true)
        }),
        Bug::in_branch("all beyond a gap of 100 collides", Collide, |p, q| {
            (gap(&p.ellipse(), &q.ellipse()) > 100.0).then_some(true)
        }),
        Bug::in_branch("one circle makes two circles", Collide, |p, q| {
            p.is_circle().then(|| p.distance_to(q) <= p.a + q.a)
        }),
        Bug::in_branch("divides by the difference in x", Collide, |p, q| {
            (p.x == q.x).then_some(false)
        }),
        Bug::in_branch("leaves out containment", Collide, |p, q| {
            matches!(relation_of(p, q), Relation::Contains | Relation::Inside).then_some(false)
        }),
    ]
}

fn of_relations() -> Vec<Bug> {
    vec![
        Bug::in_branch("says contains for inside", Relations, |p, q| {
            (relation_of(p, q) == Relation::Inside).then_some(Relation::Contains)
        }),
        Bug::in_branch("coincidence ignores the angle", Relations, |p, q| {
            (p.has_centre_of(q) && p.has_axes_of(q)).then_some(Relation::Coincident)
        }),
    ]
}
