//! Bugs in a yes or no, and in the relation.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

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
        Bug::in_reading("wraps the angle only once", Collide, |it| {
            let once = if it.theta > PI { it.theta - TAU } else { it.theta };
            it.at_angle(once.min(PI))
        }),
        Bug::in_reading("a half turn swaps the axes", Collide, |it| {
            if it.theta == PI { Shape { a: it.b, b: it.a, theta: 0.0, ..it } } else { it }
        }),
        Bug::in_reading("a table of sines has the wrong sign at 45 degrees", Collide, |it| {
            if it.theta == FRAC_PI_4 { it.at_angle(-FRAC_PI_4) } else { it }
        }),
        Bug::in_reading("rounds the angle to whole degrees", Collide, |it| {
            it.at_angle(it.theta.to_degrees().round().to_radians())
        }),
        Bug::in_branch("takes opposite angles for parallel", Collide, |p, q| {
            (p.theta == -q.theta).then(|| collides(p, q.at_angle(p.theta)))
        }),
        Bug::in_branch("turns neither if the second is not turned", Collide, |p, q| {
            (q.theta == 0.0).then(|| collides(p.at_angle(0.0), q))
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
        Bug::in_branch("takes equal axes for a parallel copy", Collide, |p, q| {
            p.has_axes_of(q).then(|| collides(p, q.at_angle(p.theta)))
        }),
        Bug::in_branch("on one row, compares the semi-axes a", Collide, |p, q| {
            (p.y == q.y).then(|| (q.x - p.x).abs() <= p.a + q.a)
        }),
        Bug::in_branch("a centre at the origin stands for no ellipse", Collide, |p, q| {
            ((q.x, q.y) == (0.0, 0.0) && (p.x, p.y) != (0.0, 0.0)).then_some(false)
        }),
        Bug::in_branch("squared distances overflow 32 bits", Collide, |p, q| {
            let (dx, dy) = (q.x - p.x, q.y - p.y);
            let is_whole = dx.fract() == 0.0 && dy.fract() == 0.0 && p.distance_to(q) < 1e9;
            (is_whole && ((dx * dx + dy * dy) as i64 as i32) < 0).then_some(true)
        }),
        Bug::in_reading("a is taken for the major semi-axis", Collide, |it| Shape {
            a: it.a.max(it.b),
            b: it.a.min(it.b),
            ..it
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
        Bug::in_branch("equal areas in one place are coincident", Relations, |p, q| {
            (p.has_centre_of(q) && p.a * p.b == q.a * q.b).then_some(Relation::Coincident)
        }),
        Bug::in_branch("circles that touch from inside touch from outside", Relations, |p, q| {
            let touch = p.distance_to(q) == (p.a - q.a).abs() && p.a != q.a;
            (p.is_circle() && q.is_circle() && touch).then_some(Relation::Touching)
        }),
    ]
}
