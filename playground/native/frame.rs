//! The part of the plane that is on the screen.

use ellipse_lab_core::Pair;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// How one coordinate maps to pixels. The scale is in two parts, since units per pixel can
/// underflow and pixels per unit can overflow.
#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Axis {
    /// This coordinate is at the pixel `at`.
    pub origin: f64,
    pub at: f64,
    /// A power of two, which is `pixels` long on the screen. Up the screen is negative.
    pub unit: f64,
    pub pixels: f64,
    /// The screen's pixels run from 0 to this.
    pub size: f64,
}

impl Axis {
    pub fn length(&self, length: f64) -> f64 {
        length / self.unit * self.pixels
    }

    pub fn place(&self, coordinate: f64) -> f64 {
        match coordinate - self.origin {
            offset if offset.is_finite() => self.at + self.length(offset),
            _ => self.at + self.length(coordinate) - self.length(self.origin),
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize, Tsify)]
pub struct Frame {
    pub x: Axis,
    pub y: Axis,
}

/// A box, cut to the range of f64.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    centre: [f64; 2],
    half_sides: [f64; 2],
}

impl Bounds {
    /// The box around both ellipses, and around the positions at which the second centre collides.
    pub fn of(Pair { first, second }: &Pair) -> Self {
        let side = |i: usize| {
            let [one, two] = [first, second].map(|ellipse| ellipse.half_extents()[i]);
            let [start, end] = [first, second].map(|ellipse| ellipse.numbers()[i]);
            let low = (start - (one + two)).min(end - two).max(f64::MIN);
            let high = (start + (one + two)).max(end + two).min(f64::MAX);
            // Far from the origin, the ends can round to the same number.
            (low.midpoint(high), high.midpoint(-low).max((one + two).min(f64::MAX)))
        };
        let [x, y] = [side(0), side(1)];
        Self { centre: [x.0, y.0], half_sides: [x.1, y.1] }
    }
}
