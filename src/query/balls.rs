//! Ball against ball.

use super::hitbox::{gap_in_units, judge_verdict, verdict_only};
use super::{Facts, Judgement, Leeway, Query, solvers_ulp};
use crate::reference::{ReferenceError, ball_gap};
use crate::shape::Ball;

/// Two balls whose dimension is not part of their type, so that one study can hold
/// several dimensions.
#[derive(Debug, Clone, PartialEq)]
pub struct BallPair {
    centres: [Vec<f64>; 2],
    radii: [f64; 2],
}

impl BallPair {
    /// The pair of `first` and `second`.
    pub fn new<const N: usize>(first: Ball<N>, second: Ball<N>) -> Self {
        Self {
            centres: [first.centre().to_vec(), second.centre().to_vec()],
            radii: [first.radius(), second.radius()],
        }
    }

    /// The two centres.
    pub fn centres(&self) -> [&[f64]; 2] {
        [&self.centres[0], &self.centres[1]]
    }

    /// The two radii.
    pub fn radii(&self) -> [f64; 2] {
        self.radii
    }

    /// The two balls, if their dimension is `N`.
    pub fn balls<const N: usize>(&self) -> Option<[Ball<N>; 2]> {
        let ball = |which: usize| {
            Ball::new(self.centres()[which].try_into().ok()?, self.radii[which]).ok()
        };
        Some([ball(0)?, ball(1)?])
    }
}

/// The question whether two balls meet.
/// The gap is the distance between the centres over the sum of the radii, less 1.
#[derive(Debug, Clone, Copy)]
pub struct BallPairs;

impl Query for BallPairs {
    type Input = BallPair;

    verdict_only!();

    fn truth(pair: &BallPair) -> Result<Facts, ReferenceError> {
        Ok(Facts::of_gap(ball_gap(pair.centres(), pair.radii)))
    }

    /// The distance from contact is |gap| times the sum of the radii. What moves is the larger
    /// radius and the difference of the centres.
    fn grade(
        BallPair { centres: [first, second], radii }: &BallPair,
        truth: &Facts,
        collide: &bool,
        leeway: &Leeway,
    ) -> Result<Judgement, ReferenceError> {
        Ok(judge_verdict(truth, *collide, || {
            let differences = first.iter().zip(second).map(|(from, to)| (to - from).abs());
            let lengths = [radii[0].max(radii[1]), differences.fold(0.0, f64::max)];
            let unit = lengths.iter().map(|&length| solvers_ulp(length, leeway.ulp_scale)).sum();
            radii.iter().map(|&radius| gap_in_units(truth, radius, unit)).sum()
        }))
    }

    /// The two radii, then each coordinate of the first centre beside that of the second.
    fn numbers(BallPair { centres: [first, second], radii }: &BallPair) -> Vec<f64> {
        radii
            .iter()
            .copied()
            .chain(first.iter().zip(second).flat_map(|(&one, &other)| [one, other]))
            .collect()
    }

    fn swapped(BallPair { centres: [first, second], radii }: &BallPair) -> Option<BallPair> {
        Some(BallPair { centres: [second.clone(), first.clone()], radii: [radii[1], radii[0]] })
    }
}
