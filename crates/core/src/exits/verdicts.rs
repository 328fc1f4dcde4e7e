//! The exits of the functions that give a verdict or a relation.
//! docs/derivations/certified.md lists them under these names.

use core::cmp::Ordering;

use super::claims::{Claims, as_image, in_each_arithmetic};
use crate::collide::filter::{Estimate, collide_by_running_bound, relation_if_well_inside};
use crate::collide::integers::collide_in_integers;
use crate::collide::scaled_pair::ScaledPair;
use crate::collide::single::{Collide, are_centres_close};
use crate::hitbox::balls::{self, Meet};
use crate::hitbox::edge::HitsEdge;
use crate::hitbox::obstacles::{hits_outline, holds_centre};
use crate::hitbox::quadratic_form::QuadraticForm;
use crate::polygon::locate::{ends_at_or_runs_level_through, locate_coordinates, spans_height};
use crate::polygon::orientation::{
    Edge, Side, boxes_are_apart, edges_meet, filtered_side, has_zero_factors, is_aside,
};
use crate::polygon::validation::{check_neighbours, check_other_edges};
use crate::relation::Relate;
use crate::scene::body::Body;
use crate::shape::{Ellipse, Polygon, Rectangle, Relation};

/// Whether two ellipses collide.
pub fn collide(first: &Ellipse, second: &Ellipse) -> Claims<bool> {
    let estimate = Estimate::of(first, second);
    let pair = ScaledPair::new(first, second, None);
    let unchecked = crate::collide::numbers::estimate(&first.numbers(), &second.numbers());
    let mut claims = vec![
        ("close-centres", are_centres_close(first, second).then_some(true)),
        ("discriminant", estimate.is_discriminant_proven().then(|| estimate.collide())),
        ("deep", estimate.is_deep().then_some(true)),
        ("numbers", unchecked.is_settled().then(|| unchecked.collide())),
        ("invariants", collide_by_running_bound(first, second)),
        ("rescaled", pair.filtered()),
        ("integers", collide_in_integers(&pair)),
    ];
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = pulp::x86::V3::try_new() {
        let (settled, collide) =
            crate::collide::simd::settled_and_collide(simd, &[*first; 4], &[*second; 4]);
        claims.push(("vector", (settled != 0).then_some(collide != 0)));
        let fused = crate::collide::fused::estimate(first, second);
        claims.push(("fused", fused.is_settled().then(|| fused.collide())));
    }
    claims.extend(in_each_arithmetic(&Collide(pair)));
    claims
}

/// How the first ellipse lies to the second.
pub fn relation(first: &Ellipse, second: &Ellipse) -> Claims<Relation> {
    let mut claims = vec![
        ("discriminant", Estimate::of(first, second).relation()),
        ("well-inside", relation_if_well_inside(first, second)),
    ];
    claims.extend(in_each_arithmetic(&Relate(ScaledPair::new(first, second, None))));
    claims
}

/// The relation, with the second ellipse written as a periodic image.
pub fn image(first: &Ellipse, second: &Ellipse) -> Claims<Relation> {
    let mut claims = vec![("unmoved", Some(Ellipse::relation_to(first, second, None)))];
    if let Some((source, image)) = as_image(second) {
        claims.extend(in_each_arithmetic(&Relate(ScaledPair::new(first, &source, Some(image)))));
    }
    claims
}

/// Whether an ellipse holds a point.
pub fn point(ellipse: &Ellipse, point: [f64; 2]) -> Claims<bool> {
    let mut claims = vec![("filter", QuadraticForm::of(ellipse).holds_point(point).verdict())];
    claims.extend(in_each_arithmetic(&HitsEdge::new(ellipse, point, point)));
    claims
}

/// Whether an ellipse meets a segment.
pub fn segment(ellipse: &Ellipse, [start, end]: Edge) -> Claims<bool> {
    let form = QuadraticForm::of(ellipse);
    let mut claims =
        vec![("filter", form.meets_edge(&form.sample(start), &form.sample(end)).verdict())];
    claims.extend(in_each_arithmetic(&HitsEdge::new(ellipse, start, end)));
    claims
}

/// Whether an ellipse meets a rectangle.
pub fn rectangle(ellipse: &Ellipse, rectangle: &Rectangle) -> Claims<bool> {
    vec![
        ("filter", QuadraticForm::of(ellipse).meets_rectangle(rectangle).verdict()),
        ("centre", holds_centre(rectangle, ellipse).then_some(true)),
        ("outline", hits_outline(ellipse, &rectangle.corners()).then_some(true)),
    ]
}

/// Whether an ellipse meets a polygon.
pub fn polygon(ellipse: &Ellipse, polygon: &Polygon) -> Claims<bool> {
    vec![
        ("outline", hits_outline(ellipse, polygon.vertices()).then_some(true)),
        (
            "centre",
            locate_coordinates([ellipse.x(), ellipse.y()], polygon).collides().then_some(true),
        ),
    ]
}

/// On which side of an edge's line a point lies.
pub fn side(edge: Edge, point: [f64; 2]) -> Claims<Ordering> {
    let mut claims = vec![
        ("filter", filtered_side(edge, point)),
        ("zero-factors", has_zero_factors(edge, point).then_some(Ordering::Equal)),
    ];
    claims.extend(in_each_arithmetic(&Side::new(edge, point)));
    claims
}

/// Whether a point is on an edge.
pub fn on_edge(edge: Edge, point: [f64; 2]) -> Claims<bool> {
    let is_on_the_line = crate::polygon::orientation::side(edge, point).is_eq();
    vec![
        ("spanning", (spans_height(edge, point[1]) && is_on_the_line).then_some(true)),
        ("end-or-level", ends_at_or_runs_level_through(edge, point).then_some(true)),
    ]
}

/// Whether two edges share a point.
pub fn edges(one: Edge, other: Edge) -> Claims<bool> {
    vec![
        ("boxes", boxes_are_apart(one, other).then_some(false)),
        ("aside", (is_aside(one, other) || is_aside(other, one)).then_some(false)),
        ("neither", edges_meet(one, other).then_some(true)),
    ]
}

/// Whether an outline of three or more finite vertices is simple.
pub fn simple(vertices: &[[f64; 2]]) -> Claims<bool> {
    vec![
        ("neighbours", check_neighbours(vertices).is_err().then_some(false)),
        ("others", check_other_edges(vertices).is_err().then_some(false)),
        ("neither", Polygon::new(vertices).is_ok().then_some(true)),
    ]
}

/// Whether two balls of one dimension meet.
pub fn balls(centres: [&[f64]; 2], radii: [f64; 2]) -> Claims<bool> {
    let mut claims = vec![("filter", balls::estimate(centres, radii).is_positive().verdict())];
    claims.extend(in_each_arithmetic(&Meet { centres, radii }));
    claims
}
