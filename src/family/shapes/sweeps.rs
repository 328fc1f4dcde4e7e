//! Families of two ellipses and a step of the second.

use super::outlines::lattice;
use super::placing::lattice_ellipse;
use super::raw_numbers;
use crate::family::{Draw, Family, at_gap, every};
use crate::query::{Pairs, Query, Sweeps};
use crate::shape::Pair;

type Case = (Pair, [f64; 2]);

/// The built-in families of a move. First comes one for each family of pairs, under its name, in
/// which the move starts at such a pair, ends at one or passes one. Nine in ten start apart.
pub fn sweeps() -> Vec<Family<Sweeps>> {
    let of_pairs = every().into_iter().map(|family| family.filter_map(through_a_pair));
    let own = [
        Family::new(
            "grazing",
            1,
            "moves that just hit or just miss the other ellipse. At the closest approach, the \
             gap has either sign and a size from 1e-17 to 0.1",
            |draw| {
                let normal @ [nx, ny] = draw.unit_vector();
                let pair =
                    at_gap(draw.plain_ellipse()?, draw.plain_ellipse()?, normal, draw.tiny_gap())?;
                let length = draw.signed_log_uniform(0.1, 100.0);
                passing(pair, [-ny * length, nx * length], draw.uniform(0.0, 1.0))
            },
        ),
        Family::new(
            "tunnel",
            1,
            "a small ellipse that moves past a very thin one in one long step",
            |draw| {
                let wall = draw.ellipse_of_aspect(1e2, 1e12)?;
                let size = draw.log_uniform(1e-6, 1e-1);
                let [x, y] = wall.support(draw.flank_normal(&wall)).map(|part| 1.2 * part);
                let bullet = draw.ellipse(size, 2.0)?.with_centre(x, y).ok()?;
                let length = draw.log_uniform(1.0, 1e6);
                let step = draw.unit_vector().map(|part| part * length);
                passing(Pair::new(wall, bullet), step, draw.uniform(0.0, 1.0))
            },
        ),
        Family::new(
            "creeping",
            1,
            "moves that end near contact, by a tiny step of 1e-15 to 1e-3",
            |draw| {
                let pair =
                    at_gap(draw.plain_ellipse()?, draw.plain_ellipse()?, draw.unit_vector(), 0.0)?;
                let length = draw.log_uniform(1e-15, 1e-3);
                let step = draw.unit_vector().map(|part| part * length);
                passing(pair, step, draw.uniform(0.0, 1.5)).filter(starts_apart)
            },
        ),
        Family::new(
            "whole-numbers",
            1,
            "moves given by small integers, which graze exactly, end exactly at contact or \
              stand still",
            |draw| {
                let [x, y] = lattice(draw, 1, 10)[0];
                let second = lattice_ellipse(draw)?.with_centre(x, y).ok()?;
                let [dx, dy] = lattice(draw, 1, 16)[0];
                let step = draw.pick([[dx, dy], [dx, 0.0], [0.0, dy]]);
                mostly_apart((Pair::new(lattice_ellipse(draw)?, second), step), draw)
            },
        ),
        Family::new(
            "raw",
            1,
            "shapes whose numbers are random bit patterns, from subnormal to the largest f64",
            |draw| {
                let numbers: [f64; 14] = raw_numbers(draw);
                let ellipses = [0, 6].map(|start| {
                    let [x, y, a, b, ux, uy] = std::array::from_fn(|i| numbers[start + i]);
                    [x, y, a.abs(), b.abs(), ux, if draw.is_rotated() { uy } else { 0.0 }]
                });
                Some((Pair::from_numbers(ellipses).ok()?, [numbers[12], numbers[13]]))
            },
        ),
    ];
    of_pairs.chain(own).collect()
}

/// A step of 0.3 to 30 times either major semi-axis, in any direction or along the line of centres.
fn through_a_pair(pair: Pair, draw: &mut Draw) -> Option<Case> {
    let Pair { first, second } = pair;
    let length = draw.log_uniform(0.3, 30.0) * draw.pick([first.major(), second.major()]);
    let any_way = draw.unit_vector().map(|part| part * length);
    let stretch = draw.pick([0.5, 1.0, 2.0, 8.0]);
    let inwards = [stretch * (first.x() - second.x()), stretch * (first.y() - second.y())];
    let step = draw.pick([any_way, any_way, any_way, inwards]);
    let between = draw.uniform(0.0, 1.0);
    let time = draw.pick([0.0, 1.0, between, between]);
    mostly_apart(passing(pair, step, time)?, draw)
}

/// The move that is at about `pair` at `time`.
fn passing(Pair { first, second }: Pair, step @ [dx, dy]: [f64; 2], time: f64) -> Option<Case> {
    let start = second.with_centre(second.x() - time * dx, second.y() - time * dy).ok()?;
    Some((Pair::new(first, start), step))
}

/// The tenth of the cases that may start in collision is chosen by index, which a new draw keeps.
fn mostly_apart(case: Case, draw: &Draw) -> Option<Case> {
    (draw.index() / 4 % 10 == 9 || starts_apart(&case)).then_some(case)
}

fn starts_apart((pair, _): &Case) -> bool {
    Pairs::truth(pair).is_ok_and(|truth| !Pairs::facts(&truth).collide)
}
