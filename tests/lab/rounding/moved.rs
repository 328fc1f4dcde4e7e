//! The exact answer to an input that has moved a little is never called a defect.

use ellipse_lab::family::{self, Draw, Family};
use ellipse_lab::query::{Answer, Outcome, Quartics};
use ellipse_lab::reference::real_roots;
use ellipse_lab::solver::{self, Solver};
use ellipse_lab::study::{Count, Study, Verify};
use ellipse_lab::{Pair, Point, Points};

use super::{exact, subject};

const MOST_ULPS: i32 = 10;

/// `ROUNDING_CASES=20000 cargo test moved` makes a long run of it.
fn cases_per_family() -> u64 {
    std::env::var("ROUNDING_CASES").map_or(300, |cases| cases.parse().unwrap())
}

/// A seeded stream of its own for each input.
fn draw_for(numbers: &[f64]) -> Draw {
    let index = numbers.iter().fold(0, |sum: u64, number| sum.rotate_left(7) ^ number.to_bits());
    Draw::new(13, "moved", 1, index)
}

/// Half of the moves are the longest, and 0 stays 0.
fn moved(number: f64, draw: &mut Draw) -> f64 {
    let any = draw.integer(-MOST_ULPS, MOST_ULPS);
    let steps = draw.pick([any, any, -MOST_ULPS, MOST_ULPS]);
    let step = if steps < 0 { f64::next_down } else { f64::next_up };
    if number == 0.0 { 0.0 } else { (0..steps.abs()).fold(number, |number, _| step(number)) }
}

/// The first centre goes to the origin, where the difference of the centres can move by itself.
fn moved_pair(pair: &Pair) -> Pair {
    let mut numbers = pair.numbers();
    let mut draw = draw_for(numbers.as_flattened());
    numbers[0][..2].fill(0.0);
    numbers[1][0] -= pair.first.x();
    numbers[1][1] -= pair.first.y();
    Pair::from_numbers(numbers.map(|ellipse| ellipse.map(|number| moved(number, &mut draw))))
        .unwrap()
}

fn answer_of_moved(pair: &Pair) -> Answer {
    let analysis = exact(&moved_pair(pair));
    let back = |point: &Point| Point::new(point.x + pair.first.x(), point.y + pair.first.y());
    let points = match analysis.points().unwrap() {
        Points::Finite(points) => Points::sorted(points.iter().map(back)),
        Points::Infinite => Points::Infinite,
    };
    let overlap = analysis.overlap().unwrap();
    Answer::from(analysis.relation())
        .with_points(points)
        .with_gap(analysis.gap().unwrap())
        .with_area(overlap.area)
        .with_iou(overlap.iou)
}

fn families() -> Vec<Family> {
    family::all().into_iter().chain(family::named("needles")).collect()
}

/// With no tolerance, every difference from the truth is put to the rule.
#[test]
fn of_a_pair() {
    for tolerance in [1e-6, 0.0] {
        let study = Study::new([subject(answer_of_moved)], families()).pairs(cases_per_family());
        let results = study.tolerance(tolerance).point_tolerance(tolerance).run().unwrap();
        let tally = results.try_pooled("subject").unwrap();
        let counts = tally.total().counts;
        assert_eq!(counts.answered(Count::Defects), Some(0), "{:#?}", results.worst("subject"));
        for wrong in [
            Count::Missed,
            Count::False,
            Count::WrongRelation,
            Count::MissedPoints,
            Count::FalsePoints,
            Count::WrongNumber,
        ] {
            assert!(counts[wrong] > 20, "the moves made too little of {wrong:?}");
        }
    }
}

struct MovedRoots;

impl Solver<Quartics> for MovedRoots {
    fn name(&self) -> &str {
        "subject"
    }

    fn solve(&self, coefficients: &[f64; 5]) -> Outcome<Vec<f64>> {
        let mut draw = draw_for(coefficients);
        Outcome::Answered(real_roots(coefficients.map(|number| moved(number, &mut draw))).unwrap())
    }
}

#[test]
fn of_a_quartic() {
    for tolerance in [1e-6, 0.0] {
        let study = Study::new([std::sync::Arc::new(MovedRoots) as _], family::quartics());
        let results = study.pairs(cases_per_family()).tolerance(tolerance).run().unwrap();
        let counts = results.try_pooled("subject").unwrap().total().counts;
        assert_eq!(counts.answered(Count::Defects), Some(0), "{:#?}", results.worst("subject"));
        assert!(counts[Count::MissedPoints] > 20 && counts[Count::FalsePoints] > 20);
    }
}

#[test]
fn the_sound_solvers_pass_on_all_that_they_say_in_both_orders() {
    for name in ["ferrari", "companion", "reference-1ulp"] {
        let record = Verify::new(solver::named(name).unwrap()).pairs(300).record("").unwrap();
        let counts = record.results().try_pooled(name).unwrap().total().counts;
        assert_eq!(record.complaints(), []);
        assert_eq!(counts.answered(Count::Defects), Some(0));
        assert!(counts[Count::Rounding] > 100 && counts[Count::MissedPoints] > 100);
    }
}
