//! How far apart two shapes are, which way, and where.

/// Where two shapes in `N` dimensions come nearest, or overlap most. [`contact`](crate::contact())
/// gives it for ellipses, and [`ellipsoid::contact`](crate::ellipsoid::contact()) for ellipsoids.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Contact<const N: usize = 2> {
    /// The clearance if it is positive. If it is negative, the least move that parts them.
    pub distance: f64,
    /// The unit normal from the first to the second. Moving the second by `-distance` times this
    /// makes them touch from outside.
    pub normal: [f64; N],
    /// The point of the first outline or surface and that of the second, which that move brings
    /// together.
    pub points: [[f64; N]; 2],
}

impl<const N: usize> Contact<N> {
    /// What a search gives when it reaches the limit of a loop.
    pub(crate) const NOT_COMPUTED: Self =
        Self { distance: f64::NAN, normal: [f64::NAN; N], points: [[f64::NAN; N]; 2] };
}

/// The point of an outline that is nearest to a position.
/// [`nearest_point`](crate::nearest_point) gives it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct NearestPoint {
    /// The point, as `[x, y]`.
    pub point: [f64; 2],
    /// The position's distance from it: negative inside the ellipse.
    pub distance: f64,
    /// The outward unit normal at the point.
    pub normal: [f64; 2],
}
