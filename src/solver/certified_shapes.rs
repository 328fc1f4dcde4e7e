//! This crate's own functions for the other kinds of question, as a contestant.

use super::Solver;
use crate::query::{
    BallPairs, Crossings, Locations, Moves, NearestPoints, Obstacles, Outcome, Query, SweepAnswer,
    Sweeps,
};
use crate::shape::{Obstacle, Pair};
use ellipse_lab_core::internals::balls_meet;
use ellipse_lab_core::{
    collide_moving, ellipse_hits_point, ellipse_hits_polygon, ellipse_hits_rectangle,
    ellipse_hits_segment, first_contact, locate, nearest_point, segment_hits_polygon,
    segment_intersections,
};

/// The solver called `certified` for [`Obstacles`], [`Locations`], [`Moves`], [`BallPairs`],
/// [`NearestPoints`], [`Crossings`] and [`Sweeps`].
///
/// ```
/// use ellipse_lab::study::{Count, Study};
/// use ellipse_lab::{family, solver::CertifiedShapes};
/// let certified = std::sync::Arc::new(CertifiedShapes);
/// let results = Study::new([certified as _], family::rectangles()).pairs(20).run()?;
/// assert_eq!(results.try_pooled("certified")?.total().counts[Count::NotRight], 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct CertifiedShapes;

macro_rules! answers {
    ($query:ty, |$input:pat_param| $answer:expr) => {
        answers!($query, outcome | $input | Outcome::Answered($answer));
    };
    ($query:ty, outcome |$input:pat_param| $outcome:expr) => {
        impl Solver<$query> for CertifiedShapes {
            fn name(&self) -> &str {
                "certified"
            }

            fn about(&self) -> &str {
                "this project's own test, which works in f64 with a proven error bound, and uses \
              more precision when that bound cannot decide"
            }

            fn solve(
                &self,
                $input: &<$query as Query>::Input,
            ) -> Outcome<<$query as Query>::Answer> {
                $outcome
            }
        }
    };
}

answers!(Obstacles, |(ellipse, obstacle)| match obstacle {
    Obstacle::Point(point) => ellipse_hits_point(ellipse, point),
    Obstacle::Segment(segment) => ellipse_hits_segment(ellipse, segment),
    Obstacle::Rectangle(rectangle) => ellipse_hits_rectangle(ellipse, rectangle),
    Obstacle::Polygon(polygon) => ellipse_hits_polygon(ellipse, polygon),
});
answers!(Locations, |(point, polygon)| locate(point, polygon));
answers!(Moves, |(segment, polygon)| segment_hits_polygon(segment, polygon));
answers!(BallPairs, |pair| balls_meet(pair.centres(), pair.radii()));
answers!(NearestPoints, |(ellipse, position)| nearest_point(ellipse, position).into());
answers!(Crossings, |(ellipse, segment)| segment_intersections(ellipse, segment).into());
answers!(Sweeps, outcome | (pair, step) | sweep(pair, *step));

/// Each part comes from its own function, so that both are put to the test.
fn sweep(Pair { first, second }: &Pair, step: [f64; 2]) -> Outcome<SweepAnswer> {
    match (collide_moving(first, second, step), first_contact(first, second, step)) {
        (Ok(collide), Ok(time)) => Outcome::Answered(SweepAnswer { collide, time }),
        (Err(error), _) | (_, Err(error)) => Outcome::Failed(error.to_string()),
    }
}
