//! The rotations of the families.

use crate::family::Draw;

/// A unit quaternion, which turns nothing in the aligned half of a family.
///
/// Most are uniform. But those are hardly ever slight or half a turn, and code often has a branch
/// for each of the two.
pub fn rotation(draw: &mut Draw) -> [f64; 4] {
    if !draw.is_rotated() {
        return draw.quaternion();
    }
    let [x, y, z] = draw.unit_vector_in_space();
    let drawn = match draw.integer(0, 15) {
        0 => [0.0, x, y, z],
        1 | 2 => {
            let (sine, cosine) = libm::sincos(draw.log_uniform(1e-9, 0.1) / 2.0);
            [cosine, x * sine, y * sine, z * sine]
        }
        _ => draw.quaternion(),
    };
    let Some(scalar) = narrowing_scalar(draw, drawn) else { return drawn };
    let [_, x, y, z] = drawn;
    let length = libm::hypot(libm::hypot(scalar, x), libm::hypot(y, z));
    [scalar, x, y, z].map(|part| part / length)
}

/// If the quaternion turns further than the domain allows, a scalar part with which it does not.
///
/// Drawing again would not do: fewer than one uniform rotation in 3,000 is under 10 degrees.
pub fn narrowing_scalar(draw: &mut Draw, [w, x, y, z]: [f64; 4]) -> Option<f64> {
    let vector = libm::hypot(libm::hypot(x, y), z);
    let angle = 2.0 * libm::atan2(vector, w.abs());
    let most = draw.max_angle.filter(|&most| 0.0 < most && most < angle)?;
    Some((vector / libm::tan(most * draw.uniform(0.1, 1.0) / 2.0)).copysign(w))
}
