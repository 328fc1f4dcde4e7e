//! A point or a move against a polygon, by signed distances to its outline.

use rug::{Integer, Rational};

use super::integers::{common_unit, mul};
use super::outline::{Vector, between, cross, dot, edges, seen_from, signed_squared_distance};
use super::scale_gap::signed_root;
use crate::shape::{Polygon, Position, Segment};

/// The point's distance from the outline, negative inside, over the polygon's size.
pub fn point_gap(point: &Position, polygon: &Polygon) -> f64 {
    let point = point.coordinates();
    let unit = common_unit(&[&point, polygon.vertices().as_flattened()].concat());
    let outline = seen_from(point, polygon.vertices(), unit);
    signed_root(signed_squared_distance(&outline) / size(&outline).square())
}

/// The least [`point_gap`] at the move's ends, where it meets an edge, where it passes nearest a
/// vertex, and halfway between each two of those.
///
/// Apart, that is the distance. Between two such places the move is wholly inside, on or outside,
/// so the sign is exact.
pub fn move_gap(segment: &Segment, polygon: &Polygon) -> f64 {
    let [start, end] = segment.ends();
    let unit = common_unit(&[&start, &end, polygon.vertices().as_flattened()].concat());
    let outline = seen_from(start, polygon.vertices(), unit);
    let step = &seen_from(start, &[end], unit)[0];
    let mut times = vec![Rational::new(), Rational::from(1)];
    for (from, to) in edges(&outline) {
        let edge = between(from, to);
        let is_met = cross(step, from).cmp0() != cross(step, to).cmp0();
        let meeting = is_met.then(|| (cross(from, &edge), cross(step, &edge)));
        let passing = (start != end).then(|| (dot(from, step), dot(step, step)));
        times.extend(
            meeting
                .into_iter()
                .chain(passing)
                .map(Rational::from)
                .filter(|time| *time > 0 && *time < 1),
        );
    }
    times.sort();
    let halfway: Vec<Rational> =
        times.windows(2).map(|two| Rational::from(&two[0] + &two[1]) / 2u32).collect();
    let distance_at = |time: &Rational| {
        let moved = |vertex: &Vector| {
            [0, 1].map(|i| mul(&vertex[i], time.denom()) - &step[i] * time.numer())
        };
        signed_squared_distance(&outline.iter().map(moved).collect::<Vec<_>>())
            / mul(time.denom(), time.denom())
    };
    signed_root(
        times.iter().chain(&halfway).map(distance_at).min().unwrap_or_default()
            / size(&outline).square(),
    )
}

/// The longer side of the bounding box.
fn size(outline: &[Vector]) -> Integer {
    let side = |axis: usize| {
        let coordinates = || outline.iter().map(|vertex| &vertex[axis]);
        coordinates()
            .max()
            .zip(coordinates().min())
            .map(|(max, min)| Integer::from(max - min))
            .unwrap_or_default()
    };
    side(0).max(side(1))
}
