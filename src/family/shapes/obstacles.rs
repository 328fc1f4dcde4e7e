//! Families of an ellipse and any obstacle, and the means to place one.

use super::outlines::{lattice, many_sided, point_within};
use super::raw_points;
use super::rectangles::any_rectangle;
use crate::family::{Draw, Family};
use crate::query::{Obstacles, Query};
use crate::shape::{Ellipse, Obstacle, Polygon, Position, Rectangle, Segment};

pub(super) type Case = (Ellipse, Obstacle);

/// The built-in families of an ellipse and a point, a segment or a polygon.
/// The hard ones mix all kinds of obstacle.
pub fn obstacles() -> Vec<Family<Obstacles>> {
    let generic = |name: &str, kind: fn(&mut Draw) -> Option<Obstacle>| {
        Family::new(name, 1, "aspect up to 5, gap uniform in (-0.9, 0.9)", move |draw| {
            at_gap((draw.plain_ellipse()?, kind(draw)?), generic_gap(draw))
        })
    };
    vec![
        generic("point", any_point),
        generic("segment", any_segment),
        generic("polygon", any_polygon),
        Family::new(
            "enclosed",
            1,
            "a small ellipse in a polygon, or in one of its notches",
            |draw| {
                let size = draw.log_uniform(1e-6, 0.3);
                Some((
                    draw.ellipse(size, 3.0)?,
                    moved_obstacle(&polygon(&many_sided(draw))?, 1.0, point_within(draw, 0.5))?,
                ))
            },
        ),
        Family::new("grazing", 1, "gap of either sign from 1e-17 to 1e-1", |draw| {
            at_gap((draw.plain_ellipse()?, any_obstacle(draw)?), draw.tiny_gap())
        }),
        Family::new("grazing-needle", 1, "the same, with an aspect from 10 to 1e8", |draw| {
            at_gap((draw.ellipse_of_aspect(10.0, 1e8)?, any_obstacle(draw)?), draw.tiny_gap())
        }),
        Family::new(
            "grazing-scaled",
            1,
            "the same as grazing, at a scale from 1e-300 to 1e300",
            |draw| {
                let case = at_gap((draw.plain_ellipse()?, any_obstacle(draw)?), draw.tiny_gap())?;
                moved(case, draw.log_uniform(1e-300, 1e300), [0.0; 2])
            },
        ),
        Family::new(
            "whole-numbers",
            1,
            "small integers and 3-4-5 rotations: exact contacts",
            |draw| {
                let vertices = lattice(draw, 5, 6);
                Some((lattice_ellipse(draw)?, obstacle_from(draw, &vertices)?))
            },
        ),
        Family::new("raw", 1, "raw bit patterns, from subnormal to the largest", |draw| {
            let [[x, y], [a, b], direction, vertices @ ..] = raw_points(draw);
            let [ux, uy] = if draw.is_rotated() { direction } else { [direction[0], 0.0] };
            Some((
                Ellipse::from_numbers([x, y, a.abs(), b.abs(), ux, uy]).ok()?,
                obstacle_from(draw, &vertices)?,
            ))
        }),
    ]
}

pub(super) fn generic_gap(draw: &mut Draw) -> f64 {
    draw.uniform(-0.9, 0.9)
}

/// Scales the ellipse until the case has about this gap.
/// `None` if the obstacle holds its centre, or nearly.
pub(super) fn at_gap(case: Case, gap: f64) -> Option<Case> {
    let scale = 1.0 + Obstacles::truth(&case).ok()?.gap;
    let [x, y, a, b, ux, uy] = case.0.numbers();
    let [a, b] = [a, b].map(|axis| axis * scale / (1.0 + gap));
    (scale > 0.1).then_some((Ellipse::from_numbers([x, y, a, b, ux, uy]).ok()?, case.1))
}

/// The whole case scaled about the origin and then moved, with rounding.
pub(super) fn moved((ellipse, obstacle): Case, scale: f64, [dx, dy]: [f64; 2]) -> Option<Case> {
    let [x, y, a, b, ux, uy] = ellipse.numbers();
    let ellipse =
        Ellipse::from_numbers([x * scale + dx, y * scale + dy, a * scale, b * scale, ux, uy])
            .ok()?;
    Some((ellipse, moved_obstacle(&obstacle, scale, [dx, dy])?))
}

fn moved_obstacle(obstacle: &Obstacle, scale: f64, [dx, dy]: [f64; 2]) -> Option<Obstacle> {
    let vertices: Vec<_> =
        obstacle.vertices().into_iter().map(|[x, y]| [x * scale + dx, y * scale + dy]).collect();
    match obstacle {
        Obstacle::Point(_) => point(vertices[0]),
        Obstacle::Segment(_) => segment(vertices[0], vertices[1]),
        Obstacle::Rectangle(_) => rectangle(vertices[0], vertices[2]),
        Obstacle::Polygon(_) => polygon(&vertices),
    }
}

pub(super) fn lattice_ellipse(draw: &mut Draw) -> Option<Ellipse> {
    let [a, b] = [(); 2].map(|()| draw.pick([1.0, 2.0, 3.0, 4.0, 5.0, 5.0]));
    let [ux, uy] = if draw.is_rotated() {
        draw.pick([[3.0, 4.0], [-4.0, 3.0], [1.0, 1.0]])
    } else {
        [1.0, 0.0]
    };
    Ellipse::from_numbers([0.0, 0.0, a, b, ux, uy]).ok()
}

fn point([x, y]: [f64; 2]) -> Option<Obstacle> {
    Position::new(x, y).ok().map(Obstacle::Point)
}

fn segment(start: [f64; 2], end: [f64; 2]) -> Option<Obstacle> {
    Segment::new(start, end).ok().map(Obstacle::Segment)
}

/// The rectangle with these opposite corners.
pub(super) fn rectangle([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> Option<Obstacle> {
    Rectangle::new([x1.min(x2), y1.min(y2)], [x1.max(x2), y1.max(y2)]).ok().map(Obstacle::Rectangle)
}

pub(super) fn polygon(vertices: &[[f64; 2]]) -> Option<Obstacle> {
    Polygon::new(vertices).ok().map(Obstacle::Polygon)
}

/// An obstacle of any kind from the first few of five vertices.
fn obstacle_from(draw: &mut Draw, vertices: &[[f64; 2]]) -> Option<Obstacle> {
    match draw.integer(0, 5) {
        0 => point(vertices[0]),
        1 => segment(vertices[0], vertices[1]),
        2 => rectangle(vertices[0], vertices[1]),
        count => polygon(&vertices[..count as usize]),
    }
}

fn any_point(draw: &mut Draw) -> Option<Obstacle> {
    point(point_within(draw, 2.0))
}

fn any_segment(draw: &mut Draw) -> Option<Obstacle> {
    segment(point_within(draw, 3.0), point_within(draw, 3.0))
}

fn any_polygon(draw: &mut Draw) -> Option<Obstacle> {
    moved_obstacle(&polygon(&many_sided(draw))?, 2.0, point_within(draw, 2.5))
}

fn any_obstacle(draw: &mut Draw) -> Option<Obstacle> {
    draw.pick([any_point, any_segment, any_rectangle, any_polygon])(draw)
}
