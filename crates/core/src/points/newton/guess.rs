//! Guesses at the zeros of the polynomial on the unit circle. Nothing rests on them but speed.
//!
//! As in `pencil`, the polynomial is split into two lines, which are met with the circle. Here the
//! choices are made without a branch, and a NaN simply spoils the guess.

use super::polynomial::{Member, Polynomial};
use crate::arithmetic::lanes::{FloatLanes, LaneVector};

pub struct Guesses<L: FloatLanes> {
    /// Four points counter-clockwise, or two points twice over.
    pub points: [LaneVector<L>; 4],
    pub has_any: L::Mask,
    pub has_four: L::Mask,
}

impl<L: FloatLanes> Guesses<L> {
    #[inline(always)]
    pub fn of(polynomial: &Polynomial<L>) -> Self {
        let [near, far] = chords(polynomial.member(isolated_root(polynomial.p, polynomial.q)));
        let has_four = near.crosses & far.crosses;
        // The two chords do not cross, so each runs counter-clockwise with the other on its left.
        let between = far.middle - near.middle;
        let near_half = near.half.negated_if(near.half.cross(between).is_negative());
        let far_half = far.half.negated_if(far.half.cross(between).is_positive());
        let [start, end] = [near.middle - near_half, near.middle + near_half];
        let points = [
            start,
            end,
            LaneVector::select(has_four, far.middle - far_half, start),
            LaneVector::select(has_four, far.middle + far_half, end),
        ];
        Self { points, has_any: near.crosses, has_four }
    }
}

/// The root of y³ + p y + q whose sign is opposite to q's, to about 50 bits.
#[inline(always)]
pub fn isolated_root<L: FloatLanes>(p: L, q: L) -> L {
    // This starts within 11% of the positive root of y³ + p y - size.
    let size = q.abs();
    let cube_root = size.rough_cube_root();
    let fourth_power = (cube_root * cube_root) * (cube_root * cube_root);
    let rising = size / fourth_power.plus_product(p, p).sqrt();
    let dipping = (p.abs() + size / p.abs().sqrt().max(cube_root)).sqrt();
    let mut y = L::select(p.is_positive(), rising, dipping);
    // Two of Halley's steps and one of Newton's: 11%, 1e-3, 1e-9, rounding.
    for _ in 0..2 {
        let (value, slope) = value_and_slope(p, size, y);
        y = y - value * slope / (slope * slope).minus_product(y.by(3.0), value);
    }
    let (value, slope) = value_and_slope(p, size, y);
    (y - value / slope).negated_if(q.is_positive())
}

#[inline(always)]
fn value_and_slope<L: FloatLanes>(p: L, size: L, y: L) -> (L, L) {
    ((-size).plus_product(p.plus_product(y, y), y), p.plus_product(y.by(3.0), y))
}

/// Where a line meets the circle: at `middle` ± `half`, if it `crosses`.
struct Chord<L: FloatLanes> {
    middle: LaneVector<L>,
    half: LaneVector<L>,
    crosses: L::Mask,
}

/// The chords of a member's two lines, the one nearer to the centre first.
///
/// The lines meet at a vertex outside the circle, perhaps at infinity. Each is fixed by where it
/// cuts the diameter at right angles to the vertex, and those two places solve a quadratic.
#[inline(always)]
fn chords<L: FloatLanes>(Member { xx, xy, xz, yy, yz, zz }: Member<L>) -> [Chord<L>; 2] {
    // Each row of the adjugate is a multiple of the vertex. The larger of the first two is taken.
    let adjugate_xx = (yy * zz).minus_product(yz, yz);
    let adjugate_yy = (xx * zz).minus_product(xz, xz);
    let adjugate_xy = (xz * yz).minus_product(xy, zz);
    let adjugate_xz = (xy * yz).minus_product(xz, yy);
    let adjugate_yz = (xy * xz).minus_product(xx, yz);
    let takes_first = adjugate_yy.abs().is_under(adjugate_xx.abs());
    let vertex = LaneVector {
        x: L::select(takes_first, adjugate_xx, adjugate_xy),
        y: L::select(takes_first, adjugate_xy, adjugate_yy),
    };
    let weight = L::select(takes_first, adjugate_xz, adjugate_yz);

    // At s times `across`, the member is `square` s² + 2 `linear` s + zz.
    let across = vertex.perpendicular();
    let row = |x, y| LaneVector { x, y };
    let square = across.dot(row(row(xx, xy).dot(across), row(xy, yy).dot(across)));
    let linear = row(xz, yz).dot(across);
    let root = (linear * linear).minus_product(square, zz).sqrt();
    let stable = root.negated_if(linear.is_positive()) - linear;
    [chord(vertex, weight, [zz, stable]), chord(vertex, weight, [stable, square])]
}

/// The chord of the line from the point `vertex` / `weight` to the place s = `above` / `below`.
#[inline(always)]
fn chord<L: FloatLanes>(vertex: LaneVector<L>, weight: L, [above, below]: [L; 2]) -> Chord<L> {
    // The line is `normal` · (x, y) = `offset`.
    let normal = vertex.perpendicular() * below + vertex * (weight * above);
    let offset = above * vertex.dot(vertex);
    let norm = normal.dot(normal);
    let discriminant = norm.minus_product(offset, offset);
    let normal_over_norm = normal * norm.reciprocal();
    Chord {
        middle: normal_over_norm * offset,
        half: normal_over_norm.perpendicular() * discriminant.sqrt(),
        crosses: discriminant.is_positive(),
    }
}
