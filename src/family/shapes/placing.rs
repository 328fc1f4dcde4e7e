//! Makes obstacles, and places an ellipse against one.

use super::outlines::point_within;
use crate::family::Draw;
use crate::query::{Obstacles, Query};
use crate::shape::{Ellipse, Obstacle, Polygon, Position, Rectangle, Segment};

pub type Case = (Ellipse, Obstacle);

pub fn generic_gap(draw: &mut Draw) -> f64 {
    draw.uniform(-0.9, 0.9)
}

/// Scales the ellipse until the case has about this gap.
/// `None` if the obstacle holds its centre, or nearly.
pub fn at_gap(case: Case, gap: f64) -> Option<Case> {
    let scale = 1.0 + Obstacles::truth(&case).ok()?.gap;
    let [x, y, a, b, ux, uy] = case.0.numbers();
    let [a, b] = [a, b].map(|axis| axis * scale / (1.0 + gap));
    (scale > 0.1).then_some((Ellipse::from_numbers([x, y, a, b, ux, uy]).ok()?, case.1))
}

/// The whole case scaled about the origin and then moved, with rounding.
pub fn moved((ellipse, obstacle): Case, scale: f64, [dx, dy]: [f64; 2]) -> Option<Case> {
    let [x, y, a, b, ux, uy] = ellipse.numbers();
    let ellipse =
        Ellipse::from_numbers([x * scale + dx, y * scale + dy, a * scale, b * scale, ux, uy])
            .ok()?;
    Some((ellipse, moved_obstacle(&obstacle, scale, [dx, dy])?))
}

pub fn moved_obstacle(obstacle: &Obstacle, scale: f64, [dx, dy]: [f64; 2]) -> Option<Obstacle> {
    let vertices: Vec<_> =
        obstacle.vertices().into_iter().map(|[x, y]| [x * scale + dx, y * scale + dy]).collect();
    match obstacle {
        Obstacle::Point(_) => point(vertices[0]),
        Obstacle::Segment(_) => segment(vertices[0], vertices[1]),
        Obstacle::Rectangle(_) => rectangle(vertices[0], vertices[2]),
        Obstacle::Polygon(_) => polygon(&vertices),
    }
}

pub fn lattice_ellipse(draw: &mut Draw) -> Option<Ellipse> {
    let [a, b] = [(); 2].map(|()| draw.pick([1.0, 2.0, 3.0, 4.0, 5.0, 5.0]));
    let [ux, uy] = if draw.is_rotated() {
        draw.pick([[3.0, 4.0], [-4.0, 3.0], [1.0, 1.0]])
    } else {
        [1.0, 0.0]
    };
    Ellipse::from_numbers([0.0, 0.0, a, b, ux, uy]).ok()
}

pub fn point([x, y]: [f64; 2]) -> Option<Obstacle> {
    Position::new(x, y).ok().map(Obstacle::Point)
}

pub fn segment(start: [f64; 2], end: [f64; 2]) -> Option<Obstacle> {
    Segment::new(start, end).ok().map(Obstacle::Segment)
}

/// The rectangle with these opposite corners.
pub fn rectangle([x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> Option<Obstacle> {
    Rectangle::new([x1.min(x2), y1.min(y2)], [x1.max(x2), y1.max(y2)]).ok().map(Obstacle::Rectangle)
}

pub fn polygon(vertices: &[[f64; 2]]) -> Option<Obstacle> {
    Polygon::new(vertices).ok().map(Obstacle::Polygon)
}

pub fn any_rectangle(draw: &mut Draw) -> Option<Obstacle> {
    let corner = point_within(draw, 2.0);
    let sides = [(); 2].map(|()| draw.signed_log_uniform(0.5, 5.0));
    rectangle(corner, [corner[0] + sides[0], corner[1] + sides[1]])
}
