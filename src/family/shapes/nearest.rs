//! Families of an outline and a position, and of an outline and a segment.

use super::outlines::{along, lattice, point_within};
use super::placing::lattice_ellipse;
use super::raw_points;
use crate::family::{Draw, Family, every};
use crate::query::{Crossings, NearestPoints, Query};
use crate::shape::{Ellipse, Position, Segment};

/// The families of pairs whose ellipses are used here too, for their sizes and places.
const BORROWED: [&str; 4] = ["far", "scaled", "needles", "extreme"];

/// The built-in families of an outline and a position.
pub fn nearest_points() -> Vec<Family<NearestPoints>> {
    let family = |name, about, most_aspect: f64, place: fn(&mut Draw, &Ellipse) -> [f64; 2]| {
        Family::new(name, 1, about, move |draw| {
            let ellipse = draw.ellipse_of_aspect(1.0, most_aspect)?;
            position(ellipse, place(draw, &ellipse))
        })
    };
    let own = [
        family(
            "generic",
            "an ellipse with an aspect up to 5, and a point anywhere from its centre to three \
              times as far as its outline",
            5.0,
            around,
        ),
        family(
            "prolate",
            "an ellipse with an aspect up to 1e6, and a point anywhere from its centre to three \
              times as far as its outline",
            1e6,
            around,
        ),
        family(
            "near-outline",
            "points very near the outline, with a gap of either sign from 1e-17 to 0.1",
            1e3,
            near_outline,
        ),
        family(
            "on-axis",
            "points inside the ellipse, on its major axis or very near it",
            1e3,
            on_axis,
        ),
        family(
            "evolute",
            "points at or near a centre of curvature of the outline",
            10.0,
            on_evolute,
        ),
        Family::new(
            "whole-numbers",
            1,
            "shapes given by small integers, and rotated by the angles of a 3-4-5 triangle",
            |draw| position(lattice_ellipse(draw)?, lattice(draw, 1, 6)[0]),
        ),
        Family::new(
            "raw",
            1,
            "shapes whose numbers are random bit patterns, from subnormal to the largest f64",
            |draw| {
                let (ellipse, [point, _]) = raw(draw)?;
                position(ellipse, point)
            },
        ),
    ];
    let borrowed = on_borrowed(|draw, ellipse, [x, y]| {
        let place = draw.pick([around, near_outline, on_axis, on_evolute])(draw, &ellipse);
        position(ellipse, draw.pick([place, place, [x, y]]))
    });
    own.into_iter().chain(borrowed).collect()
}

/// The built-in families of an outline and a segment.
pub fn crossings() -> Vec<Family<Crossings>> {
    let family = |name, about, most_aspect: f64, ends: fn(&mut Draw, &Ellipse) -> [[f64; 2]; 2]| {
        Family::new(name, 1, about, move |draw| {
            let ellipse = draw.ellipse_of_aspect(1.0, most_aspect)?;
            segment(ellipse, ends(draw, &ellipse))
        })
    };
    let own = [
        family("generic", "aspect up to 5, with both ends near it", 5.0, both_around),
        family(
            "grazing",
            "moves that graze the other ellipse, with a gap from 1e-17 to 0.1",
            1e3,
            grazing,
        ),
        family("ending-on", "with an end at such a gap from the outline", 1e3, ending_on),
        family("long", "through the ellipse, from up to 1e15 times its size away", 5.0, long),
        Family::new(
            "whole-numbers",
            1,
            "shapes given by small integers, and rotated by the angles of a 3-4-5 triangle",
            |draw| {
                let ends = lattice(draw, 2, 6);
                segment(lattice_ellipse(draw)?, [ends[0], ends[1]])
            },
        ),
        Family::new(
            "raw",
            1,
            "shapes whose numbers are random bit patterns, from subnormal to the largest f64",
            |draw| {
                let (ellipse, ends) = raw(draw)?;
                segment(ellipse, ends)
            },
        ),
    ];
    let borrowed = on_borrowed(|draw, ellipse, other_centre| {
        let [start, end] = draw.pick([both_around, grazing, ending_on, long])(draw, &ellipse);
        segment(ellipse, [start, draw.pick([end, end, other_centre])])
    });
    own.into_iter().chain(borrowed).collect()
}

/// `case` is given the first ellipse of a pair, and the second's centre.
fn on_borrowed<Q: Query>(
    case: fn(&mut Draw, Ellipse, [f64; 2]) -> Option<Q::Input>,
) -> impl Iterator<Item = Family<Q>> {
    every().into_iter().filter(|family| BORROWED.contains(&family.name())).map(move |family| {
        family.filter_map(move |pair, draw| {
            case(draw, pair.first, [pair.second.x(), pair.second.y()])
        })
    })
}

fn position(ellipse: Ellipse, [x, y]: [f64; 2]) -> Option<(Ellipse, Position)> {
    Some((ellipse, Position::new(x, y).ok()?))
}

fn segment(ellipse: Ellipse, [start, end]: [[f64; 2]; 2]) -> Option<(Ellipse, Segment)> {
    Some((ellipse, Segment::new(start, end).ok()?))
}

fn raw(draw: &mut Draw) -> Option<(Ellipse, [[f64; 2]; 2])> {
    let [[x, y], [a, b], direction, start, end, ..] = raw_points(draw);
    let [ux, uy] = if draw.is_rotated() { direction } else { [direction[0], 0.0] };
    Some((Ellipse::from_numbers([x, y, a.abs(), b.abs(), ux, uy]).ok()?, [start, end]))
}

/// The point at these multiples of the semi-axes `a` and `b`.
fn in_axes(ellipse: &Ellipse, [along, across]: [f64; 2]) -> [f64; 2] {
    let [ux, uy] = ellipse.unit_direction();
    let [along, across] = [along * ellipse.a(), across * ellipse.b()];
    [ellipse.x() + (along * ux - across * uy), ellipse.y() + (along * uy + across * ux)]
}

fn around(draw: &mut Draw, ellipse: &Ellipse) -> [f64; 2] {
    let radius = draw.uniform(0.0, 3.0);
    in_axes(ellipse, draw.unit_vector().map(|part| part * radius))
}

fn near_outline(draw: &mut Draw, ellipse: &Ellipse) -> [f64; 2] {
    let radius = 1.0 + draw.tiny_gap();
    in_axes(ellipse, draw.unit_vector().map(|part| part * radius))
}

fn on_axis(draw: &mut Draw, ellipse: &Ellipse) -> [f64; 2] {
    let along = draw.uniform(-1.0, 1.0);
    let across = if draw.one_in(3) { 0.0 } else { draw.tiny_gap() };
    in_axes(ellipse, if ellipse.a() >= ellipse.b() { [along, across] } else { [across, along] })
}

/// Half the time, it is that of a tip or of a point very near one.
fn on_evolute(draw: &mut Draw, ellipse: &Ellipse) -> [f64; 2] {
    let near_tip =
        if ellipse.a() >= ellipse.b() { [1.0, draw.tiny_gap()] } else { [draw.tiny_gap(), 1.0] };
    let anywhere = draw.unit_vector();
    let [cos, sin] = draw.pick([near_tip, anywhere]);
    let ratio = ellipse.b() / ellipse.a();
    let stretch = 1.0 + draw.tiny_gap();
    let along = (1.0 - ratio * ratio) * cos * cos * cos;
    let across = (1.0 - 1.0 / (ratio * ratio)) * sin * sin * sin;
    in_axes(ellipse, [along * stretch, across * stretch])
}

fn both_around(draw: &mut Draw, ellipse: &Ellipse) -> [[f64; 2]; 2] {
    [around(draw, ellipse), around(draw, ellipse)]
}

fn grazing(draw: &mut Draw, ellipse: &Ellipse) -> [[f64; 2]; 2] {
    let [cos, sin] = draw.unit_vector();
    let radius = 1.0 + draw.tiny_gap();
    [-1.0, 1.0].map(|sign| {
        let distance = sign * draw.log_uniform(1e-3, 3.0);
        in_axes(ellipse, [radius * cos - distance * sin, radius * sin + distance * cos])
    })
}

fn ending_on(draw: &mut Draw, ellipse: &Ellipse) -> [[f64; 2]; 2] {
    [draw.pick([around, near_outline])(draw, ellipse), near_outline(draw, ellipse)]
}

fn long(draw: &mut Draw, ellipse: &Ellipse) -> [[f64; 2]; 2] {
    let [from, to] = [(); 2].map(|()| in_axes(ellipse, point_within(draw, 1.0)));
    [-1.0, 1.0].map(|sign| along(from, to, sign * draw.log_uniform(1.0, 1e15), 0.0))
}
