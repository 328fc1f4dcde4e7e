//! Rounding or defect, for the verdicts on the other hitboxes.

use ellipse_lab::query::{
    Aspect, BallPair, BallPairs, Leeway, Locations, Moves, Obstacle, Obstacles, Part, Query,
};
use ellipse_lab::{Ball, Ellipse, Location, Polygon, Position, Segment};

/// An ulp of the numbers from 1 to 2.
const ULP: f64 = f64::EPSILON;

fn part<Q: Query>(input: &Q::Input, answer: Q::Answer, aspect: Aspect) -> Part {
    Q::grade(input, &Q::truth(input).unwrap(), &answer, &Leeway::DEFAULT).unwrap()[aspect]
}

#[track_caller]
fn assert_ulps(part: Part, expected: f64) {
    let grade = part.grade().unwrap();
    assert!((grade.ulps - expected).abs() <= 0.02 * expected, "{grade:?}, not {expected}");
}

fn square() -> Polygon {
    Polygon::new(&[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]).unwrap()
}

fn point(x: f64, y: f64) -> Obstacle {
    Obstacle::Point(Position::new(x, y).unwrap())
}

#[test]
fn each_verdict_is_graded_by_the_move_to_contact() {
    for ulps in [90.0, 110.0] {
        let beyond = 1.0 + ulps * ULP;
        // Here the unit is two ulps: one of a radius, and one of the difference of the centres.
        let farther = 1.0 + 2.0 * ulps * ULP;
        let balls =
            BallPair::new(Ball::new([0.0], 1.0).unwrap(), Ball::new([farther], 1e-30).unwrap());
        assert_ulps(part::<BallPairs>(&balls, true, Aspect::Verdict), ulps);
        assert_eq!(part::<BallPairs>(&balls, false, Aspect::Verdict), Part::Right);

        let circle = Ellipse::new(0.0, 0.0, 1.0, 1.0).unwrap();
        assert_ulps(part::<Obstacles>(&(circle, point(farther, 0.0)), true, Aspect::Verdict), ulps);

        let outside = (Position::new(beyond, 0.5).unwrap(), square());
        assert_ulps(part::<Locations>(&outside, Location::On, Aspect::Verdict), ulps);
        let inside = (Position::new(1.0 - ulps * ULP, 0.5).unwrap(), square());
        assert_eq!(part::<Locations>(&inside, Location::On, Aspect::Verdict), Part::Right);
        assert_ulps(part::<Locations>(&inside, Location::On, Aspect::Relation), ulps);

        let passing = (Segment::new([beyond, 0.0], [beyond, 1.0]).unwrap(), square());
        assert_ulps(part::<Moves>(&passing, true, Aspect::Verdict), ulps);
    }
}

#[test]
fn beside_a_needle_a_large_gap_is_rounding_and_beyond_its_tip_a_small_one_is_not() {
    let needle = Ellipse::new(0.0, 0.0, 1.0, 1e-20).unwrap();
    let is_defect = |obstacle| {
        part::<Obstacles>(&(needle, obstacle), true, Aspect::Verdict).grade().unwrap().is_defect()
    };
    assert!(!is_defect(point(0.0, 1e-17)));
    assert!(is_defect(point(1.0 + 1e-10, 0.0)));
    let wall = Segment::new([1.0 + 1e-10, -1.0], [1.0 + 1e-10, 1.0]).unwrap();
    assert!(is_defect(Obstacle::Segment(wall)));
}
