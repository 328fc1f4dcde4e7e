//! Each fault that is planted in an exact solver is caught.

use std::f64::consts::TAU;
use std::sync::Arc;

use ellipse_lab::query::{Answer, Outcome, Quartics};
use ellipse_lab::reference::real_roots;
use ellipse_lab::solver::{self, Solver};
use ellipse_lab::study::{Complaint, Verify};
use ellipse_lab::{Pair, Point, Points, Relation, collide};

use super::{exact, subject};

/// These are the first of the default 1,000 pairs, so what fails here fails there.
fn verify(answer: impl Fn(&Pair) -> Answer + Send + Sync + 'static) -> Verify {
    Verify::new(subject(answer)).pairs(40)
}

#[track_caller]
fn assert_caught(verify: Verify, what: &str) {
    let complaints = verify.run().unwrap();
    let [Complaint { what: said, example: Some(example), .. }] = &complaints[..] else {
        panic!("not one complaint: {complaints:#?}");
    };
    assert!(said.contains(what), "{said}");
    assert!(example.grade().unwrap().ulps > 1e6 && example.said != example.truth, "{example:#?}");
}

fn with_points(change: fn(&Pair, &mut Vec<Point>)) -> Verify {
    verify(move |pair| {
        let mut points = exact(pair).points().unwrap();
        if let Points::Finite(points) = &mut points {
            change(pair, points);
        }
        Answer::default().with_points(points)
    })
}

fn with_area(change: fn(&Pair, f64) -> f64) -> Verify {
    verify(move |pair| {
        Answer::default().with_area(change(pair, exact(pair).overlap().unwrap().area))
    })
}

fn size(pair: &Pair) -> f64 {
    pair.first.major().min(pair.second.major())
}

fn shift(pair: &Pair, points: &mut Vec<Point>) {
    *points = points.iter().map(|point| Point::new(point.x + 1e-3 * size(pair), point.y)).collect();
}

#[test]
fn faults_in_points() {
    with_points(|_, _| {}).strict().assert_passes();
    let faults: [fn(&Pair, &mut Vec<Point>); 5] = [
        |_, points| points.truncate(3),
        |_, points| points.extend(points.first().copied()),
        |_, points| points.extend(points.first().copied().filter(|_| points.len() == 2)),
        shift,
        |pair, points| {
            if let Some(point) = points.first_mut() {
                *point = Point::new(point.x, 2.0 * pair.first.y() - point.y);
            }
        },
    ];
    for fault in faults {
        assert_caught(with_points(fault), "wrong points");
    }
}

#[test]
fn the_tolerance_and_the_allowance_apply_to_points() {
    with_points(shift).tolerance(1.01e-3).assert_passes();
    with_points(shift).allow_gap(1.01e-3).assert_passes();
    assert_caught(with_points(shift).tolerance(0.99e-3), "wrong points");
    assert_caught(with_points(shift).allow_gap(0.9e-3), "wrong points");
}

#[test]
fn points_in_f32_pass_only_as_such() {
    let single = |number: f64| f64::from(number as f32);
    let in_f32 = || {
        verify(move |pair| {
            let numbers = pair.numbers().map(|ellipse| ellipse.map(single));
            let points = match exact(&Pair::from_numbers(numbers).unwrap_or(*pair)).points() {
                Ok(Points::Finite(points)) => Points::sorted(
                    points.iter().map(|point| Point::new(single(point.x), single(point.y))),
                ),
                other => other.unwrap(),
            };
            Answer::default().with_points(points)
        })
    };
    assert_caught(in_f32(), "wrong points");
    in_f32().in_f32().assert_passes();
}

#[test]
fn faults_in_areas() {
    with_area(|_, area| area).strict().assert_passes();
    let faults: [fn(&Pair, f64) -> f64; 3] = [
        |_, area| area * 1.01,
        |pair, area| if exact(pair).points().unwrap().count() == Some(0) { 0.0 } else { area },
        // The least that an inscribed 64-gon loses: that of a whole ellipse.
        |_, area| area * libm::sin(TAU / 64.0) / (TAU / 64.0),
    ];
    for fault in faults {
        assert_caught(with_area(fault), "wrong numbers");
    }
}

#[test]
fn an_area_that_is_off_in_its_last_bits_passes_unless_that_is_strict() {
    let off = || {
        with_area(|pair, area| {
            let [first, second] = [pair.first, pair.second].map(|one| one.a() * one.b());
            area + 1e-16 * first.min(second)
        })
    };
    off().assert_passes();
    assert!(off().strict().run().unwrap()[0].what.contains("has rounding errors"));
}

#[test]
fn faults_in_the_iou() {
    let iou = |factor: f64| {
        verify(move |pair| Answer::default().with_iou(factor * exact(pair).overlap().unwrap().iou))
    };
    iou(1.0).strict().assert_passes();
    assert_caught(iou(0.99), "wrong numbers");
}

#[test]
fn a_wrong_gap_is_caught_beside_a_right_area() {
    let verify = verify(|pair| {
        let analysis = exact(pair);
        let answer = Answer::default().with_gap(1.01 * analysis.gap().unwrap());
        answer.with_area(analysis.overlap().unwrap().area)
    });
    assert_caught(verify, "wrong numbers");
}

#[test]
fn inside_said_for_contains() {
    let verify = verify(|pair| match exact(pair).relation() {
        Relation::Contains => Relation::Inside.into(),
        relation => relation.into(),
    });
    assert_caught(verify, "wrong relations");
}

struct Finder(fn(&mut Vec<f64>));

impl Solver<Quartics> for Finder {
    fn name(&self) -> &str {
        "finder"
    }

    fn solve(&self, coefficients: &[f64; 5]) -> Outcome<Vec<f64>> {
        let mut roots = real_roots(*coefficients).unwrap();
        self.0(&mut roots);
        Outcome::Answered(roots)
    }
}

#[test]
fn faults_in_roots() {
    let with_roots = |change| {
        let verify = Verify::new(solver::from_fn("exact", collide)).pairs(40);
        verify.root_finder(Arc::new(Finder(change)))
    };
    with_roots(|_| {}).strict().assert_passes();
    let faults: [fn(&mut Vec<f64>); 4] = [
        |roots| roots.truncate(2),
        |roots| roots.truncate(3),
        |roots| roots.extend(roots.first().copied().filter(|_| roots.len() == 2)),
        |roots| roots.iter_mut().for_each(|root| *root *= 1.0001),
    ];
    for fault in faults {
        assert_caught(with_roots(fault), "wrong roots");
    }
}
