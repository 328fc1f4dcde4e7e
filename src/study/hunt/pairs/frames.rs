//! A pair as it is seen from its first shape, where it has fewer numbers that matter.

use std::array::from_fn;

use crate::shape::{EllipsoidPair, Pair, ShapePair};

/// A pair that can be moved and turned as a whole.
pub trait Framed: ShapePair {
    /// The pair with its first centre at the origin; then with its first shape unturned too; and
    /// then with the second one's turn left out as well.
    fn frames(&self) -> Vec<[Self::Numbers; 2]>;
}

impl Framed for Pair {
    fn frames(&self) -> Vec<[[f64; 6]; 2]> {
        let [[x1, y1, a1, b1, ux1, uy1], [x2, y2, a2, b2, ux2, uy2]] = self.numbers();
        let [dx, dy] = [x2 - x1, y2 - y1];
        let norm = libm::hypot(ux1, uy1);
        let turn =
            |x: f64, y: f64| [(x * ux1 + y * uy1) / norm + 0.0, (y * ux1 - x * uy1) / norm + 0.0];
        let [tx, ty] = turn(dx, dy);
        let [vx, vy] = turn(ux2, uy2);
        let unturned = [0.0, 0.0, a1, b1, 1.0, 0.0];
        vec![
            [[0.0, 0.0, a1, b1, ux1, uy1], [dx, dy, a2, b2, ux2, uy2]],
            [unturned, [tx, ty, a2, b2, vx, vy]],
            [unturned, [tx, ty, a2, b2, 1.0, 0.0]],
            [unturned, [tx, ty, b2, a2, 1.0, 0.0]],
        ]
    }
}

impl Framed for EllipsoidPair {
    fn frames(&self) -> Vec<[[f64; 10]; 2]> {
        let Self { first, second } = self;
        let numbers = |[x, y, z]: [f64; 3], [a, b, c]: [f64; 3], [qw, qx, qy, qz]: [f64; 4]| {
            [x, y, z, a, b, c, qw, qx, qy, qz].map(|number| number + 0.0)
        };
        let offset: [f64; 3] = from_fn(|axis| second.centre()[axis] - first.centre()[axis]);
        let seen = |vector: [f64; 3]| {
            first.unit_axes().map(|axis| (0..3).map(|it| axis[it] * vector[it]).sum::<f64>())
        };
        // The first quaternion's conjugate, times the second.
        let ([a, b, c, d], [w, x, y, z]) = (first.quaternion(), second.quaternion());
        let turn = [
            a * w + b * x + c * y + d * z,
            a * x - b * w - c * z + d * y,
            a * y + b * z - c * w - d * x,
            a * z - b * y + c * x - d * w,
        ];
        let none = [1.0, 0.0, 0.0, 0.0];
        let unturned = numbers([0.0; 3], first.semi_axes(), none);
        let extents = second.unit_axes().map(seen);
        let boxed = from_fn(|it| {
            (0..3).map(|axis| extents[axis][it] * second.semi_axes()[axis]).fold(0.0, libm::hypot)
        });
        vec![
            [
                numbers([0.0; 3], first.semi_axes(), first.quaternion()),
                numbers(offset, second.semi_axes(), second.quaternion()),
            ],
            [unturned, numbers(seen(offset), second.semi_axes(), turn)],
            [unturned, numbers(seen(offset), boxed, none)],
        ]
    }
}
