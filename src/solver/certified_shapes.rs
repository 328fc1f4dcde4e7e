//! This crate's own tests for the other shapes, as a contestant.

use super::Solver;
use crate::certified::{
    balls_meet, ellipse_hits_point, ellipse_hits_polygon, ellipse_hits_rectangle,
    ellipse_hits_segment, locate, segment_hits_polygon,
};
use crate::query::{BallPairs, Locations, Moves, Obstacles, Outcome, Query};
use crate::shape::Obstacle;

/// The solver called `certified` for [`Obstacles`], [`Locations`], [`Moves`] and [`BallPairs`].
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
        impl Solver<$query> for CertifiedShapes {
            fn name(&self) -> &str {
                "certified"
            }

            fn about(&self) -> &str {
                "this crate's test: an f64 filter, then double-double, then exact integers"
            }

            fn solve(
                &self,
                $input: &<$query as Query>::Input,
            ) -> Outcome<<$query as Query>::Answer> {
                Outcome::Answered($answer)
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
