//! Families of a move and a polygon.

use super::outlines::{along, convex_quad, lattice, many_sided, point_within};
use super::raw_points;
use crate::family::Family;
use crate::query::{Locations, Moves, Query};
use crate::shape::{Polygon, Position, Segment};

/// The built-in families of a move and a polygon. In `step-L` the move has length L, and starts
/// outside a convex quadrilateral that is about 1 across.
pub fn moves() -> Vec<Family<Moves>> {
    let steps = [0.03, 0.1, 0.3, 1.0, 3.0, 10.0].map(|length: f64| {
        Family::new(
            &format!("step-{length}"),
            1,
            "moves of the length in the name, near a shape that is about 1 unit across",
            move |draw| {
                let through = point_within(draw, 0.9);
                let heading = draw.unit_vector();
                let share = draw.uniform(0.0, 1.0);
                let [start, end] = [-share, 1.0 - share]
                    .map(|part| [0, 1].map(|i| through[i] + part * length * heading[i]));
                let at_start = (
                    Position::new(start[0], start[1]).ok()?,
                    Polygon::new(&convex_quad(draw)).ok()?,
                );
                (!Locations::truth(&at_start).ok()?.collide)
                    .then_some((Segment::new(start, end).ok()?, at_start.1))
            },
        )
    });
    let hard = [
        Family::new(
            "past-a-corner",
            1,
            "moves that graze a corner, with a gap of either sign from 1e-17 to 0.1",
            |draw| {
                let outline = many_sided(draw);
                let [dx, dy] = draw.unit_vector();
                let aside = draw.tiny_gap();
                let ahead = [outline[0][0] + dx, outline[0][1] + dy];
                let [start, end] = [-1.0, 1.0]
                    .map(|sign| along(outline[0], ahead, sign * draw.uniform(0.01, 0.5), aside));
                case(&[&[start, end], &outline[..]].concat())
            },
        ),
        Family::new(
            "lattice",
            1,
            "moves given by small integers, which run along sides, pass through corners or \
              stand still",
            |draw| case(&lattice(draw, 6, 3)),
        ),
        Family::new(
            "raw",
            1,
            "shapes whose numbers are random bit patterns, from subnormal to the largest f64",
            |draw| case(&raw_points(draw)[..draw.pick([5, 6])]),
        ),
    ];
    steps.into_iter().chain(hard).collect()
}

/// The move between the first two points, and the polygon through the rest.
fn case(points: &[[f64; 2]]) -> Option<(Segment, Polygon)> {
    Some((Segment::new(points[0], points[1]).ok()?, Polygon::new(&points[2..]).ok()?))
}
