//! Perram and Wertheim's test of two ellipses.

use ellipse_lab_core::{Ellipse, Pair};

use crate::answer::NoAnswer;
use crate::collision_test::{CollisionTest, run};
use crate::contact_function::maximum_is_at_most_one;

/// Up to this condition (an aspect of about 10) the cached matrices are accurate
/// enough, and fastest.
const MATRIX_CONDITION: f64 = 100.0;

/// Whether the maximum of Perram and Wertheim's contact function is at most 1.
#[inline]
pub fn perram_wertheim(first: &Ellipse, second: &Ellipse) -> Result<bool, NoAnswer> {
    run::<PerramWertheim>(first, second)
}

/// [`perram_wertheim`](crate::perram_wertheim), as a [`CollisionTest`].
pub struct PerramWertheim;

impl CollisionTest for PerramWertheim {
    /// The unit direction, for thin ellipses. The matrix is cached in every ellipse.
    type Shape = [f64; 2];

    #[inline]
    fn prepare(ellipse: &Ellipse) -> [f64; 2] {
        ellipse.unit_direction()
    }

    #[inline]
    fn collide_prepared(pair: &Pair, units: &[[f64; 2]; 2]) -> Option<bool> {
        is_colliding(if is_usual(pair) { from_matrices(pair) } else { from_axes(pair, units) })
    }

    /// Unprepared, it finds the unit directions only if it needs them.
    #[inline]
    fn collide(pair: &Pair) -> Option<bool> {
        let units = || [pair.first.unit_direction(), pair.second.unit_direction()];
        is_colliding(if is_usual(pair) { from_matrices(pair) } else { from_axes(pair, &units()) })
    }
}

#[inline]
fn is_usual(pair: &Pair) -> bool {
    pair.first.matrix().condition + pair.second.matrix().condition < 2.0 * MATRIX_CONDITION
}

#[inline(always)]
fn is_colliding([d1, d2, m, p1, p2]: [f64; 5]) -> Option<bool> {
    maximum_is_at_most_one([p1, p2], [d1, m, d2])
}

#[inline(always)]
fn from_matrices(Pair { first, second }: &Pair) -> [f64; 5] {
    let one = first.matrix();
    let two = second.matrix();
    let rx = second.x() - first.x();
    let ry = second.y() - first.y();
    let rxx = rx * rx;
    let ryy = ry * ry;
    let rxy = 2.0 * rx * ry;
    let [(d1, p1), (d2, p2)] =
        [one, two].map(|s| (s.xx * s.yy - s.xy * s.xy, s.yy * rxx + s.xx * ryy - s.xy * rxy));
    [d1, d2, one.xx * two.yy + one.yy * two.xx - 2.0 * one.xy * two.xy, p1, p2]
}

/// The same as sums of squares, rescaled: slower, but sound for thin, huge and tiny ellipses,
/// while their lengths are within about 1e50 of each other.
/// Beyond that, the first guess underflows.
#[inline(never)]
fn from_axes(Pair { first, second }: &Pair, units: &[[f64; 2]; 2]) -> [f64; 5] {
    let scale = libm::scalbn(1.0, -libm::ilogb(first.major().max(second.major())).max(-1000));
    let rx = (second.x() - first.x()) * scale;
    let ry = (second.y() - first.y()) * scale;
    let square = |value: f64| value * value;
    let side = |ellipse: &Ellipse, [cos, sin]: [f64; 2]| {
        let aa = square(ellipse.a() * scale);
        let bb = square(ellipse.b() * scale);
        (aa, bb, cos, sin, bb * square(rx * cos + ry * sin) + aa * square(ry * cos - rx * sin))
    };
    let (aa1, bb1, cos1, sin1, p1) = side(first, units[0]);
    let (aa2, bb2, cos2, sin2, p2) = side(second, units[1]);
    let m = square(cos1 * cos2 + sin1 * sin2) * (aa1 * bb2 + bb1 * aa2)
        + square(cos1 * sin2 - sin1 * cos2) * (aa1 * aa2 + bb1 * bb2);
    [aa1 * bb1, aa2 * bb2, m, p1, p2]
}
