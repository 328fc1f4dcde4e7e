//! The certified points, gap, area and IoU: against the reference, and at the ends of f64.

use std::f64::consts::PI;

use ellipse_lab::family::{self, raw_pair};
use ellipse_lab::internals::Promise;
use ellipse_lab::query::{Answer, Aspect, Leeway, Pairs, Query};
use ellipse_lab::{
    Ellipse, LengthMismatch, Pair, Points, gap, intersections, intersections_many, iou, iou_many,
    overlap_area, overlap_area_many,
};
use ellipse_lab_core::exits;

use crate::support::{Desk, data, is_as_promised, rows};
use crate::support::{for_all, pair_of_every_family};

const LEAST: f64 = f64::from_bits(1);

fn pair(numbers: [[f64; 6]; 2]) -> Pair {
    Pair::from_numbers(numbers).unwrap()
}

fn circle(x: f64, radius: f64) -> Ellipse {
    Ellipse::new(x, 0.0, radius, radius).unwrap()
}

/// The gap, the area and the IoU.
fn numbers(Pair { first, second }: &Pair) -> [f64; 3] {
    [gap, overlap_area, iou].map(|measure| measure(first, second))
}

fn keeps_the_promise(pair: Pair) {
    let promise = Promise::of(&pair).unwrap();
    let points = intersections(&pair.first, &pair.second);
    let [gap, area, iou] = numbers(&pair);
    let errors = [
        promise.points_error(&points),
        promise.gap_error(gap),
        promise.area_error(area),
        promise.iou_error(iou),
    ];
    assert!(errors.iter().all(|&share| share <= 1.0), "{errors:?} on {pair:?}");
    assert_eq!(intersections(&pair.second, &pair.first), points, "{pair:?}");
    assert_eq!(numbers(&pair.swapped()).map(f64::to_bits), [gap, area, iou].map(f64::to_bits));
}

#[test]
fn they_keep_the_promise_on_every_family() {
    family::every().iter().flat_map(|family| family.cases(8, 400)).for_each(keeps_the_promise);
}

#[test]
fn they_keep_the_promise_on_raw_bit_patterns() {
    for_all(150, raw_pair(), keeps_the_promise);
}

#[test]
fn they_keep_the_promise_at_every_scale() {
    for_all(1500, (pair_of_every_family(), -1100..1100), |(pair, exponent)| {
        pair.scaled(exponent).into_iter().for_each(keeps_the_promise);
    });
}

#[test]
fn a_batch_has_the_bits_of_single_calls_whatever_is_beside_each_pair() {
    let cases = |index| family::every().into_iter().filter_map(move |it| it.case(3, index));
    let (firsts, seconds): (Vec<_>, Vec<_>) =
        (0..150).flat_map(cases).map(|pair| (pair.first, pair.second)).unzip();
    // Every length of a last group, and more than one block.
    for count in [0, 1, 2, 3, 65, firsts.len()] {
        let (firsts, seconds) = (&firsts[..count], &seconds[..count]);
        let pairs = || firsts.iter().zip(seconds);
        let points = pairs().map(|(first, second)| intersections(first, second));
        assert_eq!(intersections_many(firsts, seconds), Ok(points.collect()));
        let areas = pairs().map(|(first, second)| overlap_area(first, second));
        assert_eq!(overlap_area_many(firsts, seconds), Ok(areas.collect()));
        assert_eq!(iou_many(firsts, seconds), Ok(pairs().map(|(a, b)| iou(a, b)).collect()));
    }
    assert_eq!(iou_many(&firsts[..2], &[]), Err(LengthMismatch { firsts: 2, seconds: 0 }));
}

fn newton_answers(Pair { first, second }: &Pair) -> bool {
    let claims = exits::overlap(first, second).into_iter();
    claims.filter(|(exit, _)| exit.starts_with("newton")).all(|(_, claim)| claim.is_some())
}

#[test]
fn the_newton_stage_answers_nearly_every_detection() {
    let answered = family::named("detect").unwrap().cases(1, 1000).filter(newton_answers).count();
    assert!(answered >= 995, "{answered}");
}

#[test]
fn a_contact_from_inside_that_a_rounded_angle_spoils_needs_no_later_stage() {
    let turned = |a, b, angle| Ellipse::new(0.0, 0.0, a, b).unwrap().with_angle(angle).unwrap();
    let both = Pair::new(turned(5.0, 2.0, PI / 2.0), turned(4.0, 5.0, PI));
    assert!(newton_answers(&both));
    assert_eq!(iou(&both.first, &both.second), 0.5);
}

/// The Newton stage takes an ellipse for inside while the part that sticks out is negligible. The
/// worst shapes for that are near copies, and contacts at which the curvatures agree.
#[test]
fn an_ellipse_that_sticks_out_by_any_small_amount_keeps_the_promise() {
    for bits in 10..56 {
        let excess = libm::scalbn(1.0, -bits);
        for size in [0.01, 0.5, 0.9, 0.99, 0.999, 0.99999] {
            let inner = [
                [1.0 - size + excess, 0.0, size, size, 1.0, 0.0],
                [1.0 - size + excess, 0.0, size, size.sqrt(), 1.0, 0.0],
                [0.0, 0.0, size, 1.0 + excess, 1.0, 0.0],
            ];
            for [x, y, a, b, ux, uy] in inner {
                // Stretched along x, so that the inner ellipse is the smaller one.
                let outer = [0.0, 0.0, 2.0, 1.0, 1.0, 0.0];
                keeps_the_promise(pair([[2.0 * x, y, 2.0 * a, b, ux, uy], outer]));
            }
        }
    }
}

/// The judge accepts most areas by a rough truth, which must not move the tolerance.
#[test]
fn an_area_is_judged_by_the_tolerance_to_the_last_few_bits() {
    let leeway = Leeway::DEFAULT;
    for pair in family::named("tangent").unwrap().cases(1, 200) {
        let truth = Pairs::truth(&pair).unwrap();
        let area = truth.analysis().overlap().unwrap().area;
        for (excess, is_wrong) in [(-1e-7, false), (-1e-15, false), (1e-15, area > 0.0)] {
            let said = Answer::default().with_area(area * (1.0 + (leeway.tolerance + excess)));
            let judgement = Pairs::grade(&pair, &truth, &said, &leeway).unwrap();
            assert_eq!(judgement[Aspect::Area].grade().is_some(), is_wrong, "{pair:?}");
        }
    }
}

#[test]
fn an_angle_stands_for_the_sine_and_cosine_of_libm_at_every_size() {
    for step in -20_000..20_000 {
        let angle = libm::exp2(f64::from(step) / 500.0) * if step % 2 == 0 { 1.0 } else { -1.0 };
        for angle in [angle, f64::from(step) * PI / 4.0] {
            let turned = circle(0.0, 1.0).with_angle(angle).unwrap();
            assert_eq!(turned.direction(), [libm::cos(angle), libm::sin(angle)], "{angle:e}");
        }
    }
}

#[test]
fn the_thinnest_sliver_of_two_circles_has_its_area() {
    // Two unit circles that overlap by d share (4/3) d^(3/2), to a relative d.
    let depth = 2.0 - 2f64.next_down();
    let area = overlap_area(&circle(0.0, 1.0), &circle(2.0 - depth, 1.0));
    assert!(is_as_promised(area, 4.0 / 3.0 * depth * depth.sqrt()), "{area}");
    assert_eq!(numbers(&Pair::new(circle(0.0, 1.0), circle(2.0, 1.0))), [0.0; 3]);
}

#[test]
fn one_ellipse_written_in_two_ways_coincides() {
    let both = pair([[1.0, 2.0, 0.3, 0.7, 3.0, 4.0], [1.0, 2.0, 0.7, 0.3, -8.0, 6.0]]);
    let points = intersections(&both.first, &both.second);
    assert_eq!((points.count(), Points::from(points)), (None, Points::Infinite));
    let [gap, area, iou] = numbers(&both);
    assert_eq!((gap, iou), (-1.0, 1.0));
    assert!(is_as_promised(area, PI * 0.21));
}

#[test]
fn the_iou_is_right_where_the_areas_are_beyond_f64() {
    let lens = 2.0 * PI / 3.0 - 0.75f64.sqrt();
    for (radius, area) in [(1e300, f64::INFINITY), (1e-300, 0.0), (LEAST, 0.0)] {
        let said = numbers(&Pair::new(circle(0.0, radius), circle(radius, radius)));
        assert_eq!(said[1], area);
        assert!(
            is_as_promised(said[0], -0.5) && is_as_promised(said[2], lens / (2.0 * PI - lens)),
            "{said:?}"
        );
    }
}

#[test]
fn an_area_is_finite_up_to_the_greatest_f64_and_infinite_once_its_bound_is_beyond() {
    let area = |radius| overlap_area(&circle(0.0, radius), &circle(radius * 1e-20, radius));
    let limit = (f64::MAX / PI).sqrt();
    for ulps in 4..400 {
        let below = area(f64::from_bits(limit.to_bits() - ulps));
        assert!(below.is_finite() && below > f64::MAX * (1.0 - 1e-12), "{below}");
    }
    assert_eq!(area(limit * (1.0 + 0.5e-13)), f64::INFINITY);
}

#[test]
fn a_gap_beyond_f64_keeps_its_sign() {
    assert_eq!(gap(&circle(0.0, 1e-300), &circle(1e300, 1e-300)), f64::INFINITY);
    let huge = circle(1e300, 1e300);
    assert_eq!(gap(&huge, &circle(-2e-300, 1e-300)), LEAST);
    assert_eq!(gap(&huge, &circle(0.0, 1e-300)), -LEAST);
}

#[test]
fn a_broken_promise_is_seen() {
    let crossing = Pair::new(circle(0.0, 1.0), circle(1.0, 1.0));
    let promise = Promise::of(&crossing).unwrap();
    let [gap, area, iou] = numbers(&crossing).map(|right| right * (1.0 + 2e-13));
    let moved = intersections(&circle(2e-15, 1.0), &circle(1.0 + 2e-15, 1.0));
    let errors = [
        promise.gap_error(gap),
        promise.area_error(area),
        promise.iou_error(iou),
        promise.points_error(&moved),
    ];
    assert!(errors.iter().all(|share| (1.0..3.0).contains(share)), "{errors:?}");

    let touching = Promise::of(&Pair::new(circle(0.0, 1.0), circle(2.0, 1.0))).unwrap();
    let errors = [
        touching.gap_error(LEAST),
        touching.area_error(LEAST),
        touching.iou_error(LEAST),
        touching.points_error(&moved),
        promise.area_error(f64::NAN),
    ];
    assert_eq!(errors, [f64::INFINITY; 5]);
}

#[test]
fn classify_fills_every_column_with_the_certified_solver() {
    let desk = Desk::new();
    let certified = rows(&desk.lab("classify @tests/data/reported.csv --solver certified").ok());
    let reference = rows(&desk.lab("classify @tests/data/reported.csv").ok());
    assert_eq!(certified.len(), rows(&data("reported.csv")).len());
    for (said, truth) in certified.iter().zip(&reference) {
        for (column, cell) in truth {
            assert_eq!(said[column].is_empty(), cell.is_empty(), "{column} of {said:?}");
        }
    }
}
