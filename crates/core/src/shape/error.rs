//! Why a shape is refused.

/// The most vertices that a polygon may have. It is defined here since a message names it.
pub(super) const MAX_VERTICES: usize = 4096;

/// The reason why some numbers do not describe a shape.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A number is NaN or infinite.
    #[error("{name} is {value:?}, but must be a finite number")]
    NotFinite {
        /// The parameter's name.
        name: &'static str,
        /// What was given.
        value: f64,
    },
    /// A semi-axis or a radius is zero or negative.
    #[error("{name} is {value:?}, but must be greater than 0")]
    NotPositive {
        /// The parameter's name.
        name: &'static str,
        /// What was given.
        value: f64,
    },
    /// Both components of a direction are zero.
    #[error("the direction is (0, 0), but ux and uy must not both be 0; (1, 0) means not rotated")]
    ZeroDirection,
    /// All four parts of a quaternion are zero.
    #[error("the quaternion is 0, but needs a part that is not; qw = 1 alone means not rotated")]
    ZeroQuaternion,
    /// A rectangle has no width or no height.
    #[error(
        "{axis}min is {min:?} and {axis}max is {max:?}, but the minimum must be less than the \
         maximum"
    )]
    EmptyRange {
        /// `x` or `y`.
        axis: char,
        /// The lower bound given.
        min: f64,
        /// The upper bound given.
        max: f64,
    },
    /// A polygon has too few vertices, or too many.
    #[error(
        "a polygon must have 3 to {max} vertices, but this has {0}",
        max = MAX_VERTICES
    )]
    VertexCount(usize),
    /// Two neighbouring vertices of a polygon, counted from 0, are the same point.
    #[error(
        "vertices {0} and {1} of the polygon are the same point; list each once, and do not \
         repeat the first"
    )]
    RepeatedVertex(usize, usize),
    /// A polygon's outline turns straight back at this vertex,
    /// as it must if all vertices are on one line.
    #[error("the polygon is degenerate: its outline doubles back on itself at vertex {0}")]
    DoublesBack(usize),
    /// Two edges that are not neighbours share a point. Edge i runs from vertex i to the next.
    #[error(
        "the polygon is not simple: the edges that start at vertices {0} and {1} cross or touch"
    )]
    SelfCrossing(usize, usize),
    /// The two entries beside a covariance's diagonal differ by more than rounding.
    #[error("sxy is {0:?} and syx is {1:?}, but a covariance must be symmetric")]
    NotSymmetric(f64, f64),
    /// A covariance is that of no ellipse.
    #[error(
        "the covariance is not positive definite; it needs sxx > 0, syy > 0 and sxy² < sxx syy"
    )]
    NotPositiveDefinite,
}

pub(crate) fn finite(name: &'static str, value: f64) -> Result<f64, ShapeError> {
    if value.is_finite() { Ok(value) } else { Err(ShapeError::NotFinite { name, value }) }
}

pub(crate) fn positive(name: &'static str, value: f64) -> Result<f64, ShapeError> {
    if finite(name, value)? > 0.0 {
        Ok(value)
    } else {
        Err(ShapeError::NotPositive { name, value })
    }
}

/// The step of a move, `[dx, dy]`, if it is finite.
pub(crate) fn finite_step([dx, dy]: [f64; 2]) -> Result<[f64; 2], ShapeError> {
    Ok([finite("dx", dx)?, finite("dy", dy)?])
}
