//! The nearest point of an ellipsoid to a position.

use rug::Float;

use crate::reference::ellipsoid::vector::Vector;
use crate::reference::precision::exponent;

/// The normal at the nearest point to `position`, and the signed distance, for an ellipsoid along
/// the axes with these squared semi-axes. A length of `noise` does not matter.
///
/// With m the least of the `squares`, that normal is along position / (s + square - m), for the
/// least s >= 0 at which the sum of square × normal² is at most 1. Newton's steps on the
/// inverse root of that sum rise to it (Moré and Sorensen, 1983).
pub fn nearest(squares: &[Float; 3], position: &Vector, noise: &Float) -> Option<(Vector, Float)> {
    let precision = position.0[0].prec();
    let least = (0..3).min_by(|&one, &other| squares[one].total_cmp(&squares[other]))?;
    let poles = squares.each_ref().map(|square| square.clone() - &squares[least]);
    // Leaving out a coordinate that is lost in rounding bounds how small s can be.
    let negligible = exponent(noise) - 4;
    let pulling = Vec::from_iter((0..3).filter(|&it| exponent(&position.0[it]) > negligible));
    let start =
        |&axis: &usize| squares[axis].clone().sqrt() * &*position.0[axis].as_abs() - &poles[axis];
    let mut s = pulling.iter().map(start).fold(Float::new(precision), |s, start| s.max(&start));
    for _ in 0..4 * precision {
        let mut normal = Vector::of([0.0; 3], precision);
        let [mut sum, mut fall] = [(); 2].map(|()| Float::new(precision));
        for &axis in &pulling {
            let divisor = s.clone() + &poles[axis];
            normal.0[axis] = position.0[axis].clone() / &divisor;
            let term = normal.0[axis].clone().square() * &squares[axis];
            sum += &term;
            fall += term / divisor;
        }
        let excess = sum.clone() - 1u8;
        if excess > 0 && exponent(&excess) > 8 - i64::from(precision) {
            s += (sum.clone().sqrt() - 1u8) * sum / fall;
            continue;
        }
        if s == 0 && excess < 0 {
            normal.0[least] = (-excess / &squares[least]).sqrt();
        }
        let distance = (s - &squares[least]) * normal.length();
        return Some((normal.normalised(), distance));
    }
    None
}
