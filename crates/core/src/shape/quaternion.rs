//! The rotation that a quaternion stands for.

use crate::arithmetic::space::{max_norm, times};
use crate::arithmetic::{Number, Unbounded, scaled};

/// Where the quaternion `[w, x, y, z]` takes the x, y and z axes, each times its squared length;
/// and that squared length. No division is needed, so it is exact in exact arithmetic.
#[inline(always)]
pub fn turned_axes<N: Number>([w, x, y, z]: [f64; 4]) -> ([[N; 3]; 3], N) {
    let [ww, xx, yy, zz] = [N::product(w, w), N::product(x, x), N::product(y, y), N::product(z, z)];
    let [xy, wz] = twice(N::product(x, y), N::product(w, z));
    let [xz, wy] = twice(N::product(x, z), N::product(w, y));
    let [yz, wx] = twice(N::product(y, z), N::product(w, x));
    let axes = [
        [ww.plus(&xx).minus(&yy.plus(&zz)), xy.plus(&wz), xz.minus(&wy)],
        [xy.minus(&wz), ww.plus(&yy).minus(&xx.plus(&zz)), yz.plus(&wx)],
        [xz.plus(&wy), yz.minus(&wx), ww.plus(&zz).minus(&xx.plus(&yy))],
    ];
    (axes, ww.plus(&xx).plus(&yy.plus(&zz)))
}

#[inline(always)]
fn twice<N: Number>(one: N, other: N) -> [N; 2] {
    [one.plus(&one), other.plus(&other)]
}

/// The same axes at length 1, for a finite quaternion that is not 0. Each is within 10 u of the
/// true one, as docs/derivations/ellipsoids.md counts.
#[inline]
pub fn unit_axes(quaternion: [f64; 4]) -> [[f64; 3]; 3] {
    let (axes, norm) = turned_axes::<Unbounded<false>>(near_one(quaternion));
    let inverse = 1.0 / norm.0;
    axes.map(|axis| times(axis.map(|part| part.0), inverse))
}

/// Scales a quaternion by a power of two, if it must, so that its squared length neither overflows
/// nor underflows. A part that this rounds is under 2^-1022 of the largest.
#[inline]
fn near_one(quaternion: [f64; 4]) -> [f64; 4] {
    let largest = max_norm(quaternion);
    if (1e-29..1e29).contains(&largest) {
        return quaternion;
    }
    quaternion.map(|part| scaled(part, -i64::from(libm::ilogb(largest))))
}
