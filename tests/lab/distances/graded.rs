//! Rounding or defect, for a distance, a nearest point, a segment's points and a move.

use std::sync::Arc;

use ellipse_lab::family::{self, Family};
use ellipse_lab::query::{
    Answer, Crossings, Grade, Leeway, NearestAnswer, NearestPoints, Pairs, Query, Sweeps,
};
use ellipse_lab::solver::{self, AnySolver, CertifiedShapes, Solver};
use ellipse_lab::study::{Count, Study, Verify};
use ellipse_lab::{Pair, Point, Points, Position, Segment, contact};

use super::{circle, ellipse};

/// `right`, or the cause of the worst part.
fn cause<Q: Query>(input: &Q::Input, answer: impl Into<Q::Answer>) -> &'static str {
    let truth = Q::truth(input).unwrap();
    let judgement = Q::grade(input, &truth, &answer.into(), &Leeway::DEFAULT).unwrap();
    let grades = judgement.faults().map(|(_, grade)| grade);
    let worst = grades.max_by(|one, other| one.ulps.total_cmp(&other.ulps));
    worst.map_or("right", Grade::cause)
}

#[test]
fn a_distance_is_rounding_within_the_band() {
    let near = Pair::new(circle(0.0, 0.0, 1.0), circle(2f64.next_up(), 0.0, 1.0));
    let of = |distance| cause::<Pairs>(&near, Answer::default().with_distance(distance));
    assert_eq!(of(2.0 * f64::EPSILON), "right");
    assert_eq!([0.0, 2e-14, -2e-14].map(of), ["rounding"; 3]);
    assert_eq!([3e-14, -3e-14, f64::INFINITY].map(of), ["defect"; 3]);

    // By the gap these are far apart, but the distance's sign is lost in the band.
    let needle = |y| ellipse([0.0, y, 1.0, 1e-20, 1.0, 0.0]);
    let beside = Pair::new(needle(0.0), needle(1e-18));
    assert_eq!(cause::<Pairs>(&beside, Answer::default().with_distance(0.0)), "rounding");
    assert_eq!(cause::<Pairs>(&beside, true), "defect");
}

#[test]
fn any_normal_that_attains_the_distance_is_right() {
    let on_axis = Pair::new(ellipse([0.0, 0.0, 9.0, 1.0, 1.0, 0.0]), circle(0.0, 0.0, 1.0));
    let of = |normal| {
        cause::<Pairs>(&on_axis, Answer::default().with_distance(-2.0).with_normal(normal))
    };
    assert_eq!([[0.0, 1.0], [0.0, -7.0]].map(of), ["right"; 2]);
    assert_eq!([[1.0, 0.0], [0.01, 1.0], [0.0; 2], [f64::INFINITY, 1.0]].map(of), ["defect"; 4]);
}

#[test]
fn either_of_two_nearest_points_is_right() {
    let case = (ellipse([0.0, 0.0, 5.0, 3.0, 1.0, 0.0]), Position::new(0.0, 0.0).unwrap());
    let of = |point, distance| cause::<NearestPoints>(&case, NearestAnswer::new(point, distance));
    assert_eq!([of([0.0, 3.0], -3.0), of([0.0, -3.0], -3.0)], ["right"; 2]);
    let wrong =
        [of([5.0, 0.0], -3.0), of([0.0, 2.9], -3.0), of([0.0, 3.0], 3.0), of([f64::NAN; 2], -3.0)];
    assert_eq!(wrong, ["defect"; 4]);

    let on = (circle(0.0, 0.0, 5.0), Position::new(3.0, 4.0).unwrap());
    assert_eq!(cause::<NearestPoints>(&on, NearestAnswer::new([3.0, 4.0], 1e-15)), "rounding");
}

#[test]
fn a_segments_points_may_come_and_go_only_at_a_tangent_or_an_end() {
    let of = |start, end, said: &[[f64; 2]]| {
        let case = (circle(0.0, 0.0, 5.0), Segment::new(start, end).unwrap());
        cause::<Crossings>(&case, Points::sorted(said.iter().map(|&[x, y]| Point::new(x, y))))
    };
    let through = |said: &[[f64; 2]]| of([-9.0, 3.0], [9.0, 3.0], said);
    assert_eq!(through(&[[-4.0, 3.0], [4.0, 3.0]]), "right");
    for said in
        [&[][..], &[[4.0, 3.0]], &[[4.0, 3.0]; 2], &[[-4.0, 3.0], [3.0, 4.0]], &[[4.0, 3.0]; 3]]
    {
        assert_eq!(through(said), "defect", "{said:?}");
    }
    assert_eq!(of([0.0, 3.0], [9.0, 3.0], &[[4.0, 3.0]; 2]), "defect");

    for height in [5f64.next_down(), 5.0, 5f64.next_up()] {
        for said in [&[][..], &[[0.0, 5.0]], &[[-1e-8, 5.0], [1e-8, 5.0]]] {
            assert_ne!(of([-9.0, height], [9.0, height], said), "defect", "{height} {said:?}");
        }
    }
    assert_eq!(of([0.0, 3.0], [4.0, 3.0], &[]), "rounding");
    assert_eq!(of([0.0, 3.0], [4f64.next_down(), 3.0], &[[4.0, 3.0]]), "rounding");
    assert_eq!(of([0.0, 3.0], [3.9, 3.0], &[[4.0, 3.0]]), "defect");
}

#[test]
fn a_move_is_graded_by_how_far_its_path_must_shift() {
    let moving = |y| (Pair::new(circle(0.0, 0.0, 1.0), circle(-4.0, y, 1.0)), [8.0, 0.0]);
    let head_on = |said: Option<f64>| cause::<Sweeps>(&moving(0.0), said);
    assert_eq!(head_on(Some(0.25)), "right");
    // At 0.75 they touch too, but on the way out.
    assert_eq!([None, Some(0.2), Some(0.3), Some(0.75), Some(-1.0)].map(head_on), ["defect"; 5]);
    assert_eq!(cause::<Sweeps>(&moving(2.0), false), "rounding");
    assert_eq!(cause::<Sweeps>(&moving(2f64.next_up()), Some(0.5)), "rounding");
    assert_eq!(cause::<Sweeps>(&moving(2f64.next_up()), Some(0.4)), "defect");
    assert_eq!(cause::<Sweeps>(&moving(2.001), true), "defect");

    // No overlap is deep, yet no small shift takes the path round the wall.
    let wall = ellipse([0.0, 0.0, 1e-20, 1.0, 1.0, 0.0]);
    let bullet = (Pair::new(wall, circle(-1.0, 0.0, 1e-20)), [3.0, 0.0]);
    assert_eq!(cause::<Sweeps>(&bullet, false), "defect");
}

fn assert_no_defect<Q: Query>(families: Vec<Family<Q>>)
where
    CertifiedShapes: Solver<Q>,
{
    let count = families.len() as u64;
    let solvers = [Arc::new(CertifiedShapes) as AnySolver<Q>];
    let results = Study::new(solvers, families).pairs(40).swapping("certified").run().unwrap();
    let tally = results.try_pooled("certified").unwrap();
    assert_eq!(tally.total().counts[Count::Pairs], 40 * count);
    assert_eq!(tally.total().counts.answered(Count::Defects), Some(0), "{:#?}", tally.examples());
}

#[test]
fn the_certified_functions_have_no_defect_in_a_study() {
    assert_no_defect(family::nearest_points());
    assert_no_defect(family::crossings());
    assert_no_defect(family::sweeps());
    Verify::new(solver::from_fn("contact", contact))
        .families(family::every())
        .pairs(40)
        .assert_passes();
}
