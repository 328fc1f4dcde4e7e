//! Whether two ellipses that are apart are within a margin of each other.

use crate::arithmetic::{Enclosure, Multiprecision, Number};
use crate::collide::scaled_pair::Image;
use crate::collide::single::collide;
use crate::distance::contact::contact;
use crate::shape::Ellipse;

/// Twice the promised error of a distance, which also covers the roundings here.
const TOLERANCE: f64 = 2e-13;

/// How a distance compares with the margin.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Comparison {
    Within,
    TooNearToTell,
    Beyond,
}

/// A pair with the second ellipse at its image, and the distances between which it is too near the
/// margin to tell.
pub struct NearPair {
    first: Ellipse,
    second: Ellipse,
    least: f64,
    most: f64,
}

impl NearPair {
    pub fn new(first: &Ellipse, second: &Ellipse, image: Option<Image>, margin: f64) -> Self {
        let largest = first.major().max(second.major());
        let doubt = TOLERANCE * largest + TOLERANCE * margin + f64::from_bits(4);
        let [first, second] = image.map_or([*first, *second], |image| moved(first, second, image));
        Self { first, second, least: margin - doubt, most: (margin + doubt).min(f64::MAX) }
    }

    /// The points within a distance of an ellipse lie between two other ellipses. Testing those
    /// settles most pairs, and is several times faster than finding the distance.
    pub fn compare(&self) -> Comparison {
        self.by_inner_ellipse()
            .or_else(|| self.by_outer_ellipse())
            .unwrap_or_else(|| self.by_distance())
    }

    /// Adding a length m to both semi-axes adds at most m to the support along any normal.
    pub fn by_inner_ellipse(&self) -> Option<Comparison> {
        let inner = self.with_axes(|axis| axis + self.least)?;
        (self.least > 0.0 && collide(&inner, &self.second)).then_some(Comparison::Within)
    }

    /// For a support h and any c > 0, (h + m)² <= (1 + m / c)(h² + m c). The right side is the
    /// squared support of another ellipse.
    pub fn by_outer_ellipse(&self) -> Option<Comparison> {
        let (m, c) = (self.most, 0.5 * (self.first.a() + self.first.b()));
        let outer = self.with_axes(|axis| ((1.0 + m / c) * (axis * axis + m * c)).sqrt())?;
        (!collide(&outer, &self.second)).then_some(Comparison::Beyond)
    }

    /// A distance that could not be computed is too near to tell, so its pair is not lost.
    pub fn by_distance(&self) -> Comparison {
        match contact(&self.first, &self.second).distance {
            distance if distance < self.least => Comparison::Within,
            distance if distance > self.most => Comparison::Beyond,
            _ => Comparison::TooNearToTell,
        }
    }

    /// The first ellipse with other semi-axes, unless their squares could underflow or overflow.
    fn with_axes(&self, axis: impl Fn(f64) -> f64) -> Option<Ellipse> {
        let [x, y, a, b, ux, uy] = self.first.numbers();
        let changed = Ellipse::from_numbers([x, y, axis(a), axis(b), ux, uy]);
        changed.ok().filter(|_| self.first.is_in_range())
    }
}

/// The pair with the second at its image. Along an axis with a step, the first is put at 0, so the
/// only rounding is that of the offset between them.
fn moved(first: &Ellipse, second: &Ellipse, (steps, period): Image) -> [Ellipse; 2] {
    let mut centres = [[first.x(), first.y()], [second.x(), second.y()]];
    for axis in (0..2).filter(|&axis| steps[axis] != 0.0) {
        let offset = Multiprecision::difference(centres[1][axis], centres[0][axis])
            .plus(&Multiprecision::product(steps[axis], period[axis]));
        [centres[0][axis], centres[1][axis]] = [0.0, offset.to_scaled().rounded()];
    }
    // The offset of a candidate is a few periods at most, and so is finite.
    [(first, centres[0]), (second, centres[1])]
        .map(|(ellipse, [x, y])| ellipse.with_centre(x, y).unwrap_or(*ellipse))
}
