//! Families of a point and a polygon.

use super::outlines::{
    Outline, along, convex_quad, in_any_order, in_any_pose, lattice, many_sided, point_within,
};
use super::raw_points;
use crate::family::{Draw, Family};
use crate::query::Locations;
use crate::shape::{Polygon, Position};

/// The built-in families of a point and a polygon, in either winding.
/// All but `many-sided` and `raw` have four sides.
pub fn locations() -> Vec<Family<Locations>> {
    vec![
        Family::new("generic", 1, "convex shapes at any rotation", |draw| {
            case(point_within(draw, 0.8), &convex_quad(draw))
        }),
        Family::new("upright", 1, "rectangles on whole pixels, with two vertical sides", |draw| {
            let [x, y, width, height] = [(); 4].map(|()| f64::from(draw.integer(4, 40)));
            let outline = vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
            let point = [
                x + (width * draw.uniform(-0.3, 1.3)).round(),
                y + (height * draw.uniform(-0.3, 1.3)).round(),
            ];
            case(point, &in_any_order(draw, outline))
        }),
        Family::new(
            "near-vertical",
            1,
            "shapes with a side that leans from the vertical by 1e-16 to 1e-6. Half of the \
              points are beside that side",
            |draw| {
                let [x, y] = [(); 2].map(|()| draw.uniform(1.0, 4.0));
                let lean = draw.signed_log_uniform(1e-16, 1e-6);
                let outline =
                    vec![[x, y], [x + 1.0, y + 0.1], [x + 0.9, y + 0.8], [x + lean, y + 1.0]];
                let aside = if draw.one_in(2) {
                    lean * draw.uniform(-2.0, 3.0)
                } else {
                    draw.uniform(-0.3, 1.3)
                };
                case([x + aside, y + draw.uniform(-0.3, 1.3)], &in_any_order(draw, outline))
            },
        ),
        Family::new("concave", 1, "concave arrowheads at any rotation", |draw| {
            let notch = [draw.uniform(-0.1, 0.1), draw.uniform(-0.6, 0.5)];
            let outline = vec![
                [0.0, 1.0],
                [-draw.uniform(0.5, 1.0), -0.8],
                notch,
                [draw.uniform(0.5, 1.0), -0.8],
            ];
            case(point_within(draw, 0.7), &in_any_pose(draw, outline))
        }),
        Family::new(
            "on-outline",
            1,
            "points exactly on a side or a corner of a convex shape on whole pixels",
            |draw| {
                let outline = on_pixels(draw);
                case(
                    along(outline[0], outline[1], f64::from(draw.integer(0, 8)) / 8.0, 0.0),
                    &outline,
                )
            },
        ),
        Family::new(
            "in-line",
            1,
            "points exactly in line with a side of a convex shape on whole pixels, but beyond \
              its ends",
            |draw| {
                let outline = on_pixels(draw);
                case(
                    along(outline[0], outline[1], f64::from(draw.integer(9, 24)) / 8.0, 0.0),
                    &outline,
                )
            },
        ),
        Family::new(
            "near-outline",
            1,
            "points very near a side, with a gap of either sign from 1e-17 to 0.1",
            |draw| {
                let outline = convex_quad(draw);
                case(beside_a_side(draw, &outline), &outline)
            },
        ),
        Family::new(
            "lattice",
            1,
            "points and shapes given by small integers, so that a ray from the point often \
              passes through a corner or along a side",
            |draw| {
                let points = lattice(draw, 5, 3);
                case(points[0], &points[1..])
            },
        ),
        Family::new(
            "scaled",
            1,
            "random shapes, with all lengths multiplied by a factor from 1e-300 to 1e300",
            |draw| {
                let scale = draw.log_uniform(1e-300, 1e300);
                let outline: Outline =
                    convex_quad(draw).into_iter().map(|[x, y]| [x * scale, y * scale]).collect();
                case(point_within(draw, 0.8 * scale), &outline)
            },
        ),
        Family::new(
            "many-sided",
            1,
            "polygons of 3 to 12 sides. Half of the points are very near a side",
            |draw| {
                let outline = many_sided(draw);
                case(
                    if draw.one_in(2) {
                        beside_a_side(draw, &outline)
                    } else {
                        point_within(draw, 0.7)
                    },
                    &outline,
                )
            },
        ),
        Family::new(
            "raw",
            1,
            "shapes whose numbers are random bit patterns, from subnormal to the largest f64",
            |draw| {
                let points = raw_points(draw);
                case(points[0], &points[1..=draw.pick([3, 4, 4, 5])])
            },
        ),
    ]
}

fn case([x, y]: [f64; 2], outline: &[[f64; 2]]) -> Option<(Position, Polygon)> {
    Some((Position::new(x, y).ok()?, Polygon::new(outline).ok()?))
}

/// A convex quadrilateral whose coordinates are multiples of 8,
/// so that eighths of its sides end on integer coordinates.
fn on_pixels(draw: &mut Draw) -> Outline {
    convex_quad(draw)
        .into_iter()
        .map(|vertex| vertex.map(|coordinate| 8.0 * (60.0 + 40.0 * coordinate).round()))
        .collect()
}

fn beside_a_side(draw: &mut Draw, outline: &[[f64; 2]]) -> [f64; 2] {
    along(outline[0], outline[1], draw.uniform(0.0, 1.0), draw.tiny_gap())
}
