//! Parallel needles, turned. Their shape matrices have lost the short axes to rounding, and so has
//! their offset.

use std::array::from_fn;

use super::draw::{ellipsoids_at_gap, flank_normal};
use super::exact_contact::IntegerTurn;
use crate::family::Draw;
use crate::family::needles::{draw_aspects, draw_gap};
use crate::shape::{Ellipsoid, EllipsoidPair};

pub fn generate(draw: &mut Draw) -> Option<EllipsoidPair> {
    let [first, second] = draw_aspects(draw).map(|aspect| {
        let major = draw.log_uniform(0.3, 3.0);
        let thicker = if draw.one_in(2) { 1.0 } else { draw.log_uniform(1.0, 3.0) };
        Ellipsoid::new([0.0; 3], [major, major / aspect * thicker, major / aspect]).ok()
    });
    let [cos, sin] = draw.unit_vector();
    let normal = match draw.integer(0, 4) {
        0 | 1 => [draw.sign(), 0.0, 0.0],
        2 => [0.0, cos, sin],
        _ => flank_normal(draw, &first?),
    };
    let along_x = ellipsoids_at_gap(first?, second?, normal, draw_gap(draw))?;
    turn(draw, &along_x).filter(|pair| !pair.first.is_axis_aligned())
}

/// Turns a pair along x, whose first centre is the origin, by a random quaternion of integers.
fn turn(draw: &mut Draw, EllipsoidPair { first, second }: &EllipsoidPair) -> Option<EllipsoidPair> {
    let limit = draw.pick([4, 4000]);
    let integers = [(); 4].map(|()| draw.integer(-limit, limit).into());
    let turn = IntegerTurn::of(draw, integers)?;
    let [along, across @ ..] = second.centre().map(|part| part / turn.norm);

    // The second centre is too coarse to hold a step as small as a short axis. The first, near the
    // origin, takes that step backwards, and with it what rounding did to the second.
    let to = turn.axes[0].map(|part| along * part + 0.0);
    let sideways = turn.applied([0.0, across[0], across[1]]);
    let from = from_fn(|it| 0.0 - sideways[it] - libm::fma(along, turn.axes[0][it], -to[it]));

    let same @ [w, x, y, z] = turn.quaternion;
    let [qw, qx, qy, qz] = match draw.integer(0, 7) {
        0..=3 => same,
        // A quarter turn about its own length.
        4 => [w - x, x + w, y + z, z - y],
        5 => [w, x, y, z.next_up()],
        _ => {
            let step = draw.log_uniform(1e-16, 1e-4) * turn.norm.sqrt();
            same.map(|part| part + draw.uniform(-step, step))
        }
    };
    Some(EllipsoidPair::new(
        first.with_centre(from).ok()?.with_quaternion(w, x, y, z).ok()?,
        second.with_centre(to).ok()?.with_quaternion(qw, qx, qy, qz).ok()?,
    ))
}
