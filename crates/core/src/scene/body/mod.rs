//! What the search needs to know of a kind of shape.

mod ellipse;
mod ellipsoid;

use super::collision::Collision;
use crate::collide::scaled_pair::Image;
use crate::shape::Relation;

/// With such semi-axes, underflow takes nothing that counts from their squares.
const PLAIN_AXES: std::ops::RangeInclusive<f64> = 1e-30..=1e30;

/// A shape in `N` dimensions that a [`Scene`](super::Scene) can hold: an
/// [`Ellipse`](crate::Ellipse) or an [`Ellipsoid`](crate::Ellipsoid).
pub trait SceneShape<const N: usize>: Body<N> {}

impl<S: Body<N>, const N: usize> SceneShape<N> for S {}

/// It cannot be named outside the crate, and so is not implemented there.
pub trait Body<const N: usize>: Copy + Send + Sync {
    /// The promised error of a distance, as a share of the largest semi-axis plus itself.
    const DISTANCE_ERROR: f64;

    fn position(&self) -> [f64; N];
    fn lengths(&self) -> [f64; N];
    /// The same shape at another position, if that is finite.
    fn at(&self, position: [f64; N]) -> Option<Self>;
    /// The same shape with other semi-axes, unless its own could underflow or overflow when
    /// squared.
    fn with_lengths(&self, lengths: [f64; N]) -> Option<Self>;

    /// Half the sides of the bounding box, short by no more than a few roundings.
    fn half_sides(&self) -> [f64; N];
    /// The unit axes and the semi-axes, the longest first.
    fn principal_axes(&self) -> ([[f64; N]; N], [f64; N]);
    /// Some bits from each cache line that [`filtered`](Self::filtered) reads.
    fn fetch(&self) -> u64;

    /// Whether the filter proves them separate, and whether it proves that they cross.
    fn filtered(first: &Self, second: &Self) -> (bool, bool);
    fn collide(first: &Self, second: &Self) -> bool;
    fn distance(first: &Self, second: &Self) -> f64;
    /// The relation with the second moved, exactly, to a periodic image.
    fn relation_to(first: &Self, second: &Self, image: Option<Image<N>>) -> Relation;
    fn gap_to(first: &Self, second: &Self, image: Option<Image<N>>) -> f64;

    /// Adds each pair's shared area and IoU, if such shapes have those.
    fn add_areas(_collisions: &mut [Collision<N>], _sets: [&[Self]; 2], _period: [f64; N]) {}
}
