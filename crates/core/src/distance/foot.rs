//! The point of an ellipse or an ellipsoid that is nearest to a position, in the shape's own axes.

use core::array::from_fn;

use super::scale::NEGLIGIBLE;
use crate::arithmetic::space::{dot, normalised};
use crate::arithmetic::{ROUNDOFF, sqrt};

/// The excess of the squared length over 1 that is left to rounding.
const EXCESS: f64 = 16.0 * ROUNDOFF;
/// Each step leaves at most a quarter of the equation's residual times its slope, and that product
/// has under 2^380 to fall.
pub const MAX_STEPS: usize = 192;

/// The unit vector that, stretched by the `axes`, is the surface's nearest point to `position`. It
/// is `None` if `steps` do not reach it. The unit of length must be such that a coordinate under
/// [`NEGLIGIBLE`] does not matter.
///
/// With m the least axis, its parts are axis × position / (s + axis² - m²), for the one s > 0 at
/// which their squares add up to 1 (Eberly, "Distance from a Point to an Ellipse, an Ellipsoid, or
/// a Hyperellipsoid"). The inverse of its length is concave in s, so Newton's steps on that rise to
/// the root (Moré and Sorensen, "Computing a trust region step", 1983).
#[inline(always)]
pub fn foot_on_sphere<const N: usize>(
    axes: [f64; N],
    position: [f64; N],
    steps: usize,
) -> Option<[f64; N]> {
    let least = (1..N).fold(0, |least, axis| if axes[axis] < axes[least] { axis } else { least });
    let mut pulls = [0.0; N];
    let mut poles = [1.0; N];
    // At the start one part is 1, or else s is 0.
    let mut s = 0.0_f64;
    for axis in (0..N).filter(|&axis| position[axis].abs() >= NEGLIGIBLE) {
        pulls[axis] = axes[axis] * position[axis];
        poles[axis] = (axes[axis] - axes[least]) * (axes[axis] + axes[least]);
        s = s.max(pulls[axis].abs() - poles[axis]);
    }
    for _ in 0..=steps {
        let mut foot: [f64; N] = from_fn(|axis| pulls[axis] / (s + poles[axis]));
        let sum = dot(foot, foot);
        if s == 0.0 && sum < 1.0 {
            // The position has no part along the least axis, and is nearest to a point that has.
            foot[least] = sqrt(1.0 - sum).copysign(position[least]);
            return Some(foot);
        }
        if sum <= 1.0 + EXCESS {
            return Some(normalised(foot));
        }
        let fall: f64 = (0..N).map(|axis| foot[axis] * foot[axis] / (s + poles[axis])).sum();
        s += sum * (sqrt(sum) - 1.0) / fall;
    }
    None
}
