//! Directions as single numbers, without the sines and cosines that are slow at thousands of bits.
//!
//! A bearing runs counter-clockwise from +x round the square |x| + |y| = 1, by 1 along each side.

use rug::Float;

/// A whole turn.
pub const TURN: f64 = 4.0;
/// The angle changes fastest in the middle of a side.
pub const MAX_RADIANS_PER_UNIT: u32 = 2;

/// The bearing of a vector that is not zero, from 0 to [`TURN`].
pub fn bearing_of([x, y]: [Float; 2]) -> Float {
    let from_x_axis = 1u32 - x.clone() / (x.abs() + y.clone().abs());
    if y < 0 { TURN - from_x_axis } else { from_x_axis }
}

/// The unit vector at a bearing from 0 to [`TURN`].
pub fn normal_at(bearing: &Float) -> [Float; 2] {
    let x = (bearing.clone() - 2u32).abs() - 1u32;
    let height = 1u32 - x.clone().abs();
    unit([x, if *bearing > 2 { -height } else { height }])
}

/// A vector that is not zero, at length 1.
pub fn unit([x, y]: [Float; 2]) -> [Float; 2] {
    let length = x.clone().hypot(&y);
    [x / &length, y / &length]
}
