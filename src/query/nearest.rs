//! The point of an outline that is nearest to a position.

use super::{Aspect, Facts, Grade, Judgement, Leeway, Part, PointScore, Query, solvers_ulp, ulp};
use crate::reference::{Nearness, ReferenceError, obstacle_gap, point_distance};
use crate::shape::{Ellipse, NearestPoint, Obstacle, Point, Position};

/// The question which point of an outline is nearest to a position, and how far that is.
///
/// Several points can be nearest. So a point's error is the larger of two lengths: how far it is
/// off the outline, and how much farther it is than the nearest. The gap is that of
/// [`Obstacles`](super::Obstacles).
#[derive(Debug, Clone, Copy)]
pub struct NearestPoints;

/// What a solver says of an outline and a position.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct NearestAnswer {
    /// The nearest point of the outline.
    pub point: [f64; 2],
    /// The distance to it, negative inside. Its sign is the verdict.
    pub distance: f64,
}

impl NearestAnswer {
    /// The answer with this point and distance.
    pub fn new(point: [f64; 2], distance: f64) -> Self {
        Self { point, distance }
    }
}

impl From<NearestPoint> for NearestAnswer {
    fn from(nearest: NearestPoint) -> Self {
        Self::new(nearest.point, nearest.distance)
    }
}

/// What the reference knows of an outline and a position.
#[derive(Debug, Clone, Copy)]
pub struct NearestTruth {
    ellipse: Ellipse,
    position: Position,
    gap: f64,
    distance: f64,
}

impl NearestTruth {
    /// The signed distance, within an ulp.
    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// A point's error: how far it is off the outline, or how much farther than the nearest.
    pub fn point_error(&self, [x, y]: [f64; 2]) -> f64 {
        let nearness = Nearness::of_one(&self.ellipse);
        let point = Point::new(x, y);
        let off_outline = nearness.off_outlines(&point);
        // A distance beyond f64 is only known to be so, and any point of the outline may have it.
        let [from_x, from_y] = self.position.coordinates();
        let length = libm::hypot(x - from_x, y - from_y).min(f64::MAX);
        off_outline.max(length - self.distance.abs().min(f64::MAX))
    }
}

impl Query for NearestPoints {
    type Input = (Ellipse, Position);
    type Answer = NearestAnswer;
    type Truth = NearestTruth;

    fn truth(&(ellipse, position): &Self::Input) -> Result<NearestTruth, ReferenceError> {
        let gap = obstacle_gap(&ellipse, &Obstacle::Point(position));
        Ok(NearestTruth { ellipse, position, gap, distance: point_distance(&ellipse, &position)? })
    }

    fn facts(truth: &NearestTruth) -> Facts {
        Facts::of_gap(truth.gap)
    }

    fn verdict(answer: &NearestAnswer) -> Option<bool> {
        Some(answer.distance <= 0.0)
    }

    fn grade(
        _: &Self::Input,
        truth: &NearestTruth,
        answer: &NearestAnswer,
        leeway: &Leeway,
    ) -> Result<Judgement, ReferenceError> {
        Ok(judge(truth, answer, leeway))
    }

    fn words(NearestAnswer { point: [x, y], distance }: &NearestAnswer) -> String {
        format!("distance {distance:?}; point ({x:?} {y:?})")
    }

    fn true_words(truth: &NearestTruth, _: Option<&NearestAnswer>) -> String {
        format!("distance {:?}", truth.distance)
    }

    /// The ellipse's numbers, then the position.
    fn numbers((ellipse, position): &Self::Input) -> Vec<f64> {
        [&ellipse.numbers()[..], &position.coordinates()].concat()
    }

    fn is_aligned((ellipse, _): &Self::Input) -> bool {
        ellipse.is_axis_aligned()
    }
}

fn judge(truth: &NearestTruth, answer: &NearestAnswer, leeway: &Leeway) -> Judgement {
    let size = truth.ellipse.major();
    let own_ulp = |value: f64| solvers_ulp(value, leeway.ulp_scale);
    let unit = own_ulp(size) + own_ulp(truth.distance);
    let grade = |length: f64, unit: f64| Grade::new(length / unit, length / size);

    let has_wrong_sign = (answer.distance <= 0.0) != (truth.distance <= 0.0);
    let of_verdict = has_wrong_sign.then(|| grade(truth.distance, unit));
    let of_distance = leeway.excess(answer.distance, truth.distance).map(|off| grade(off, unit));

    let [x, y] = answer.point;
    let coordinate = x.abs().max(y.abs());
    let point_error = truth.point_error(answer.point);
    let allowed = leeway.point_tolerance * size + 4.0 * (ulp(coordinate) + ulp(truth.distance));
    let has_wrong_point = point_error > allowed;
    let score = PointScore {
        true_points: 1,
        reported: 1,
        missed: has_wrong_point.into(),
        false_points: has_wrong_point.into(),
        errors: [point_error / size].into_iter().collect(),
        wrong_count: false,
    };
    let wrong_point = (Point::new(x, y), grade(point_error, unit + own_ulp(coordinate)));
    let false_points = Vec::from_iter(has_wrong_point.then_some(wrong_point));
    Judgement::of_wrong_points(score, Vec::new(), false_points)
        .with(Aspect::Verdict, Part::answered(of_verdict))
        .with(Aspect::Distance, Part::answered(of_distance))
}
