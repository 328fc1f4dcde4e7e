//! The checks on a scene, and their errors.

use super::body::Body;
use super::broad_phase::{MAX_EXTENT, MAX_WINDING};
use super::options::{SceneOptions, Wanted};

/// Why a scene's overlaps cannot be listed.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SceneError {
    /// A side of the periodic box is out of range.
    #[error(
        "each side of a periodic box must be from {:e} to {:e}, or infinite if it does not wrap",
        SceneOptions::BOX_SIDES.start(), SceneOptions::BOX_SIDES.end()
    )]
    BadBox,
    /// The shape with this index is too large for the periodic box, or too far from it.
    #[error("shape {0} {why}", why = Self::why_unwrappable())]
    Unwrappable(usize),
    /// The gap that counts as near contact is negative or not finite.
    #[error("the gap that counts as near contact must be finite and at least 0")]
    BadGap,
    /// As [`Unwrappable`](Self::Unwrappable), in the second of two sets.
    #[error("shape {0} of the second set {why}", why = Self::why_unwrappable())]
    SecondUnwrappable(usize),
    /// The gap or the area of the shapes with these indices is beyond the limit of precision.
    #[error("shapes {0} and {1} could not be measured within the limit of precision")]
    NotMeasured(usize, usize),
    /// The margin is negative or not finite.
    #[error("the margin must be finite and at least 0")]
    BadMargin,
    /// The periodic box wraps along z, but the shapes are ellipses.
    #[error("a periodic box for ellipses has only a width and a height")]
    NoDepth,
    /// Areas were asked for, but the shapes are ellipsoids.
    #[error("areas are computed only for ellipses, and the shared volume of ellipsoids is not")]
    NoAreas,
}

impl SceneError {
    /// What is wrong with an [`Unwrappable`](Self::Unwrappable) shape, for a message that names
    /// the shape in its own way.
    pub fn why_unwrappable() -> String {
        format!(
            "extends across more than {MAX_EXTENT} periodic boxes, or lies more than \
             {MAX_WINDING:e} boxes away; check the box's size, and any margin"
        )
    }
}

impl SceneOptions {
    /// `unwrappable` makes the error for the shape at an index.
    pub(super) fn check<S: Body<N>, const N: usize>(
        &self,
        shapes: &[S],
        unwrappable: fn(usize) -> SceneError,
    ) -> Result<(), SceneError> {
        let is_bad = |limit: f64| !(0.0..f64::INFINITY).contains(&limit);
        match self.wanted {
            Wanted::Within(gap) if is_bad(gap) => return Err(SceneError::BadGap),
            Wanted::Margin(distance) if is_bad(distance) => return Err(SceneError::BadMargin),
            _ => {}
        }
        if self.areas && N != 2 {
            return Err(SceneError::NoAreas);
        }
        let Some(period) = self.period else { return Ok(()) };
        if !period.iter().all(|side| Self::BOX_SIDES.contains(side) || *side == f64::INFINITY) {
            return Err(SceneError::BadBox);
        }
        if period[N..].iter().any(|&side| side != f64::INFINITY) {
            return Err(SceneError::NoDepth);
        }
        let placement = self.placement();
        match shapes.iter().position(|shape| !placement.can_wrap(shape)) {
            Some(index) => Err(unwrappable(index)),
            None => Ok(()),
        }
    }
}
