//! The families of ellipsoid pairs.
//!
//! `draw` has their random shapes, `rotation` their rotations, and `exact_contact` the integer
//! shapes that touch exactly. The families that take more than a few lines have a file each.

mod draw;
mod exact_contact;
mod lattice;
mod needles;
mod rotation;
mod special;

pub use self::draw::ellipsoids_at_gap;
use self::draw::{flank_normal, moved, plain, with_aspects};
use self::exact_contact::exact_tangency;
use self::rotation::rotation;
use super::{Draw, Family, in_both_orders};
use crate::query::Ellipsoids;
use crate::shape::{Ellipsoid, EllipsoidPair};

/// The default set of families of ellipsoid pairs. [`every_ellipsoid_family`] has `needles` too.
pub fn ellipsoid_families() -> Vec<Family<Ellipsoids>> {
    let family = |name, about, generate| in_both_orders(name, 1, about, generate);
    vec![
        family(
            "generic",
            "random ellipsoids up to 5 times as long as they are thick, from deeply overlapping to \
             well apart",
            generic as fn(&mut Draw) -> Option<EllipsoidPair>,
        ),
        family(
            "prolate",
            "rods, 10 to a million times as long as they are thick, which cross or narrowly miss",
            |draw| thin(draw, |aspect, near_one| aspect / near_one),
        ),
        family(
            "oblate",
            "discs, 10 to a million times as wide as they are thick, which cross or narrowly miss",
            |draw| thin(draw, |_, near_one| near_one),
        ),
        family(
            "tangent",
            "ellipsoids that nearly touch from outside, with a gap of either sign from 1e-17 to \
             0.1. One pair in 32 touches exactly",
            tangent,
        ),
        family(
            "nested",
            "one ellipsoid inside the other, often touching it from inside or nearly so",
            nested,
        ),
        family(
            "coincident",
            "an ellipsoid and its copy, which is identical, written with other numbers, or a few \
             ulps off",
            coincident,
        ),
        family(
            "lattice",
            "ellipsoids given by small integers, many of which touch exactly, at a point or along \
             a circle",
            lattice::generate,
        ),
        family(
            "special",
            "the special cases that code has branches for: spheres, spheroids, parallel copies, \
             shared centres, distant pairs, other sizes and typed rotations",
            special::generate,
        ),
    ]
}

/// Every built-in family of ellipsoid pairs: the default set, and then `needles`, which runs only
/// when it is asked for.
pub fn every_ellipsoid_family() -> Vec<Family<Ellipsoids>> {
    let about = "rotated, nearly parallel rods with an aspect from 1e6 to 1e30, which lie end to \
                 end, side by side or overlapping";
    [ellipsoid_families(), vec![in_both_orders("needles", 1, about, needles::generate)]].concat()
}

fn generic(draw: &mut Draw) -> Option<EllipsoidPair> {
    ellipsoids_at_gap(
        plain(draw)?,
        plain(draw)?,
        draw.unit_vector_in_space(),
        draw.uniform(-0.9, 0.9),
    )
}

/// `middle` gives the largest semi-axis over the middle one, from the aspect and a number near 1.
/// One shape in three is a spheroid.
fn thin(draw: &mut Draw, middle: fn(f64, f64) -> f64) -> Option<EllipsoidPair> {
    let [first, second] = [(); 2].map(|()| {
        let [major, aspect] = [draw.log_uniform(0.3, 3.0), draw.log_uniform(10.0, 1e6)];
        let near_one = if draw.one_in(3) { 1.0 } else { draw.log_uniform(1.0, 3.0) };
        with_aspects(draw, major, [middle(aspect, near_one), aspect])
    });
    let gap =
        if draw.one_in(2) { draw.uniform(-0.9, 0.9) } else { draw.signed_log_uniform(1e-6, 1e-1) };
    let normal =
        if draw.one_in(4) { draw.unit_vector_in_space() } else { flank_normal(draw, &first?) };
    ellipsoids_at_gap(first?, second?, normal, gap)
}

fn tangent(draw: &mut Draw) -> Option<EllipsoidPair> {
    if draw.one_in(32) {
        return exact_tangency(draw, 1.0);
    }
    ellipsoids_at_gap(plain(draw)?, plain(draw)?, draw.unit_vector_in_space(), draw.tiny_gap())
}

fn nested(draw: &mut Draw) -> Option<EllipsoidPair> {
    let outer = plain(draw)?;
    let kind = draw.integer(0, 15);
    match kind {
        0 => return exact_tangency(draw, -1.0),
        1..=3 => return Some(EllipsoidPair::new(outer, plain(draw)?)),
        _ => {}
    }
    // An ellipsoid that is everywhere more curved than another rolls freely inside it.
    let aspect = draw.log_uniform(1.0, 3.0);
    let major = draw.uniform(0.2, 1.0) * outer.minor() * outer.minor() / outer.major() / aspect;
    let middle = draw.log_uniform(1.0, aspect);
    let inner = with_aspects(draw, major, [middle, aspect])?;
    // It is measured against the inner one, so that it never sticks out by over a tenth of itself.
    let size_ratio = inner.minor() / outer.major();
    let excess = if kind < 7 { draw.uniform(-1.0, 0.0) } else { draw.tiny_gap() * size_ratio };
    moved(outer, inner, draw.unit_vector_in_space(), -1.0, excess)
}

fn coincident(draw: &mut Draw) -> Option<EllipsoidPair> {
    let centre = [(); 3].map(|()| draw.uniform(-2.0, 2.0));
    let first = plain(draw)?.with_centre(centre).ok()?;
    let [w, x, y, z] = first.quaternion();
    let (first, second) = match draw.integer(0, 7) {
        0 => (first, first),
        // The same rotation at another length, or with half a turn about its own first axis.
        1 => {
            let same = [w, x, y, z].map(|part| 0.0 - 2.0 * part);
            let [w, x, y, z] = draw.pick([same, [0.0 - x, w, z, 0.0 - y]]);
            (first, first.with_quaternion(w, x, y, z).ok()?)
        }
        2 => {
            let ball = first.with_semi_axes([first.major(); 3]).ok()?;
            let [w, x, y, z] = rotation(draw);
            (ball, ball.with_quaternion(w, x, y, z).ok()?)
        }
        _ => {
            let mut nudged = first.numbers();
            draw.nudge(&mut nudged[..if draw.is_rotated() { 10 } else { 6 }]);
            (first, Ellipsoid::from_numbers(nudged).ok()?)
        }
    };
    Some(EllipsoidPair::new(first, second))
}
