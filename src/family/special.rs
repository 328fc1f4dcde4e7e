//! The pairs for which code keeps a branch of its own, and the numbers that people type.
//!
//! The other families stress rounding. This one draws the axes, the angles and the centres apart
//! from each other, each from a short list of special cases, so that every combination comes up.

use std::f64::consts::PI;
use std::ops::RangeInclusive;

use super::{Draw, Family, at_gap, in_both_orders};
use crate::shape::{Ellipse, Pair};

pub const NAME: &str = "special";

/// From a full turn backwards to two full turns forwards.
const ANGLES: RangeInclusive<f64> = -2.0 * PI..=4.0 * PI;

/// The farthest that two centres are apart, in sizes of the pair.
pub const FARTHEST: f64 = 1e6;

pub(super) fn family() -> Family {
    let about = "the special cases that code has branches for: circles, copies, shared centres, \
              small integers, distant pairs and typed angles";
    in_both_orders(NAME, 1, about, |draw| {
        let [a, b] = axes(draw);
        let [other_a, other_b] = related_axes(draw, [a, b]);
        let [x, y] = centre(draw);
        let shapes = [Ellipse::new(x, y, a, b).ok()?, Ellipse::new(x, y, other_a, other_b).ok()?];
        let [first, second] =
            if draw.is_rotated() { turned(draw, shapes)? } else { along_the_axes(draw, shapes)? };
        // A wrong angle changes the verdict only where the two nearly touch.
        if draw.is_rotated() && draw.one_in(2) {
            return at_gap(first, second, draw.unit_vector(), draw.signed_log_uniform(1e-4, 1e-1));
        }
        placed(draw, first, second)
    })
}

pub fn length(draw: &mut Draw) -> f64 {
    match draw.integer(0, 5) {
        0 => 1.0,
        1..=3 => f64::from(draw.integer(1, 6)),
        4 => draw.half_integer(0, 4) + 0.5,
        _ => draw.log_uniform(0.1, 10.0),
    }
}

fn axes(draw: &mut Draw) -> [f64; 2] {
    let a = length(draw);
    [a, if draw.one_in(4) { a } else { length(draw) }]
}

/// The second ellipse's semi-axes, given the first's.
fn related_axes(draw: &mut Draw, [a, b]: [f64; 2]) -> [f64; 2] {
    match draw.integer(0, 8) {
        0 | 1 => [a, b],
        2 => [b, a],
        3 => {
            let factor = draw.pick([0.5, 2.0, 3.0, 0.1, 10.0, 1e3, 1e6]);
            [factor * a, factor * b]
        }
        4 => {
            let own = length(draw);
            draw.pick([[a, own], [own, b]])
        }
        5 => [draw.pick([a, b]); 2],
        _ => axes(draw),
    }
}

fn centre(draw: &mut Draw) -> [f64; 2] {
    if draw.one_in(3) {
        return [0.0; 2];
    }
    [(); 2].map(|()| coordinate(draw))
}

pub fn coordinate(draw: &mut Draw) -> f64 {
    match draw.integer(0, 3) {
        0 => 0.0,
        1 | 2 => f64::from(draw.integer(-9, 9)),
        _ => draw.uniform(-10.0, 10.0),
    }
}

/// Most are not turned at all, and the rest by exact quarter turns.
fn along_the_axes(draw: &mut Draw, shapes: [Ellipse; 2]) -> Option<[Ellipse; 2]> {
    if !draw.one_in(4) {
        return Some(shapes);
    }
    let [first, second] = shapes.map(|shape| {
        let [ux, uy] = draw.pick([[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]]);
        shape.with_direction(ux, uy).ok()
    });
    Some([first?, second?])
}

pub fn typed_angle(draw: &mut Draw) -> f64 {
    match draw.integer(0, 6) {
        0 => multiple_of_pi_over(2, draw),
        1 | 2 => multiple_of_pi_over(4, draw),
        3 => multiple_of_pi_over(6, draw),
        4 => draw.half_integer(-6, 12),
        _ => draw.uniform(*ANGLES.start(), *ANGLES.end()),
    }
}

/// The angles of the first half turn and the first turn are typed the most, and so drawn the most.
fn multiple_of_pi_over(parts: i32, draw: &mut Draw) -> f64 {
    let [least, most] = draw.pick([[0, 1], [0, 2], [-2, 4], [-2, 4]]);
    f64::from(draw.integer(least * parts, most * parts)) * PI / f64::from(parts)
}

fn turned(draw: &mut Draw, [first, second]: [Ellipse; 2]) -> Option<[Ellipse; 2]> {
    let angle = typed_angle(draw);
    let other = match draw.integer(0, 7) {
        0 | 1 => angle,
        2 => 0.0 - angle,
        3 => angle + draw.sign() * draw.pick([PI / 2.0, PI, 2.0 * PI]),
        4 => 0.0,
        _ => typed_angle(draw),
    };
    if !ANGLES.contains(&other) || [angle, other] == [0.0; 2] {
        return None;
    }
    Some([first.with_angle(angle).ok()?, second.with_angle(other).ok()?])
}

/// Moves `second`, which starts at the centre of `first`.
fn placed(draw: &mut Draw, first: Ellipse, second: Ellipse) -> Option<Pair> {
    let [x, y] = [first.x(), first.y()];
    let moved = |[dx, dy]: [f64; 2]| second.with_centre(x + dx, y + dy).ok();
    let second = match draw.integer(0, 11) {
        0 | 1 => second,
        2 => {
            let [x, y] = draw.pick([[0.0 - x, y], [x, 0.0 - y], [0.0 - x, 0.0 - y], [y, x]]);
            second.with_centre(x, y).ok()?
        }
        3 => moved([(); 2].map(|()| f64::from(draw.integer(-6, 6))))?,
        4 | 5 => {
            // Along an axis, a sum or a difference of two semi-axes is a contact.
            let [one, other] = [first, second].map(|shape| draw.pick([shape.a(), shape.b()]));
            let distance = one + draw.pick([other, other, -other, -other, 0.0]);
            moved(heading(draw, &first).map(|part| part * distance))?
        }
        6 | 7 => {
            let distance = first.major().min(second.major()) * draw.log_uniform(3.0, FARTHEST);
            moved(heading(draw, &first).map(|part| part * distance.ceil()))?
        }
        8..=10 => {
            let heading = heading(draw, &first);
            let touching = support(&first, heading) + support(&second, heading);
            let distance = touching * draw.uniform(0.0, 1.3);
            moved(heading.map(|part| part * distance))?
        }
        _ => return at_gap(first, second, draw.unit_vector(), draw.uniform(-0.5, 0.5)),
    };
    Some(Pair::new(first, second))
}

/// A unit vector: mostly along x or y, so that the centres share a coordinate.
fn heading(draw: &mut Draw, first: &Ellipse) -> [f64; 2] {
    let [ux, uy] = first.unit_direction();
    let [x, y] = match draw.integer(0, 6) {
        0 | 1 => [1.0, 0.0],
        2 | 3 => [0.0, 1.0],
        4 => [1.0, draw.sign()].map(|part| part * std::f64::consts::FRAC_1_SQRT_2),
        5 => draw.pick([[ux, uy], [-uy, ux]]),
        _ => draw.unit_vector(),
    };
    let sign = draw.sign();
    [sign * x, sign * y]
}

/// How far an ellipse extends from its centre along a unit vector.
fn support(ellipse: &Ellipse, [nx, ny]: [f64; 2]) -> f64 {
    let [x, y] = ellipse.support([nx, ny]);
    x * nx + y * ny
}
