//! Integer pairs, rich in exact contacts.

use super::exact_contact::{Supported, TRIPLES, exact_direction};
use super::{Draw, Family, in_both_orders};
use crate::shape::Pair;

pub(super) fn family() -> Family {
    let about = "ellipses given by small integers, many of which touch exactly, at roots of \
              multiplicity 2, 3 and 4";
    in_both_orders("lattice", 1, about, |draw| match draw.integer(0, 7) {
        0 => oblique_contact(draw, false),
        1 => oblique_contact(draw, true),
        2 => fourfold_contact(draw),
        _ => small_integers(draw),
    })
}

fn small_integers(draw: &mut Draw) -> Option<Pair> {
    let [ux, uy, length] = exact_direction(draw);
    let [a1, b1, a2, b2] = [(); 4].map(|()| f64::from(draw.integer(1, 5)) * length);
    let [along, across] = [draw.integer(-7, 7), draw.integer(-4, 4)].map(f64::from);
    let [vx, vy, _] = if draw.one_in(4) {
        exact_direction(draw)
    } else {
        draw.pick([[ux, uy, length], [0.0 - uy, ux, length]])
    };
    let x = along * ux - across * uy + 0.0;
    let y = along * uy + across * ux + 0.0;
    Pair::from_numbers([[0.0, 0.0, a1, b1, ux, uy], [x, y, a2, b2, vx, vy]]).ok()
}

/// A tangency away from the vertices. The radius of curvature there is size (p q / h)² times a
/// factor that the two share, so the circle's points (p, q) and (q, p) at one size osculate.
fn oblique_contact(draw: &mut Draw, osculating: bool) -> Option<Pair> {
    let direction @ [ux, uy, _] = exact_direction(draw);
    let [p, q, h] = draw.pick(TRIPLES);
    let [along, across] = [(); 2].map(|()| draw.sign() * f64::from(draw.integer(1, 3)));
    let normal = [along * ux - across * uy, along * uy + across * ux];
    let size = |draw: &mut Draw| f64::from(draw.integer(1, 3));
    let first_size = size(draw);
    let (point, size, side) = if osculating {
        ([q, p, h], first_size, -1.0)
    } else {
        (draw.pick(TRIPLES), size(draw), draw.sign())
    };
    Supported::new(direction, [p, q, h], normal, first_size)
        .meeting(Supported::new(direction, point, normal, size), side)
}

/// Two vertices with the same radius of curvature b² / a.
fn fourfold_contact(draw: &mut Draw) -> Option<Pair> {
    let [ux, uy, length] = exact_direction(draw);
    let [p, q, step] = [(); 3].map(|()| f64::from(draw.integer(1, 4)));
    let ellipse = |p: f64, shift: f64| {
        [shift * ux + 0.0, shift * uy + 0.0, p * p * length, p * q * length, ux, uy]
    };
    Pair::from_numbers([ellipse(p, 0.0), ellipse(p + step, draw.sign() * step * (2.0 * p + step))])
        .ok()
}
