//! Cuts the range of ln t into intervals, outwards from a peak, for the search to rule out.
//!
//! An interval can be the wider the further the distance has fallen from the peak, so the widths
//! grow geometrically. One that proves too wide is tried again, narrower.

/// Over this width, a stand-in is within the search's slack of its outer ellipsoids.
const FIRST_WIDTH: f64 = 1.0 / (1 << 19) as f64;
/// Up to this width, a stand-in is not so thin that its squares could underflow.
const MAX_WIDTH: f64 = 16.0;
/// The first factor from one width to the next, and the greatest.
const FIRST_GROWTH: f64 = 4.0;
const MAX_GROWTH: f64 = 64.0;

/// What is left of the range on one side of the peak.
pub struct Cover {
    near: f64,
    far: f64,
    width: f64,
    growth: f64,
}

impl Cover {
    /// From the `peak` to the `end` of the range.
    pub fn new(peak: f64, end: f64) -> Self {
        Self { near: peak, far: end, width: FIRST_WIDTH, growth: FIRST_GROWTH }
    }

    /// The next interval, with its near end first, or `None` if all is ruled out.
    pub fn next(&self) -> Option<[f64; 2]> {
        let left = self.far - self.near;
        let end =
            if left.abs() > self.width { self.near + self.width.copysign(left) } else { self.far };
        (left != 0.0).then_some([self.near, end])
    }

    pub fn rule_out(&mut self, [_, end]: [f64; 2]) {
        self.near = end;
        self.width = (self.width * self.growth).min(MAX_WIDTH);
        self.growth = (1.15 * self.growth).min(MAX_GROWTH);
    }

    pub fn narrow(&mut self, [near, end]: [f64; 2]) {
        self.growth = (0.5 * self.growth).max(1.1);
        self.width = 0.5 * (end - near).abs();
    }
}
