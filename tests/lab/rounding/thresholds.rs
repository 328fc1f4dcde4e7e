//! Each rule changes its mind where it should, on pairs whose answers are worked out on paper.

use std::f64::consts::PI;

use ellipse_lab::query::{Answer, Aspect, Grade, Judgement, Leeway, Pairs, Quartics, Query};
use ellipse_lab::{Pair, Point, Points, Relation};

/// An ulp of the numbers from 1 to 2.
const ULP: f64 = f64::EPSILON;

fn aligned([x1, y1, a1, b1]: [f64; 4], [x2, y2, a2, b2]: [f64; 4]) -> Pair {
    Pair::from_numbers([[x1, y1, a1, b1, 1.0, 0.0], [x2, y2, a2, b2, 1.0, 0.0]]).unwrap()
}

fn no_tolerance() -> Leeway {
    let mut leeway = Leeway::DEFAULT;
    leeway.tolerance = 0.0;
    leeway
}

fn judged(pair: &Pair, answer: impl Into<Answer>) -> Judgement {
    let truth = Pairs::truth(pair).unwrap();
    Pairs::grade(pair, &truth, &answer.into(), &no_tolerance()).unwrap()
}

fn points(all: &[[f64; 2]]) -> Answer {
    Answer::default().with_points(Points::sorted(all.iter().map(|&[x, y]| Point::new(x, y))))
}

#[track_caller]
fn assert_ulps(grade: Option<Grade>, expected: f64) {
    let grade = grade.unwrap();
    assert!((grade.ulps - expected).abs() <= 0.02 * expected + 1.0, "{grade:?}, not {expected}");
    assert_eq!(grade.is_defect(), expected > 100.0);
}

#[test]
fn a_relation_is_as_wrong_as_each_contact_on_the_way_is_far() {
    for ulps in [90.0, 110.0] {
        let apart = aligned([0.0, 0.0, 1.0, 0.5], [1.5 + ulps * ULP, 0.0, 0.5, 0.25]);
        assert_ulps(judged(&apart, Relation::Crossing)[Aspect::Relation].grade(), ulps);
        assert!(judged(&apart, Relation::Contains)[Aspect::Relation].grade().unwrap().ulps > 1e15);

        let within = aligned([0.0, 0.0, 1.0, 1.0], [0.5 - ulps * ULP, 0.0, 0.5, 0.25]);
        assert_ulps(judged(&within, Relation::Crossing)[Aspect::Relation].grade(), ulps);
        assert_ulps(
            judged(&within.swapped(), Relation::InsideTouching)[Aspect::Relation].grade(),
            ulps,
        );
        assert!(judged(&within, Relation::Inside)[Aspect::Relation].grade().unwrap().ulps > 1e15);
    }
}

#[test]
fn a_false_point_is_as_wrong_as_it_is_far_from_the_farther_outline() {
    for ulps in [90.0, 110.0] {
        // The point's own ulp is added to the axis's.
        let apart = aligned([0.0, 0.0, 1.0, 0.5], [1.5 + 2.0 * ulps * ULP, 0.0, 0.5, 0.25]);
        assert_ulps(judged(&apart, points(&[[1.0, 0.0]]))[Aspect::Points].grade(), ulps);
    }
}

#[test]
fn two_crossings_may_vanish_if_the_lens_between_them_is_thin() {
    for ulps in [90.0, 110.0] {
        let outer = aligned([-1.0, 0.0, 1.0, 1.0], [1.0 - ulps * ULP, 0.0, 1.0, 1.0]);
        let inner = aligned([-1.0, 0.0, 1.0, 1.0], [-0.5 + ulps * ULP, 0.0, 0.5, 0.5]);
        for pair in [outer, inner, inner.swapped()] {
            let grades = judged(&pair, points(&[]));
            assert_eq!(grades.missed_points.len(), 2);
            assert_ulps(grades[Aspect::Points].grade(), ulps);
        }
    }
}

#[test]
fn far_from_the_origin_a_thin_lens_may_vanish_and_a_plain_overlap_may_not() {
    // An ulp of the coordinates is 1/8192, so their band is 1.2% of the radius.
    let lens = |depth: f64| {
        let pair = aligned([1e12, 0.0, 1.0, 1.0], [1e12, 2.0 - depth, 1.0, 1.0]);
        judged(&pair, points(&[]))[Aspect::Points].grade()
    };
    assert_ulps(lens(0.9e-3), 90.0);
    assert_ulps(lens(1.1e-3), 110.0);
}

#[test]
fn a_tangency_may_vanish_and_a_crossing_may_not() {
    // It touches at (5, 0), and crosses at (-3, 4) and (-3, -4).
    let pair = aligned([0.0, 0.0, 5.0, 5.0], [-3.0, 0.0, 8.0, 4.0]);
    let of = |said: &[[f64; 2]]| judged(&pair, points(said))[Aspect::Points].grade();
    assert_eq!(of(&[[-3.0, -4.0], [-3.0, 4.0], [5.0, 0.0]]), None);
    assert_ulps(of(&[[-3.0, -4.0], [-3.0, 4.0]]), 0.0);
    assert_ulps(of(&[[-3.0, -4.0], [-3.0, 4.0], [5.0, 0.0], [5.0, 0.0]]), 0.0);
    for defect in [
        &[[-3.0, 4.0], [5.0, 0.0]][..],
        &[[5.0, 0.0]],
        &[[-3.0, -4.0], [-3.0, 4.0], [-3.0, 4.0], [5.0, 0.0]],
        &[[-3.0, -4.0], [-3.0, 4.0], [f64::NAN, 0.0]],
        &[[-3.0, -4.0], [-3.0, 4.0], [5.0, 0.0], [5.0, 0.0], [5.0, 0.0]],
    ] {
        assert!(of(defect).unwrap().ulps > 1e12, "{defect:?}");
    }
}

#[test]
fn outlines_within_the_band_of_each_other_may_meet_anywhere() {
    for ulps in [40.0, 220.0] {
        let pair = aligned([0.0, 0.0, 1.0, 1.0], [0.0, 0.0, 1.0 + ulps * ULP, 1.0]);
        assert_ulps(
            judged(&pair, Answer::default().with_points(Points::Infinite))[Aspect::Points].grade(),
            ulps,
        );
        assert_ulps(judged(&pair, points(&[[1.0, 0.0]]))[Aspect::Points].grade(), ulps / 2.0);
    }
    let same = aligned([0.0, 0.0, 2.0, 1.0], [0.0, 0.0, 2.0, 1.0]);
    assert_ulps(judged(&same, points(&[]))[Aspect::Points].grade(), 0.0);
    assert!(judged(&same, points(&[[0.0, 0.0]]))[Aspect::Points].grade().unwrap().is_defect());
}

#[test]
fn an_area_may_be_off_by_the_band_times_the_smaller_perimeter() {
    let pair = aligned([0.0, 0.0, 1.0, 1.0], [0.0, 0.0, 0.5, 0.5]);
    for ulps in [90.0, 110.0] {
        let area = PI / 4.0 + ulps * ULP * PI;
        assert_ulps(judged(&pair, Answer::default().with_area(area))[Aspect::Area].grade(), ulps);
        let iou = area / (PI + PI / 4.0 - area);
        assert_ulps(judged(&pair, Answer::default().with_iou(iou))[Aspect::Iou].grade(), ulps);
    }
    for nonsense in [f64::NAN, f64::INFINITY, -1.0, -3.0] {
        assert!(
            judged(&pair, Answer::default().with_area(nonsense))[Aspect::Area]
                .grade()
                .unwrap()
                .is_defect()
        );
        assert!(
            judged(&pair, Answer::default().with_iou(nonsense))[Aspect::Iou]
                .grade()
                .unwrap()
                .is_defect()
        );
    }
}

#[test]
fn a_gap_may_be_off_by_100_times_its_change_for_an_ulp() {
    // The gap is 3 / (1 + 1) - 1. An ulp of 3 adds ULP, one of each axis 3/4 of that,
    // and its own rounding half.
    let pair = aligned([0.0, 0.0, 1.0, 1.0], [3.0, 0.0, 1.0, 1.0]);
    for ulps in [90.0, 110.0] {
        assert_ulps(
            judged(&pair, Answer::default().with_gap(0.5 + ulps * 3.0 * ULP))[Aspect::Gap].grade(),
            ulps,
        );
    }
}

#[test]
fn a_verdict_on_parallel_needles_is_rounding_only_if_a_small_turn_gives_it() {
    let needles = |x, y| {
        Pair::from_numbers([[0.0, 0.0, 1.0, 1e-20, 1.0, 3.0], [x, y, 1.0, 1e-20, 1.0, 3.0]])
            .unwrap()
    };
    let side_by_side =
        |distance: f64| judged(&needles(distance, 0.0), true)[Aspect::Verdict].grade().unwrap();
    assert!(!side_by_side(1e-16).is_defect());
    assert!(side_by_side(1e-12).is_defect());
    // No turn brings two that lie end to end together.
    assert!(judged(&needles(1.0, 3.0), true)[Aspect::Verdict].grade().unwrap().is_defect());
}

#[test]
fn the_gap_of_nested_needles_may_fall_to_minus_1_as_a_turn_crosses_them() {
    let pair = Pair::from_numbers([
        [6.928079635480436e-33, 1.3856159270960872e-32, 0.9793648040791259, 4.4e-30, 2.0, -1.0],
        [0.0, 0.0, 1.7371144388883968, 7.7e-30, 2.0, -1.0],
    ]);
    let is_defect = |gap| {
        judged(&pair.unwrap(), Answer::default().with_gap(gap))[Aspect::Gap]
            .grade()
            .unwrap()
            .is_defect()
    };
    assert!(!is_defect(-1.0));
    assert!(is_defect(-1.000001));
}

#[test]
fn a_turn_may_raise_the_gap_of_needles_in_line_at_any_distance() {
    for distance in [1e3, 1e50] {
        let pair = Pair::from_numbers([
            [0.0, 0.0, 1.0, 1e-12, 1.0, 1.0],
            [distance, distance, 1.0, 1e-70, 1.0, 1.0],
        ]);
        let is_defect = |share: f64| {
            let gap = share * (distance / 2.0_f64.sqrt() - 1.0);
            judged(&pair.unwrap(), Answer::default().with_gap(gap))[Aspect::Gap]
                .grade()
                .unwrap()
                .is_defect()
        };
        assert!(!is_defect(1.000001) && is_defect(1.1), "{distance:e}");
    }
}

#[test]
fn two_roots_may_vanish_if_the_polynomial_is_nearly_0_between_them() {
    for ulps in [90.0, 110.0] {
        // (x - 1)² less a little, whose coefficients' ulps add up to 3.5 ULP.
        let coefficients = [0.0, 0.0, 1.0, -2.0, 1.0 - ulps * 3.5 * ULP];
        let truth = Quartics::truth(&coefficients).unwrap();
        let graded = Quartics::grade(&coefficients, &truth, &Vec::new(), &Leeway::DEFAULT);
        assert_ulps(graded.unwrap()[Aspect::Points].grade(), ulps);
    }
}
