//! Families of an ellipse and a rectangle.

use super::outlines::{in_any_order, lattice, point_within};
use super::placing::{
    Case, any_rectangle, at_gap, generic_gap, lattice_ellipse, moved, polygon, rectangle,
};
use crate::family::{Draw, Family};
use crate::query::Obstacles;
use crate::shape::{Ellipse, Obstacle};

/// The built-in families of an ellipse and a rectangle.
/// In `turned` it is a polygon of four vertices.
pub fn rectangles() -> Vec<Family<Obstacles>> {
    vec![
        Family::new(
            "generic",
            1,
            "random shapes with an aspect up to 5, from deeply overlapping to well apart. The \
              ellipse's centre is outside the rectangle",
            |draw| at_gap((draw.plain_ellipse()?, any_rectangle(draw)?), generic_gap(draw)),
        ),
        Family::new("pixels", 1, "shapes measured in half pixels, as in a game", |draw| {
            let [x, y, left, top] = [(); 4].map(|()| draw.half_integer(0, 200));
            let [a, b, width, height] = [(); 4].map(|()| draw.half_integer(4, 100));
            let [ux, uy] = draw.direction();
            Some((
                Ellipse::from_numbers([x, y, a, b, ux, uy]).ok()?,
                rectangle([left, top], [left + width, top + height])?,
            ))
        }),
        Family::new("edge-through", 1, "a long wall that cuts the ellipse or passes it", |draw| {
            let ellipse = draw.plain_ellipse()?;
            let axis = draw.pick([0, 1]);
            let half_extents = ellipse.half_extents();
            let near = half_extents[axis] * draw.uniform(-1.5, 1.5);
            let mut corners = [
                [near, -draw.uniform(3.0, 9.0)],
                [near + draw.log_uniform(0.01, 1.0), draw.uniform(3.0, 9.0)],
            ];
            corners.iter_mut().for_each(|corner| corner.rotate_left(axis));
            Some((ellipse, rectangle(corners[0], corners[1])?))
        }),
        Family::new("ellipse-inside", 1, "the rectangle holds the whole ellipse", |draw| {
            let ellipse = draw.plain_ellipse()?;
            let [min, max] = [-1.0, 1.0].map(|side| {
                ellipse
                    .half_extents()
                    .map(|extent| side * extent * (1.0 + draw.log_uniform(1e-12, 10.0)))
            });
            Some((ellipse, rectangle(min, max)?))
        }),
        Family::new("rectangle-inside", 1, "the ellipse holds the whole rectangle", |draw| {
            let ellipse = draw.plain_ellipse()?;
            let [one, other] = [(); 2].map(|()| point_within(draw, 0.7 * ellipse.minor()));
            Some((ellipse, rectangle(one, other)?))
        }),
        Family::new(
            "grazing-edge",
            1,
            "an edge nearly touches the ellipse, with a gap of either sign from 1e-17 to 0.1",
            |draw| {
                let ellipse = draw.plain_ellipse()?;
                at_gap((ellipse, touching_with_edge(draw, &ellipse)?), draw.tiny_gap())
            },
        ),
        Family::new(
            "grazing-corner",
            1,
            "a corner nearly touches the ellipse, with a gap of either sign from 1e-17 to 0.1",
            |draw| {
                let ellipse = draw.plain_ellipse()?;
                at_gap((ellipse, touching_with_corner(draw, &ellipse)?), draw.tiny_gap())
            },
        ),
        Family::new(
            "turned",
            1,
            "rectangles at any angle. Half are placed at random, and half nearly touch the \
              ellipse",
            |draw| {
                let [cos, sin] = draw.unit_vector();
                let corners = any_rectangle(draw)?.vertices();
                let corners = corners
                    .into_iter()
                    .map(|[x, y]| [x * cos - y * sin, x * sin + y * cos])
                    .collect();
                let gap = if draw.one_in(2) { generic_gap(draw) } else { draw.tiny_gap() };
                at_gap((draw.plain_ellipse()?, polygon(&in_any_order(draw, corners))?), gap)
            },
        ),
        Family::new(
            "lattice",
            1,
            "shapes given by small integers, many of which touch exactly",
            |draw| {
                let corners = lattice(draw, 2, 7);
                Some((lattice_ellipse(draw)?, rectangle(corners[0], corners[1])?))
            },
        ),
        Family::new(
            "needle",
            1,
            "a rectangle that nearly touches a long, thin ellipse, with an aspect from 10 to \
              1e8",
            |draw| {
                let ellipse = draw.ellipse_of_aspect(10.0, 1e8)?;
                let touching = draw.pick([touching_with_edge, touching_with_corner]);
                at_gap((ellipse, touching(draw, &ellipse)?), draw.tiny_gap())
            },
        ),
        Family::new(
            "far",
            1,
            "shapes that nearly touch, up to 1e12 units from the origin",
            |draw| {
                let offset = [(); 2].map(|()| draw.signed_log_uniform(1e3, 1e12));
                at_gap(
                    moved((draw.plain_ellipse()?, any_rectangle(draw)?), 1.0, offset)?,
                    draw.tiny_gap(),
                )
            },
        ),
        Family::new(
            "scaled",
            1,
            "random shapes, with all lengths multiplied by a factor from 1e-300 to 1e300",
            |draw| {
                let case: Case =
                    at_gap((draw.plain_ellipse()?, any_rectangle(draw)?), generic_gap(draw))?;
                moved(case, draw.log_uniform(1e-300, 1e300), [0.0; 2])
            },
        ),
    ]
}

fn touching_with_edge(draw: &mut Draw, ellipse: &Ellipse) -> Option<Obstacle> {
    let [nx, ny] = draw.pick([[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]]);
    let [x, y] = ellipse.support([nx, ny]);
    let [back, forth, depth] = [(); 3].map(|()| draw.log_uniform(0.1, 5.0));
    rectangle(
        [x + back * ny, y - back * nx],
        [x - forth * ny + depth * nx, y + forth * nx + depth * ny],
    )
}

fn touching_with_corner(draw: &mut Draw, ellipse: &Ellipse) -> Option<Obstacle> {
    let normal = draw.flank_normal(ellipse);
    let corner = ellipse.support(normal);
    rectangle(corner, [0, 1].map(|i| corner[i] + draw.log_uniform(0.1, 5.0).copysign(normal[i])))
}
