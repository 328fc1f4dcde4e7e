//! Integer pairs, rich in exact contacts.

use super::exact_contact::{IntegerTurn, oblique_contact};
use crate::family::Draw;
use crate::family::exact_contact::TRIPLES;
use crate::shape::EllipsoidPair;

pub fn generate(draw: &mut Draw) -> Option<EllipsoidPair> {
    let turn = IntegerTurn::small(draw)?;
    let [first_axes, centre, second_axes] = match draw.integer(0, 7) {
        0 | 1 => {
            let side = draw.sign();
            return oblique_contact(draw, side, |draw, _| Some(draw.integer(1, 3).into()));
        }
        2 => along_a_circle(draw),
        3 => at_equally_curved_vertices(draw),
        _ => return small_integers(draw, turn),
    };
    let shift = draw.pick([0, 1, 2]);
    let [first_axes, centre, second_axes] = [first_axes, centre, second_axes].map(|mut numbers| {
        numbers.rotate_left(shift);
        numbers
    });
    Some(EllipsoidPair::new(
        turn.ellipsoid([0.0; 3], first_axes)?,
        turn.ellipsoid(centre, second_axes)?,
    ))
}

fn small_integers(draw: &mut Draw, turn: IntegerTurn) -> Option<EllipsoidPair> {
    let [first_axes, second_axes] = [(); 2].map(|()| [(); 3].map(|()| draw.integer(1, 5).into()));
    // Contacts are mostly on an axis or in a plane of symmetry.
    let centre = [(); 3].map(|()| if draw.one_in(2) { 0.0 } else { draw.integer(-7, 7).into() });
    let mut second = turn.ellipsoid(centre, second_axes)?;
    if draw.one_in(4) {
        let [w, x, y, z] = IntegerTurn::small(draw)?.quaternion;
        second = second.with_quaternion(w, x, y, z).ok()?;
    }
    Some(EllipsoidPair::new(turn.ellipsoid([0.0; 3], first_axes)?, second))
}

/// The first's semi-axes, the second's centre, and its semi-axes, for a ball in a prolate spheroid.
///
/// If the spheroid has the semi-axes a and b and the focal distance f, the ball that is at the
/// share s of the way to a focus touches it along a circle if its radius is b √(1 - s²).
fn along_a_circle(draw: &mut Draw) -> [[f64; 3]; 3] {
    let [minor, focal, major] = draw.pick(TRIPLES);
    let [along, across, length] = if draw.one_in(3) { [0.0, 1.0, 1.0] } else { draw.pick(TRIPLES) };
    let radius = minor * across + draw.pick([0.0, 0.0, 0.0, 1.0, -1.0]);
    [[major, minor, minor].map(|axis| axis * length), [focal * along, 0.0, 0.0], [radius; 3]]
}

/// The same for two vertices with the same radius of curvature, b² / a, in one or both planes.
fn at_equally_curved_vertices(draw: &mut Draw) -> [[f64; 3]; 3] {
    let [p, step, q, r] = [(); 4].map(|()| f64::from(draw.integer(1, 4)));
    let other = draw.pick([r, r, r + 1.0, q]);
    let centre = [draw.sign() * step * (2.0 * p + step), 0.0, 0.0];
    [[p, q, r].map(|it| it * p), centre, [p + step, q, other].map(|it| it * (p + step))]
}
