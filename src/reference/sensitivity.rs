//! How far one ulp in the input moves the gap.

use rug::{Float, Integer};

use super::conic::ConicPair;
use super::gap::Maximum;
use crate::shape::{Ellipse, Pair};

/// The normal, not of unit length, of the common tangent of the two ellipses once
/// they are scaled to touch.
pub fn contact_normal(pair: &ConicPair, t: &Float) -> [Float; 2] {
    let first = pair.first.apply(&pair.offset);
    let second = pair.second.apply(&pair.offset);
    let float = |value: &Integer| Float::with_val(t.prec(), value);
    let weights = [float(&pair.second.norm), float(&pair.first.norm) * t];
    [0, 1].map(|i| float(&first[i]) * &weights[0] + float(&second[i]) * &weights[1])
}

/// An ellipse's support along a normal n, which may have any length.
pub struct Support {
    /// a (n . u) and b (n . v), for the unit axes u and v.
    pub parts: [Float; 2],
    /// How far the ellipse extends along n, times |n|.
    pub length: Float,
}

impl Support {
    pub fn new(ellipse: &Ellipse, [nx, ny]: &[Float; 2]) -> Self {
        let length = |x: &Float, y: &Float| (x.clone().square() + y.clone().square()).sqrt();
        let [ux, uy] = &ellipse.direction().map(|part| Float::with_val(nx.prec().max(53), part));
        let norm = length(ux, uy);
        let along = (nx.clone() * ux + ny.clone() * uy) * ellipse.a() / &norm;
        let across = (ny.clone() * ux - nx.clone() * uy) * ellipse.b() / &norm;
        Self { length: length(&along, &across), parts: [along, across] }
    }

    /// The change in `length` as the ellipse turns counter-clockwise, per radian.
    pub fn change_per_radian(&self, ellipse: &Ellipse) -> Float {
        let [a, b] = [ellipse.a(), ellipse.b()].map(|it| Float::with_val(self.length.prec(), it));
        let aspect = a / b;
        (aspect.clone() - aspect.recip()) * &self.parts[0] * &self.parts[1] / &self.length
    }
}

/// The spacing of the f64s at `value`.
pub fn ulp(value: &Float) -> Float {
    Float::with_val(value.prec(), 1) << ulp_exponent(value)
}

pub fn ulp_exponent(value: &Float) -> i32 {
    value.get_exp().map_or(-1074, |exponent| (exponent - 53).max(-1074))
}

/// The gap's first-order change when the axes, the directions and the offset each move by an ulp.
///
/// With r the offset and h1 and h2 the supports, 1 + gap is the maximum of
/// (r . n) / (h1(n) + h2(n)). Since it is a maximum over n, n may be held still while
/// differentiating.
pub fn gap_per_ulp(pair: &Pair, conics: &ConicPair, maximum: &Maximum) -> Float {
    // Along a needle, the normal's part that counts is smaller than the rest by the aspect squared.
    let aspect_bits =
        |ellipse: &Ellipse| libm::ilogb(ellipse.major()).abs_diff(libm::ilogb(ellipse.minor()));
    let lost_bits = 2 * aspect_bits(&pair.first).max(aspect_bits(&pair.second));
    // The precision has bits to spare for an f64 result, and MPFR is faster if it stays the same.
    let precision = maximum.t.prec() + if lost_bits <= 16 { 0 } else { lost_bits };
    let float = |value: f64| Float::with_val(precision, value);
    let normal = contact_normal(conics, &Float::with_val(precision, &maximum.t));
    let mut width = float(0.0);
    let mut change = float(0.0);
    for ellipse in [&pair.first, &pair.second] {
        let support = Support::new(ellipse, &normal);
        for (part, axis) in support.parts.iter().zip([ellipse.a(), ellipse.b()].map(float)) {
            let ulp = ulp_exponent(&axis);
            change += (part.clone().square() / (axis * &support.length)) << ulp;
        }
        let [ux, uy] = ellipse.direction().map(|component| float(component).abs());
        let turn = ((uy.clone() << ulp_exponent(&ux)) + (ux.clone() << ulp_exponent(&uy)))
            / (ux.square() + uy.square());
        change += support.change_per_radian(ellipse).abs() * turn;
        width += support.length;
    }
    change *= maximum.gap.clone() + 1u8;
    for (component, offset) in normal.into_iter().zip(&conics.offset) {
        change += component.abs() << ulp_exponent(&(Float::with_val(53, offset) << conics.unit));
    }
    change / width
}
