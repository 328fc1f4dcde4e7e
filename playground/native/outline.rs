//! An ellipse as a polygon that a canvas can draw at any zoom.
//!
//! A canvas works in f32, so it cannot draw an ellipse that is a million screens wide. Here each
//! arc is halved only while it may be on the screen, and the far corners are pulled in.

use std::f64::consts::{FRAC_PI_4, TAU};

use ellipse_lab_core::Ellipse;
use serde::Serialize;
use tsify::Tsify;

use crate::frame::Frame;

/// In pixels: how far a side may be from its arc, and how far off the screen a corner may be.
const FLATNESS: f64 = 0.1;
const MARGIN: f64 = 200.0;
/// Beyond this many pixels, the rounding of a corner shows.
const LARGEST: f64 = 1e15;

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// There are none if f64 cannot place the outline to a pixel.
    pub corners: Vec<[f64; 2]>,
    pub is_on_screen: bool,
}

/// The curve `centre + cos t along + sin t across`, in pixels.
struct Curve {
    centre: [f64; 2],
    along: [f64; 2],
    across: [f64; 2],
    screen: [f64; 2],
}

impl Outline {
    pub fn of(ellipse: &Ellipse, Frame { x, y }: &Frame) -> Self {
        let [cos, sin] = ellipse.unit_direction();
        let curve = Curve {
            centre: [x.place(ellipse.x()), y.place(ellipse.y())],
            along: [x.length(ellipse.a() * cos), y.length(ellipse.a() * sin)],
            across: [x.length(-ellipse.b() * sin), y.length(ellipse.b() * cos)],
            screen: [x.size, y.size],
        };
        let mut outline = Self::default();
        if [curve.centre, curve.along, curve.across].concat().iter().all(|it| it.abs() < LARGEST) {
            (0..8).for_each(|eighth| outline.add(&curve, f64::from(eighth) * TAU / 8.0, FRAC_PI_4));
        }
        outline
    }

    /// Adds the arc from `start`, less its end. The recursion ends when the arc is shorter than
    /// `MARGIN`, which is within 45 halvings.
    fn add(&mut self, curve: &Curve, start: f64, turn: f64) {
        let ends = [curve.at(start), curve.at(start + turn)];
        // The curve's speed and its second derivative are both at most this.
        let radius = [0, 1].map(|i| libm::hypot(curve.along[i], curve.across[i]));
        let bulge = radius.map(|radius| radius * turn * turn / 8.0);
        let is_off_screen = (0..2).any(|i| {
            let slack = bulge[i] + MARGIN / 2.0;
            ends.iter().all(|end| end[i] < -slack)
                || ends.iter().all(|end| end[i] > curve.screen[i] + slack)
        });
        let is_fine = (0..2).all(|i| bulge[i] < FLATNESS && radius[i] * turn < MARGIN / 2.0);
        if is_off_screen || is_fine {
            self.is_on_screen |= !is_off_screen;
            self.corners.push([0, 1].map(|i| ends[0][i].clamp(-MARGIN, curve.screen[i] + MARGIN)));
        } else {
            self.add(curve, start, turn / 2.0);
            self.add(curve, start + turn / 2.0, turn / 2.0);
        }
    }
}

impl Curve {
    fn at(&self, t: f64) -> [f64; 2] {
        let (sin, cos) = libm::sincos(t);
        [0, 1].map(|i| self.centre[i] + self.along[i] * cos + self.across[i] * sin)
    }
}
