//! A bounding box whose sides lie along x and y.

/// Edges are clamped to this, which keeps every overlap and lets them be added.
const LIMIT: f64 = 1e300;

/// No edge is NaN. Each is rounded to the nearest f64, which keeps the order of any two.
#[derive(Debug, Clone, Copy)]
pub struct AlignedBox {
    pub low: [f64; 2],
    pub high: [f64; 2],
}

impl AlignedBox {
    /// The box that holds nothing and meets nothing.
    pub const EMPTY: Self = Self { low: [f64::INFINITY; 2], high: [f64::NEG_INFINITY; 2] };

    #[inline(always)]
    pub fn around([x, y]: [f64; 2], [width, height]: [f64; 2]) -> Self {
        let clamped = |edge: f64| edge.clamp(-LIMIT, LIMIT);
        Self {
            low: [clamped(x - width), clamped(y - height)],
            high: [clamped(x + width), clamped(y + height)],
        }
    }

    /// It has no branch.
    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        (self.low[0] <= other.high[0])
            & (self.low[1] <= other.high[1])
            & (other.low[0] <= self.high[0])
            & (other.low[1] <= self.high[1])
    }

    #[inline(always)]
    pub fn union(self, other: &Self) -> Self {
        Self {
            low: [lesser(self.low[0], other.low[0]), lesser(self.low[1], other.low[1])],
            high: [greater(self.high[0], other.high[0]), greater(self.high[1], other.high[1])],
        }
    }

    /// The box that holds this one, moved by any vector within `moves`.
    #[inline(always)]
    pub fn moved(&self, moves: &Self) -> Self {
        Self {
            low: [self.low[0] + moves.low[0], self.low[1] + moves.low[1]],
            high: [self.high[0] + moves.high[0], self.high[1] + moves.high[1]],
        }
    }

    #[inline(always)]
    pub fn doubled_centre(&self) -> [f64; 2] {
        [self.low[0] + self.high[0], self.low[1] + self.high[1]]
    }

    #[inline(always)]
    pub fn sides(&self) -> [f64; 2] {
        [self.high[0] - self.low[0], self.high[1] - self.low[1]]
    }
}

/// `f64::min` would also look for a NaN, which takes several instructions.
#[inline(always)]
pub fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

#[inline(always)]
pub fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}
