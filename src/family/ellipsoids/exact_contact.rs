//! Integer ellipsoids whose point of contact is an integer too, so that they touch exactly.

use std::array::from_fn;

use super::rotation::narrowing_scalar;
use crate::family::Draw;
use crate::shape::{Ellipsoid, EllipsoidPair, ShapePair};

/// Rational points of the unit sphere: three coordinates, and their common denominator.
const QUADRUPLES: [[f64; 4]; 4] =
    [[1.0, 2.0, 2.0, 3.0], [2.0, 3.0, 6.0, 7.0], [4.0, 4.0, 7.0, 9.0], [6.0, 6.0, 7.0, 11.0]];

/// A rotation by a quaternion of integers.
#[derive(Clone, Copy)]
pub struct IntegerTurn {
    pub quaternion: [f64; 4],
    /// The quaternion's squared length.
    pub norm: f64,
    /// The turned axes at length `norm`, which are integers.
    pub axes: [[f64; 3]; 3],
}

impl IntegerTurn {
    /// The turn by these integers, or by a larger scalar part if the domain limits the angle.
    ///
    /// The axes are exact while the parts are under 2^12. Beyond that, a contact may be a near one.
    pub fn of(draw: &mut Draw, drawn @ [w, x, y, z]: [f64; 4]) -> Option<Self> {
        let w = narrowing_scalar(draw, drawn).map_or(w, |scalar| scalar.abs().ceil());
        let quaternion = [w, x, y, z];
        let ball = Ellipsoid::sphere([0.0; 3], 1.0).ok()?.with_quaternion(w, x, y, z).ok()?;
        let norm = quaternion.iter().map(|part| part * part).sum::<f64>();
        let axes = ball.unit_axes().map(|axis| axis.map(|part| (part * norm).round() + 0.0));
        Some(Self { quaternion, norm, axes })
    }

    /// No turn in the aligned half of a family, and a small quaternion in the rotated half.
    pub fn small(draw: &mut Draw) -> Option<Self> {
        if !draw.is_rotated() {
            return Self::of(draw, [1.0, 0.0, 0.0, 0.0]);
        }
        let [x, y, z] = [(); 3].map(|()| f64::from(draw.integer(-2, 2)));
        let quaternion = [f64::from(draw.integer(0, 2)), x, y, z];
        // With one part alone it is no turn, or half a turn about an axis.
        let is_rotated = quaternion.iter().filter(|&&part| part != 0.0).count() > 1;
        Self::of(draw, quaternion).filter(|_| is_rotated)
    }

    /// A vector that is given along the turned axes, times `norm`.
    pub fn applied(&self, own: [f64; 3]) -> [f64; 3] {
        from_fn(|world| (0..3).map(|axis| own[axis] * self.axes[axis][world]).sum::<f64>() + 0.0)
    }

    /// The ellipsoid with this centre and these semi-axes, turned about the origin and enlarged by
    /// `norm`.
    pub fn ellipsoid(&self, centre: [f64; 3], semi_axes: [f64; 3]) -> Option<Ellipsoid> {
        let [w, x, y, z] = self.quaternion;
        let upright = Ellipsoid::new(self.applied(centre), semi_axes.map(|it| it * self.norm));
        upright.ok()?.with_quaternion(w, x, y, z).ok()
    }
}

/// An integer ellipsoid at the origin, and its support point for an integer `normal`.
///
/// In the ellipsoid's axes, the normal at the sphere's point p is p over the semi-axes. That fixes
/// their ratios.
fn supported(draw: &mut Draw, normal: [f64; 3]) -> Option<(Ellipsoid, [f64; 3])> {
    let turn = IntegerTurn::small(draw)?;
    let [mut point @ .., length] = draw.pick(QUADRUPLES);
    point.rotate_left(draw.pick([0, 1, 2]));
    let own = turn.axes.map(|axis| (0..3).map(|it| axis[it] * normal[it]).sum::<f64>());
    let axes: [f64; 3] = from_fn(|it| point[it] * (own[(it + 1) % 3] * own[(it + 2) % 3]).abs());
    let ellipsoid = turn.ellipsoid([0.0; 3], axes.map(|axis| axis * length))?;
    Some((ellipsoid, turn.applied(from_fn(|it| (axes[it] * point[it]).copysign(own[it])))))
}

/// Two integer ellipsoids that touch away from their vertices: from outside (`side` 1), or with the
/// same normal (`side` -1). `size` gives the whole factor by which each is enlarged, or rejects it.
pub fn oblique_contact(
    draw: &mut Draw,
    side: f64,
    size: impl Fn(&mut Draw, &Ellipsoid) -> Option<f64>,
) -> Option<EllipsoidPair> {
    let normal = [(); 3].map(|()| draw.sign() * f64::from(draw.integer(1, 3)));
    let mut enlarged = || {
        let (ellipsoid, support) = supported(draw, normal)?;
        let factor = size(draw, &ellipsoid)?;
        let axes = ellipsoid.semi_axes().map(|axis| axis * factor);
        Some((ellipsoid.with_semi_axes(axes).ok()?, support.map(|part| part * factor)))
    };
    let [(first, near), (second, far)] = [enlarged()?, enlarged()?];
    let centre = from_fn(|axis| near[axis] + side * far[axis]);
    Some(EllipsoidPair::new(first, second.with_centre(centre).ok()?))
}

/// An exact tangency of about unit size with aspects up to 5, on the given `side`.
pub fn exact_tangency(draw: &mut Draw, side: f64) -> Option<EllipsoidPair> {
    let size = |draw: &mut Draw, it: &Ellipsoid| {
        let factor = (draw.log_uniform(0.3, 3.0) * f64::from(1 << 30) / it.major()).round();
        (it.major() <= 5.0 * it.minor()).then_some(factor)
    };
    // Retrying here keeps the share of exact tangencies what the caller chose.
    (0..1000).find_map(|_| oblique_contact(draw, side, size)?.times_power_of_two(-30))
}
