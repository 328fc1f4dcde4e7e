//! Deep overlaps in which the shortest way out is in doubt: two ways nearly tie, or many do.

use super::{Draw, Family, in_both_orders};
use crate::shape::{Ellipse, Pair};

pub(super) fn family() -> Family {
    in_both_orders(
        "deep",
        1,
        "deep overlaps, where two different moves to separate the pair are equally short, \
              or nearly",
        |draw| {
            draw.pick([on_the_long_axis, at_a_tips_centre_of_curvature, crossed, nearly_round])(
                draw,
            )
        },
    )
}

/// Gives 0 once in four times, and otherwise a tiny number of either sign.
fn zero_or_tiny(draw: &mut Draw) -> f64 {
    if draw.one_in(4) { 0.0 } else { draw.tiny_gap() }
}

/// `[a, b]` with an aspect from 1 to `most`.
fn axes(draw: &mut Draw, most: f64) -> [f64; 2] {
    let major = draw.log_uniform(0.3, 3.0);
    [major, major / draw.log_uniform(1.0, most)]
}

/// Two ellipses in one direction, with the second centre at `[along, across]` in those axes.
fn parallel(draw: &mut Draw, axes: [[f64; 2]; 2], [along, across]: [f64; 2]) -> Option<Pair> {
    let [ux, uy] = draw.direction();
    let [[a1, b1], [a2, b2]] = axes;
    let [x, y] = [along * ux - across * uy, along * uy + across * ux];
    Pair::from_numbers([[0.0, 0.0, a1, b1, ux, uy], [x, y, a2, b2, ux, uy]]).ok()
}

/// The ways out to the left and to the right tie.
fn on_the_long_axis(draw: &mut Draw) -> Option<Pair> {
    let [first, second] = [axes(draw, 1e3), axes(draw, 1e3)];
    let offset = [(first[0] + second[0]) * draw.uniform(-1.0, 1.0), zero_or_tiny(draw)];
    parallel(draw, [first, second], offset)
}

/// The depth is the sum of the tips' radii of curvature, where those two ways out merge.
fn at_a_tips_centre_of_curvature(draw: &mut Draw) -> Option<Pair> {
    let both = [axes(draw, 10.0), axes(draw, 10.0)];
    let along: f64 = both.iter().map(|[a, b]| a - b * b / a).sum();
    let offset = [along + zero_or_tiny(draw), zero_or_tiny(draw)];
    parallel(draw, both, offset)
}

/// Two needles across each other, so placed that the ways out past either flank tie.
fn crossed(draw: &mut Draw) -> Option<Pair> {
    let [[a1, b1], [a2, b2]] = [axes(draw, 1e12), axes(draw, 1e12)];
    let [ux, uy] = draw.direction();
    let [vx, vy] = if draw.is_rotated() { draw.unit_vector() } else { [0.0, 1.0] };
    let first = Ellipse::from_numbers([0.0, 0.0, a1, b1, ux, uy]).ok()?;
    let second = Ellipse::from_numbers([0.0, 0.0, a2, b2, vx, vy]).ok()?;
    let support_sum = |normal: [f64; 2]| -> f64 {
        let supports = [first.support(normal), second.support(normal)];
        supports.iter().map(|[x, y]| x * normal[0] + y * normal[1]).sum()
    };
    let support_sums = [support_sum([-uy, ux]), support_sum([-vy, vx])];
    let depth = support_sums[0].min(support_sums[1]) * draw.uniform(0.0, 1.0);
    // The offset has these parts along the two flanks' normals.
    let p = support_sums[0] - depth;
    let q = draw.sign() * (support_sums[1] - depth + zero_or_tiny(draw));
    let sine = ux * vy - uy * vx;
    let centre = second.with_centre((p * vx - q * ux) / sine, (p * vy - q * uy) / sine);
    Some(Pair::new(first, centre.ok()?))
}

/// Near circles about one centre, so that every way out nearly ties. Half the time one bulges where
/// the other is flat, and their sum is rounder still.
fn nearly_round(draw: &mut Draw) -> Option<Pair> {
    let bulge = draw.log_uniform(1e-16, 1e-1);
    let [one, other] = [(); 2].map(|()| draw.log_uniform(0.3, 3.0));
    let other_bulge = if draw.one_in(2) { -bulge } else { zero_or_tiny(draw) };
    let offset = [zero_or_tiny(draw) * bulge, zero_or_tiny(draw) * bulge];
    parallel(draw, [[one + bulge, one], [other + other_bulge, other]], offset)
}
