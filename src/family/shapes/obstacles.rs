//! Families of an ellipse and any obstacle.

use super::outlines::{lattice, many_sided, point_within};
use super::placing::{
    any_rectangle, at_gap, generic_gap, lattice_ellipse, moved, moved_obstacle, point, polygon,
    rectangle, segment,
};
use super::raw_points;
use crate::family::{Draw, Family};
use crate::query::Obstacles;
use crate::shape::{Ellipse, Obstacle};

/// The built-in families of an ellipse and a point, a segment or a polygon.
/// The hard ones mix all kinds of obstacle.
pub fn obstacles() -> Vec<Family<Obstacles>> {
    let generic = |name: &str, about: &str, kind: fn(&mut Draw) -> Option<Obstacle>| {
        Family::new(name, 1, about, move |draw| {
            at_gap((draw.plain_ellipse()?, kind(draw)?), generic_gap(draw))
        })
    };
    vec![
        generic(
            "point",
            "a random ellipse and a point, from deep inside it to well apart",
            any_point,
        ),
        generic(
            "segment",
            "a random ellipse and a line segment, overlapping or apart",
            any_segment,
        ),
        generic("polygon", "a random ellipse and a polygon, overlapping or apart", any_polygon),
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
        Family::new(
            "grazing",
            1,
            "shapes that nearly touch, with a gap of either sign from 1e-17 to 0.1",
            |draw| at_gap((draw.plain_ellipse()?, any_obstacle(draw)?), draw.tiny_gap()),
        ),
        Family::new(
            "grazing-needle",
            1,
            "a shape that nearly touches a long, thin ellipse, with an aspect from 10 to 1e8",
            |draw| {
                at_gap((draw.ellipse_of_aspect(10.0, 1e8)?, any_obstacle(draw)?), draw.tiny_gap())
            },
        ),
        Family::new(
            "grazing-scaled",
            1,
            "shapes that nearly touch, with all lengths multiplied by a factor from 1e-300 to \
             1e300",
            |draw| {
                let case = at_gap((draw.plain_ellipse()?, any_obstacle(draw)?), draw.tiny_gap())?;
                moved(case, draw.log_uniform(1e-300, 1e300), [0.0; 2])
            },
        ),
        Family::new(
            "whole-numbers",
            1,
            "shapes given by small integers, many of which touch exactly",
            |draw| {
                let vertices = lattice(draw, 5, 6);
                Some((lattice_ellipse(draw)?, obstacle_from(draw, &vertices)?))
            },
        ),
        Family::new(
            "raw",
            1,
            "shapes whose numbers are random bit patterns, from subnormal to the largest f64",
            |draw| {
                let [[x, y], [a, b], direction, vertices @ ..] = raw_points(draw);
                let [ux, uy] = if draw.is_rotated() { direction } else { [direction[0], 0.0] };
                Some((
                    Ellipse::from_numbers([x, y, a.abs(), b.abs(), ux, uy]).ok()?,
                    obstacle_from(draw, &vertices)?,
                ))
            },
        ),
    ]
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
