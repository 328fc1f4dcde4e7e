//! The backward error and the condition number of a common point.

use super::{Answer, PairTruth, Pairs};
use crate::query::{Conditioned, Leeway, solvers_ulp};
use crate::reference::{ReferenceError, crossing_sine};
use crate::shape::{Pair, Point};

fn larger_coordinate(point: &Point) -> f64 {
    point.x.abs().max(point.y.abs())
}

impl Conditioned for Pairs {
    /// A point's distance from the farther outline, in the unit of the grades: an ulp of the
    /// largest semi-axis plus one of the point's larger coordinate.
    fn backward_ulps(_: &Pair, truth: &PairTruth, answer: &Answer, leeway: &Leeway) -> Option<f64> {
        let ulp = |length| solvers_ulp(length, leeway.ulp_scale);
        let each = answer.points.as_ref()?.listed().iter().map(|point| {
            let unit = ulp(truth.largest_axis()) + ulp(larger_coordinate(point));
            truth.nearness().off_outlines(point) / unit
        });
        Some(each.fold(0.0, f64::max))
    }

    /// Where two outlines cross at an angle t, moving one by d moves the point by d / sin t, to
    /// first order. A relative change in the input is a move of that share of the largest semi-axis
    /// and the larger coordinate, and a point's error is a share of the smaller major semi-axis.
    fn condition_numbers(
        pair: &Pair,
        truth: &PairTruth,
    ) -> Result<Vec<Option<f64>>, ReferenceError> {
        let condition = |point: &Point| {
            let length = truth.largest_axis() + larger_coordinate(point);
            (point.multiplicity == Some(1))
                .then(|| length / truth.size() / crossing_sine(pair, point))
                .filter(|number| !number.is_nan())
        };
        Ok(truth.points()?.listed().iter().map(condition).collect())
    }
}
