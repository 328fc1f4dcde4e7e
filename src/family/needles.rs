//! Parallel needles, turned. Their shape matrices have lost the minor axis to rounding,
//! and so has their offset.

use super::{Draw, Family, at_gap, in_both_orders};
use crate::shape::{Ellipse, Pair};

const LEAST_ASPECT: f64 = 1e6;
const GREATEST_ASPECT: f64 = 1e30;

pub(super) fn family() -> Family {
    let about = "rotated, nearly parallel ellipses with an aspect from 1e6 to 1e30, which lie \
                 end to end, side by side or overlapping";
    in_both_orders("needles", 1, about, |draw| {
        let [first_aspect, second_aspect] = draw_aspects(draw);
        let first = horizontal_needle(draw, first_aspect)?;
        let second = horizontal_needle(draw, second_aspect)?;
        let horizontal = lay_out(draw, first, second)?;
        turn(draw, &horizontal)
            .filter(|pair| !pair.first.is_axis_aligned() && !pair.second.is_axis_aligned())
    })
}

/// A needle at the origin, along x.
fn horizontal_needle(draw: &mut Draw, aspect: f64) -> Option<Ellipse> {
    let major = draw.log_uniform(0.3, 3.0);
    Ellipse::new(0.0, 0.0, major, major / aspect).ok()
}

/// Puts the second needle at the first's tip or at its flank:
/// near contact, overlapping, or well apart.
fn lay_out(draw: &mut Draw, first: Ellipse, second: Ellipse) -> Option<Pair> {
    let normal = match draw.integer(0, 4) {
        0 | 1 => [draw.sign(), 0.0],
        2 => [0.0, draw.sign()],
        _ => draw.flank_normal(&first),
    };
    at_gap(first, second, normal, draw_gap(draw))
}

/// Two aspects, which are the same half the time.
pub fn draw_aspects(draw: &mut Draw) -> [f64; 2] {
    let first = draw.log_uniform(LEAST_ASPECT, GREATEST_ASPECT);
    [first, if draw.one_in(2) { first } else { draw.log_uniform(LEAST_ASPECT, GREATEST_ASPECT) }]
}

pub fn draw_gap(draw: &mut Draw) -> f64 {
    match draw.integer(0, 2) {
        0 => draw.tiny_gap(),
        1 => draw.uniform(-1.0, 0.0),
        _ => draw.log_uniform(0.1, 1e3),
    }
}

/// Turns a horizontal pair, whose first centre is the origin, to a random direction.
fn turn(draw: &mut Draw, Pair { first, second }: &Pair) -> Option<Pair> {
    let [ux, uy] = if draw.one_in(2) {
        draw.unit_vector()
    } else {
        [draw.integer(1, 9), draw.integer(-9, 9)].map(f64::from)
    };
    let length = libm::hypot(ux, uy);
    let along = second.x() / length;
    let across = second.y() / length;

    // The second centre is too coarse to hold a step as small as a minor axis. The first,
    // near the origin, takes that step backwards, and with it what rounding did to the second.
    let [x2, y2] = [along * ux, along * uy];
    let x1 = across * uy - libm::fma(along, ux, -x2);
    let y1 = -across * ux - libm::fma(along, uy, -y2);

    let [a2, b2] = [second.a(), second.b()];
    let outline = match draw.integer(0, 7) {
        0..=3 => [a2, b2, ux, uy],
        4 => [b2, a2, -uy, ux],
        5 => [a2, b2, ux, uy.next_up()],
        _ => {
            let angle = draw.signed_log_uniform(1e-16, 1e-4);
            [a2, b2, ux - angle * uy, uy + angle * ux]
        }
    };
    let [a2, b2, vx, vy] = outline;
    Pair::from_numbers([[x1, y1, first.a(), first.b(), ux, uy], [x2, y2, a2, b2, vx, vy]]).ok()
}
