//! The ball, in any dimension.

use super::error::{ShapeError, finite, positive};

/// A closed ball in `N` dimensions: a disc for 2, a solid sphere for 3.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ball<const N: usize> {
    centre: [f64; N],
    radius: f64,
}

impl<const N: usize> Ball<N> {
    /// The ball about `centre`, whose `radius` must be greater than 0.
    #[inline]
    pub fn new(centre: [f64; N], radius: f64) -> Result<Self, ShapeError> {
        check_ball(&centre, radius)?;
        Ok(Self { centre, radius })
    }

    /// The centre.
    #[inline]
    pub fn centre(&self) -> &[f64; N] {
        &self.centre
    }

    /// The radius.
    #[inline]
    pub fn radius(&self) -> f64 {
        self.radius
    }
}

/// What [`Ball::new`] checks, for a ball of any dimension.
#[inline]
pub fn check_ball(centre: &[f64], radius: f64) -> Result<(), ShapeError> {
    for &coordinate in centre {
        finite("a coordinate of the centre", coordinate)?;
    }
    positive("radius", radius).map(drop)
}
