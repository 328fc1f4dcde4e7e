//! Why a shape is refused.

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
    #[error("the direction is (0, 0), but must have a length; (1, 0) means not rotated")]
    ZeroDirection,
}

pub(super) fn finite(name: &'static str, value: f64) -> Result<f64, ShapeError> {
    if value.is_finite() { Ok(value) } else { Err(ShapeError::NotFinite { name, value }) }
}

pub(super) fn positive(name: &'static str, value: f64) -> Result<f64, ShapeError> {
    if finite(name, value)? > 0.0 { Ok(value) } else { Err(ShapeError::NotPositive { name, value }) }
}
