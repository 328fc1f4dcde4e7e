//! Bugs in points, gaps, areas, the IoU and distances.

use std::f64::consts::PI;

use ellipse_lab::outside::Answers::{self, Area, Distance, Gap, Iou};
use ellipse_lab::query::Answer;
use ellipse_lab::{Point, Points, contact, intersections, overlap_area};

use super::shapes::{Bug, Shape};

fn points(all: impl IntoIterator<Item = Point>) -> Answer {
    Answer::default().with_points(Points::sorted(all))
}

fn true_points(first: Shape, second: Shape) -> Option<Vec<Point>> {
    let found = intersections(&first.ellipse(), &second.ellipse());
    found.count().map(|_| found.listed().to_vec())
}

fn area(value: f64) -> Answer {
    Answer::default().with_area(value)
}

fn shared_area(first: Shape, second: Shape) -> f64 {
    overlap_area(&first.ellipse(), &second.ellipse())
}

pub fn all() -> Vec<Bug> {
    [of_points(), of_gaps(), of_areas(), of_distances()].concat()
}

fn of_points() -> Vec<Bug> {
    vec![
        Bug::in_branch("keeps one point for each x", Answers::Points, |p, q| {
            let mut found = true_points(p, q)?;
            found.dedup_by_key(|point| point.x);
            Some(points(found))
        }),
        Bug::in_branch("concentric ellipses have no points", Answers::Points, |p, q| {
            p.has_centre_of(q).then(|| points([]))
        }),
        Bug::in_branch("two circles' points are not moved back", Answers::Points, |p, q| {
            let found = true_points(p, q).filter(|_| p.is_circle() && q.is_circle())?;
            Some(points(found.iter().map(|point| Point::new(point.x - p.x, point.y - p.y))))
        }),
        Bug::in_branch("a parallel copy has its radical line mirrored", Answers::Points, |p, q| {
            let is_copy = p.has_axes_of(q) && p.theta == q.theta && !p.is_circle();
            let found = true_points(p, q).filter(|_| is_copy)?;
            Some(points(found.iter().map(|point| Point::new(point.x, p.y + q.y - point.y))))
        }),
        Bug::in_branch("a point at x = 0 is taken for none", Answers::Points, |p, q| {
            Some(points(true_points(p, q)?.into_iter().filter(|point| point.x != 0.0)))
        }),
    ]
}

fn of_gaps() -> Vec<Bug> {
    vec![
        Bug::in_branch("the gap of one centre is 0", Gap, |p, q| {
            p.has_centre_of(q).then(|| Answer::default().with_gap(0.0))
        }),
        Bug::in_branch("the gap is capped at 1000", Gap, |p, q| {
            let gap = ellipse_lab::gap(&p.ellipse(), &q.ellipse());
            Some(Answer::default().with_gap(gap.min(1000.0)))
        }),
        Bug::in_branch("the gap of two circles is their clearance", Gap, |p, q| {
            let clearance = Answer::default().with_gap(p.distance_to(q) - p.a - q.a);
            (p.is_circle() && q.is_circle()).then_some(clearance)
        }),
    ]
}

fn of_areas() -> Vec<Bug> {
    vec![
        Bug::in_branch("one centre means one lies inside", Area, |p, q| {
            p.has_centre_of(q).then(|| area(PI * (p.a * p.b).min(q.a * q.b)))
        }),
        Bug::in_branch("equal circles share half the lens", Area, |p, q| {
            (p.is_circle() && p.has_axes_of(q)).then(|| area(shared_area(p, q) / 2.0))
        }),
        Bug::in_branch("the union counts the overlap twice", Iou, |p, q| {
            Some(Answer::default().with_iou(shared_area(p, q) / (PI * (p.a * p.b + q.a * q.b))))
        }),
        Bug::in_branch("swapped axes are taken for the same ellipse", Iou, |p, q| {
            let is_same = p.has_centre_of(q) && (p.a, p.b) == (q.b, q.a);
            is_same.then(|| Answer::default().with_iou(1.0))
        }),
        Bug::in_branch("a unit circle is not scaled back", Area, |p, q| {
            (q.is_circle() && q.a == 1.0).then(|| area(shared_area(p, q) / (p.a * p.b)))
        }),
        Bug::in_branch("a half turn makes another ellipse", Iou, |p, q| {
            let is_same = p.has_centre_of(q) && p.has_axes_of(q) && q.theta == p.theta + PI;
            is_same.then(|| Answer::default().with_iou(0.0))
        }),
    ]
}

fn of_distances() -> Vec<Bug> {
    vec![
        Bug::in_branch("the normal points the other way", Distance, |p, q| {
            let exact = contact(&p.ellipse(), &q.ellipse());
            Some(Answer::from(exact).with_normal(exact.normal.map(|part| -part)))
        }),
        Bug::in_branch("far apart, the distance is that of the centres", Distance, |p, q| {
            let is_far = p.distance_to(q) > 100.0 * (p.a.max(p.b) + q.a.max(q.b));
            is_far.then(|| Answer::default().with_distance(p.distance_to(q)))
        }),
        Bug::in_branch("on one centre the normal is along x", Distance, |p, q| {
            let exact = contact(&p.ellipse(), &q.ellipse());
            p.has_centre_of(q).then(|| Answer::from(exact).with_normal([1.0, 0.0]))
        }),
        Bug::in_branch("against a circle the normal joins the centres", Distance, |p, q| {
            let exact = Answer::from(contact(&p.ellipse(), &q.ellipse()));
            let is_shortcut = q.is_circle() && !p.has_centre_of(q);
            is_shortcut.then(|| exact.with_normal([q.x - p.x, q.y - p.y]))
        }),
    ]
}
