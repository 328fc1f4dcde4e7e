//! Answers that are known from outside: the public bug reports, and gaps worked out on paper.

use ellipse_lab::query::{
    BallPair, BallPairs, Facts, Locations, Moves, Obstacle, Obstacles, Outcome, Query,
};
use ellipse_lab::solver::{CertifiedShapes, Solver};
use ellipse_lab::{Ball, Ellipse, Polygon, Position, Rectangle, Segment, ball_hits_ball, locate};

fn gap<Q: Query<Truth = Facts>>(input: &Q::Input) -> f64 {
    Q::truth(input).unwrap().gap
}

/// The verdicts of the certified test and of the reference.
fn hits(numbers: &[f64], obstacle: Obstacle) -> [String; 2] {
    let case = (Ellipse::from_numbers(numbers[..6].try_into().unwrap()).unwrap(), obstacle);
    let Outcome::Answered(answer) = Solver::<Obstacles>::solve(&CertifiedShapes, &case) else {
        panic!("no answer")
    };
    [answer, gap::<Obstacles>(&case) <= 0.0].map(|verdict| verdict.to_string())
}

#[test]
fn the_reported_cases_are_answered_as_wanted() {
    let rows: Vec<&str> = include_str!("../../data/shapes.csv").lines().skip(1).collect();
    assert!(rows.len() >= 11);
    for row in rows {
        let cells: Vec<&str> = row.split(',').collect();
        let numbers: Vec<f64> = cells[2].split(' ').map(|number| number.parse().unwrap()).collect();
        let points = numbers.as_chunks::<2>().0;
        let answers = match (cells[1], &numbers[..]) {
            ("ellipse-segment", _) => {
                hits(&numbers, Obstacle::Segment(Segment::new(points[3], points[4]).unwrap()))
            }
            ("ellipse-rectangle", _) => {
                hits(&numbers, Obstacle::Rectangle(Rectangle::new(points[3], points[4]).unwrap()))
            }
            ("point-polygon", &[x, y, ..]) => {
                let case = (Position::new(x, y).unwrap(), Polygon::new(&points[1..]).unwrap());
                let by_gap = match gap::<Locations>(&case) {
                    0.0 => "on",
                    ..0.0 => "inside",
                    _ => "outside",
                };
                [locate(&case.0, &case.1).name(), by_gap].map(String::from)
            }
            ("balls", &[2.0, x1, y1, r1, x2, y2, r2]) => {
                let first = Ball::new([x1, y1], r1).unwrap();
                let second = Ball::new([x2, y2], r2).unwrap();
                let truth = gap::<BallPairs>(&BallPair::new(first, second)) <= 0.0;
                [ball_hits_ball(&first, &second), truth].map(|verdict| verdict.to_string())
            }
            _ => panic!("cannot read {row}"),
        };
        assert_eq!(answers, [cells[3]; 2], "{row}");
    }
}

#[test]
fn an_ellipse_has_the_gap_by_which_it_must_grow() {
    let ellipse = Ellipse::new(1.0, 0.0, 2.0, 1.0).unwrap();
    let to = |min, max| {
        gap::<Obstacles>(&(ellipse, Obstacle::Rectangle(Rectangle::new(min, max).unwrap())))
    };
    assert_eq!(to([4.0, -1.0], [5.0, 1.0]), 0.5);
    assert_eq!(to([7.0, 4.0], [9.0, 9.0]), 4.0);
    assert_eq!(to([-9.0, 1.0], [9.0, 2.0]), 0.0);
    assert_eq!(to([-9.0, 0.25], [9.0, 2.0]), -0.75);
    assert_eq!(to([-9.0, -9.0], [9.0, 9.0]), -1.0);
    // Too small for f64, and still not 0.
    let hair = (
        Ellipse::new(0.0, 0.0, 1.0, 1.0).unwrap(),
        Obstacle::Point(Position::new(1.0, 1e-300).unwrap()),
    );
    assert_eq!(gap::<Obstacles>(&hair), f64::from_bits(1));
}

#[test]
fn points_moves_and_balls_have_the_gaps_of_their_definitions() {
    let block = Polygon::new(&[[0.0, 0.0], [8.0, 0.0], [8.0, 4.0], [0.0, 4.0]]).unwrap();
    let at = |x, y| gap::<Locations>(&(Position::new(x, y).unwrap(), block.clone()));
    assert_eq!([at(3.0, 1.0), at(8.0, 2.0), at(11.0, 8.0)], [-0.125, 0.0, 0.625]);

    let moving = |start, end| gap::<Moves>(&(Segment::new(start, end).unwrap(), block.clone()));
    assert_eq!(moving([4.0, -5.0], [4.0, 30.0]), -0.25);
    assert_eq!(moving([-5.0, 4.0], [30.0, 4.0]), 0.0);
    assert_eq!(moving([7.0, 11.0], [19.0, 2.0]), 0.625);

    let pair =
        BallPair::new(Ball::new([0.0; 3], 1.5).unwrap(), Ball::new([1.0, 2.0, 2.0], 0.5).unwrap());
    assert_eq!(gap::<BallPairs>(&pair), 0.5);
    assert!(pair.balls::<3>().is_some() && pair.balls::<2>().is_none());
}
