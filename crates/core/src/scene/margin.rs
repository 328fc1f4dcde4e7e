//! Whether two shapes that are apart are within a margin of each other.

use super::body::Body;
use super::image::offset_to_image;
use crate::arithmetic::space::max_norm;
use crate::collide::scaled_pair::Image;

/// How a distance compares with the margin.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Comparison {
    Within,
    TooNearToTell,
    Beyond,
}

/// A pair with the second shape at its image, and the distances between which it is too near the
/// margin to tell.
pub struct NearPair<S, const N: usize> {
    first: S,
    second: S,
    least: f64,
    most: f64,
}

impl<S: Body<N>, const N: usize> NearPair<S, N> {
    pub fn new(first: &S, second: &S, image: Option<Image<N>>, margin: f64) -> Self {
        // The second half of this covers the roundings here.
        let tolerance = 2.0 * S::DISTANCE_ERROR;
        let largest = max_norm(first.lengths()).max(max_norm(second.lengths()));
        let doubt = tolerance * largest + tolerance * margin + f64::from_bits(4);
        let [first, second] = image.map_or([*first, *second], |image| moved(first, second, image));
        Self { first, second, least: margin - doubt, most: (margin + doubt).min(f64::MAX) }
    }

    /// The points within a distance of a shape lie between two other shapes of its kind. Testing
    /// those settles most pairs, and is several times faster than finding the distance.
    pub fn compare(&self) -> Comparison {
        self.by_inner_shape()
            .or_else(|| self.by_outer_shape())
            .unwrap_or_else(|| self.by_distance())
    }

    /// Adding a length m to every semi-axis adds at most m to the support along any normal.
    pub fn by_inner_shape(&self) -> Option<Comparison> {
        let inner = self.with_axes(|axis| axis + self.least)?;
        (self.least > 0.0 && S::collide(&inner, &self.second)).then_some(Comparison::Within)
    }

    /// For a support h and any c > 0, (h + m)² <= (1 + m / c)(h² + m c). The right side is the
    /// squared support of another shape.
    pub fn by_outer_shape(&self) -> Option<Comparison> {
        let (m, c) = (self.most, self.first.lengths().iter().sum::<f64>() / N as f64);
        let outer = self.with_axes(|axis| ((1.0 + m / c) * (axis * axis + m * c)).sqrt())?;
        (!S::collide(&outer, &self.second)).then_some(Comparison::Beyond)
    }

    /// A distance that could not be computed is too near to tell, so its pair is not lost.
    pub fn by_distance(&self) -> Comparison {
        match S::distance(&self.first, &self.second) {
            distance if distance < self.least => Comparison::Within,
            distance if distance > self.most => Comparison::Beyond,
            _ => Comparison::TooNearToTell,
        }
    }

    fn with_axes(&self, axis: impl Fn(f64) -> f64) -> Option<S> {
        self.first.with_lengths(self.first.lengths().map(axis))
    }
}

/// The pair with the second at its image. Along an axis with a step, the first is put at 0, so the
/// only rounding is that of the offset between them.
fn moved<S: Body<N>, const N: usize>(
    first: &S,
    second: &S,
    image @ (steps, _): Image<N>,
) -> [S; 2] {
    let mut centres = [first.position(), second.position()];
    let offset = offset_to_image(centres, image);
    for axis in (0..N).filter(|&axis| steps[axis] != 0.0) {
        [centres[0][axis], centres[1][axis]] = [0.0, offset[axis]];
    }
    // The offset of a candidate is a few periods at most, and so is finite.
    [(first, centres[0]), (second, centres[1])]
        .map(|(shape, centre)| shape.at(centre).unwrap_or(*shape))
}
