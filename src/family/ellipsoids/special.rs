//! The pairs for which code keeps a branch of its own, and the numbers that people type.
//!
//! It draws the semi-axes, the rotations and the centres apart from each other, each from a short
//! list of special cases, so that every combination comes up.

use std::array::from_fn;

use super::draw::{ellipsoids_at_gap, in_world};
use super::rotation::rotation;
use crate::family::Draw;
use crate::family::special::{FARTHEST, coordinate, length, typed_angle};
use crate::shape::{Ellipsoid, EllipsoidPair, ShapePair};

pub fn generate(draw: &mut Draw) -> Option<EllipsoidPair> {
    let axes = semi_axes(draw);
    let centre = if draw.one_in(3) { [0.0; 3] } else { [(); 3].map(|()| coordinate(draw)) };
    let turn = quaternion(draw);
    let other_turn = related_quaternion(draw, turn);
    let shape = |axes, [w, x, y, z]: [f64; 4]| {
        Ellipsoid::new(centre, axes).ok()?.with_quaternion(w, x, y, z).ok()
    };
    let [first, second] = [shape(axes, turn)?, shape(related_axes(draw, axes), other_turn)?];
    // A wrong rotation changes the verdict only where the two nearly touch.
    let pair = if draw.is_rotated() && draw.one_in(3) {
        let gap = draw.signed_log_uniform(1e-4, 1e-1);
        ellipsoids_at_gap(first, second, draw.unit_vector_in_space(), gap)?
    } else {
        placed(draw, first, second)?
    };
    // From nanometres to planets, in metres.
    let exponent = if draw.one_in(8) { draw.integer(-30, 24) } else { 0 };
    pair.times_power_of_two(exponent).filter(|pair| pair.is_axis_aligned() != draw.is_rotated())
}

/// A sphere, a spheroid, or neither.
fn semi_axes(draw: &mut Draw) -> [f64; 3] {
    let [a, b, c] = [(); 3].map(|()| length(draw));
    draw.pick([[a, a, a], [a, a, a], [a, b, b], [a, a, b], [a, b, a], [a, b, c], [a, b, c]])
}

/// The second ellipsoid's semi-axes, given the first's.
fn related_axes(draw: &mut Draw, axes @ [a, b, c]: [f64; 3]) -> [f64; 3] {
    match draw.integer(0, 8) {
        0 | 1 => axes,
        2 => draw.pick([[b, a, c], [c, a, b], [a, c, b]]),
        3 => {
            let factor = draw.pick([0.5, 2.0, 3.0, 0.1, 10.0, 1e3, 1e6]);
            axes.map(|axis| factor * axis)
        }
        4 => {
            let own = length(draw);
            draw.pick([[own, b, c], [a, own, c], [a, b, own]])
        }
        5 => [draw.pick(axes); 3],
        _ => semi_axes(draw),
    }
}

/// In the rotated half, mostly a typed angle about x, y, z or a diagonal.
fn quaternion(draw: &mut Draw) -> [f64; 4] {
    if !draw.is_rotated() {
        let mut unturned = [draw.pick([1.0, 1.0, 1.0, -1.0]), 0.0, 0.0, 0.0];
        // This is half a turn about an axis.
        unturned.rotate_right(draw.pick([0, 0, 0, 0, 0, 1, 2, 3]));
        return unturned;
    }
    if draw.one_in(4) {
        return rotation(draw);
    }
    let mut axis: [f64; 3] =
        draw.pick([[1.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 0.0], [1.0; 3]]);
    axis.rotate_left(draw.pick([0, 1, 2]));
    let (sine, cosine) = libm::sincos(typed_angle(draw) / 2.0);
    let [x, y, z] = axis.map(|part| part * sine / axis.iter().sum::<f64>().sqrt() + 0.0);
    [cosine, x, y, z]
}

/// The second ellipsoid's quaternion, given the first's: the same rotation, its inverse, none, or
/// another.
fn related_quaternion(draw: &mut Draw, same @ [w, x, y, z]: [f64; 4]) -> [f64; 4] {
    match draw.integer(0, 7) {
        0..=2 => same,
        3 => draw.pick([same.map(|part| 0.0 - part), [w, 0.0 - x, 0.0 - y, 0.0 - z]]),
        4 => [1.0, 0.0, 0.0, 0.0],
        _ => quaternion(draw),
    }
}

/// Moves `second`, which starts at the centre of `first`.
fn placed(draw: &mut Draw, first: Ellipsoid, second: Ellipsoid) -> Option<EllipsoidPair> {
    let heading = heading(draw, &first);
    let along = |distance: f64| heading.map(|part| part * distance);
    let step = match draw.integer(0, 11) {
        0 | 1 => [0.0; 3],
        2 | 3 => [(); 3].map(|()| f64::from(draw.integer(-6, 6))),
        4 | 5 => {
            // Along an axis, a sum or a difference of two semi-axes is a contact.
            let [one, other] = [first, second].map(|shape| draw.pick(shape.semi_axes()));
            along(one + draw.pick([other, other, -other, -other, 0.0]))
        }
        6 => along((first.major().min(second.major()) * draw.log_uniform(3.0, FARTHEST)).ceil()),
        7..=9 => {
            let reach = |it: Ellipsoid| {
                (0..3).map(|axis| it.support(heading)[axis] * heading[axis]).sum::<f64>()
            };
            along((reach(first) + reach(second)) * draw.uniform(0.0, 1.3))
        }
        _ => {
            let gap = if draw.one_in(2) { draw.tiny_gap() } else { draw.uniform(-0.5, 0.5) };
            return ellipsoids_at_gap(first, second, heading, gap);
        }
    };
    let centre = from_fn(|axis| first.centre()[axis] + step[axis]);
    Some(EllipsoidPair::new(first, second.with_centre(centre).ok()?))
}

/// A unit vector: mostly along an axis or in a plane, so that the centres share coordinates.
fn heading(draw: &mut Draw, first: &Ellipsoid) -> [f64; 3] {
    let [cos, sin] = draw.unit_vector();
    let mut heading = match draw.integer(0, 6) {
        0..=3 => [draw.sign(), 0.0, 0.0],
        4 => [cos, sin, 0.0],
        _ => draw.unit_vector_in_space(),
    };
    heading.rotate_left(draw.pick([0, 1, 2]));
    if draw.one_in(4) { in_world(first, heading) } else { heading }
}
