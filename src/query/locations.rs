//! A point against a polygon.

use super::{Facts, Judgement, Query};
use crate::reference::{ReferenceError, point_gap};
use crate::shape::{Location, Polygon, Position};

/// The question whether a point is inside a polygon, on it or outside.
/// A wrong location counts as a wrong relation.
///
/// The gap is the distance to the outline, negative inside,
/// over the longer side of the polygon's bounding box.
#[derive(Debug, Clone, Copy)]
pub struct Locations;

impl Query for Locations {
    type Input = (Position, Polygon);
    type Answer = Location;
    type Truth = Facts;

    fn truth((point, polygon): &Self::Input) -> Result<Facts, ReferenceError> {
        Ok(Facts::of_gap(point_gap(point, polygon)))
    }

    fn facts(truth: &Facts) -> Facts {
        *truth
    }

    fn verdict(answer: &Location) -> Option<bool> {
        Some(answer.collides())
    }

    fn judge(truth: &Facts, answer: &Location, _: f64) -> Result<Judgement, ReferenceError> {
        let is_right = match answer {
            Location::Inside => truth.gap < 0.0,
            Location::On => truth.gap == 0.0,
            Location::Outside => truth.gap > 0.0,
        };
        Ok(Judgement { wrong_relation: Some(!is_right), ..Judgement::default() })
    }

    /// The point, then the vertices.
    fn numbers((point, polygon): &Self::Input) -> Vec<f64> {
        [&point.coordinates(), polygon.vertices().as_flattened()].concat()
    }

    fn is_aligned((_, polygon): &Self::Input) -> bool {
        is_upright(polygon.vertices())
    }
}

/// Whether every edge of a closed outline lies along x or y.
pub(super) fn is_upright(vertices: &[[f64; 2]]) -> bool {
    vertices
        .iter()
        .zip(vertices.iter().cycle().skip(1))
        .all(|(from, to)| from[0] == to[0] || from[1] == to[1])
}
