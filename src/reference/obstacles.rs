//! An ellipse against a straight-sided shape:
//! the shape's distance from the centre, where the ellipse is a circle.

use super::integers::{common_unit, in_unit, integers, mul};
use super::outline::{Vector, cross, dot, seen_from, signed_squared_distance};
use super::scale_gap::gap_of_squared_scale;
use crate::shape::{Ellipse, Obstacle};

/// mu - 1, where the ellipse scaled by mu about its centre just touches the obstacle.
pub fn obstacle_gap(ellipse: &Ellipse, obstacle: &Obstacle) -> f64 {
    let [x, y, a, b, ux, uy] = ellipse.numbers();
    let vertices = obstacle.vertices();
    let unit = common_unit(&[&[x, y, a, b], vertices.as_flattened()].concat());
    let [a, b] = [a, b].map(|axis| in_unit(axis, unit));
    let (direction, _) = integers([ux, uy]);
    let stretch = |offset: &Vector| [dot(&direction, offset) * &b, cross(&direction, offset) * &a];
    let outline: Vec<Vector> = seen_from([x, y], &vertices, unit).iter().map(stretch).collect();
    let squared_radius = mul(&a, &b).square() * dot(&direction, &direction);
    let distance = signed_squared_distance(&outline);
    if distance < 0 { -1.0 } else { gap_of_squared_scale(distance / squared_radius) }
}
