//! An ellipse against a point, a segment, a rectangle or a polygon.

use super::{Facts, Query, verdict_only};
use crate::reference::{ReferenceError, obstacle_gap};
use crate::shape::{Ellipse, Obstacle};

/// The question whether an ellipse hits an obstacle.
///
/// The gap is mu - 1, where the ellipse scaled by mu about its centre just touches:
/// -1 if the obstacle holds the centre.
#[derive(Debug, Clone, Copy)]
pub struct Obstacles;

impl Query for Obstacles {
    type Input = (Ellipse, Obstacle);

    verdict_only!();

    fn truth((ellipse, obstacle): &Self::Input) -> Result<Facts, ReferenceError> {
        Ok(Facts::of_gap(obstacle_gap(ellipse, obstacle)))
    }

    /// The ellipse's numbers, then the obstacle's vertices.
    fn numbers((ellipse, obstacle): &Self::Input) -> Vec<f64> {
        [&ellipse.numbers(), obstacle.vertices().as_flattened()].concat()
    }

    fn is_aligned((ellipse, obstacle): &Self::Input) -> bool {
        ellipse.is_axis_aligned() && super::locations::is_upright(&obstacle.vertices())
    }
}
