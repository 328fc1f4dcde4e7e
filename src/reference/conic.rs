//! Two ellipses as conics with integer coefficients.

use rug::Integer;

use super::integers::{common_unit, in_unit, integers, mul};
use crate::shape::{Ellipse, Pair};

/// The set of v, measured from the centre, with xx vx² + 2 xy vx vy + yy vy² <= `level`.
pub struct Conic {
    pub xx: Integer,
    pub xy: Integer,
    pub yy: Integer,
    /// `area_squared` times `norm`.
    pub level: Integer,
    /// (a b)².
    pub area_squared: Integer,
    /// The direction's squared length, which everything is multiplied by so that no root is taken.
    pub norm: Integer,
}

impl Conic {
    pub fn new(ellipse: &Ellipse, unit: i32) -> Self {
        let [aa, bb] = [ellipse.a(), ellipse.b()].map(|axis| in_unit(axis, unit).square());
        let ([ux, uy], _) = integers(ellipse.direction());
        let uxx = mul(&ux, &ux);
        let uyy = mul(&uy, &uy);
        let area_squared = mul(&aa, &bb);
        let xx = mul(&bb, &uxx) + &aa * &uyy;
        let yy = mul(&bb, &uyy) + &aa * &uxx;
        let norm = uxx + uyy;
        Self {
            xx,
            xy: (bb - aa) * ux * uy,
            yy,
            level: mul(&area_squared, &norm),
            area_squared,
            norm,
        }
    }

    /// The matrix times `v`.
    pub fn apply(&self, [x, y]: &[Integer; 2]) -> [Integer; 2] {
        [mul(&self.xx, x) + &self.xy * y, mul(&self.xy, x) + &self.yy * y]
    }

    /// The quadratic form at `v`.
    pub fn form(&self, v: &[Integer; 2]) -> Integer {
        let [x, y] = self.apply(v);
        x * &v[0] + y * &v[1]
    }

    /// Whether the two have the same aspect and direction.
    pub fn is_similar_to(&self, other: &Self) -> bool {
        mul(&self.xx, &other.yy) == mul(&self.yy, &other.xx)
            && mul(&self.xx, &other.xy) == mul(&self.xy, &other.xx)
    }
}

/// A pair in which every length is an integer times 2^`unit`.
pub struct ConicPair {
    pub first: Conic,
    pub second: Conic,
    /// The first centre.
    pub origin: [Integer; 2],
    /// From the first centre to the second.
    pub offset: [Integer; 2],
    pub unit: i32,
}

impl ConicPair {
    /// The pair with its second ellipse moved by exactly `steps[i] * period[i]` along each axis.
    pub fn new(Pair { first, second }: &Pair, steps: [i64; 2], period: [f64; 2]) -> Self {
        let centre = [second.x(), second.y()];
        let unit = common_unit(
            [
                [first.x(), first.y()],
                [first.a(), first.b()],
                centre,
                [second.a(), second.b()],
                period,
            ]
            .as_flattened(),
        );
        let origin = [in_unit(first.x(), unit), in_unit(first.y(), unit)];
        let offset = [0, 1]
            .map(|i| in_unit(centre[i], unit) + in_unit(period[i], unit) * steps[i] - &origin[i]);
        Self {
            first: Conic::new(first, unit),
            second: Conic::new(second, unit),
            origin,
            offset,
            unit,
        }
    }

    pub fn is_concentric(&self) -> bool {
        self.offset.iter().all(Integer::is_zero)
    }

    /// Whether either centre lies strictly inside the other ellipse.
    pub fn holds_a_centre(&self) -> bool {
        [&self.first, &self.second].iter().any(|conic| conic.form(&self.offset) < conic.level)
    }
}
