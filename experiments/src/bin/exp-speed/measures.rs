//! The points, the gap, the area and the IoU, timed beside eunoia, `ferrari` and the reference.

use std::f64::consts::PI;
use std::hint::black_box;

use ellipse_lab::reference::Analysis;
use ellipse_lab::{
    Ellipse, Pair, ShapeError, gap, intersections, intersections_many, iou, iou_many, overlap_area,
    overlap_area_many, solver,
};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::eunoia::Shapes;

use crate::family_times::{FamilyTimes, Pass};

pub const POINTS: &str = "intersections";
pub const AREA: &str = "overlap_area";
pub const IOU: &str = "iou";
pub const POINTS_MANY: &str = "intersections_many";
pub const AREA_MANY: &str = "overlap_area_many";
pub const IOU_MANY: &str = "iou_many";
/// These two are timed beside the family `detect` alone.
pub const NEAR_CONTACT: &str = "iou of a near contact";
pub const NEAR_CONTACT_MANY: &str = "iou_many of near contacts";
pub const GAP: &str = "gap";
pub const EUNOIA_POINTS: &str = "eunoia's points";
pub const EUNOIA_AREA: &str = "eunoia's area";
pub const FERRARI_POINTS: &str = "ferrari's points";
pub const REFERENCE_POINTS: &str = "the reference's points";
pub const REFERENCE_AREA: &str = "the reference's area";
pub const REFERENCE_GAP: &str = "the reference's gap";

/// These are timed on this many times fewer pairs than the verdicts, as the reference is so slow.
pub const FEWER: u64 = 10;

/// One pass of `measure` over `cases`.
fn pass<'a, T, A>(name: &str, cases: &'a [T], measure: impl Fn(&T) -> A + 'a) -> Pass<'a> {
    let work = move || black_box(cases).iter().for_each(|case| drop(black_box(measure(case))));
    Pass::new(name, cases.len(), work)
}

/// One call of a batch function on all the pairs.
fn batch<'a, A>(
    name: &str,
    [firsts, seconds]: &'a [Vec<Ellipse>; 2],
    measure: impl Fn(&[Ellipse], &[Ellipse]) -> A + 'a,
) -> Pass<'a> {
    Pass::new(name, firsts.len(), move || drop(black_box(measure(black_box(firsts), seconds))))
}

fn sides(pairs: &[Pair]) -> [Vec<Ellipse>; 2] {
    let (firsts, seconds) = pairs.iter().map(|pair| (pair.first, pair.second)).unzip();
    [firsts, seconds]
}

/// These would touch from inside at two points, but rounding their angles makes them cross.
fn near_contact() -> Result<Pair, ShapeError> {
    let turned = |a, b, angle| Ellipse::new(0.0, 0.0, a, b)?.with_angle(angle);
    Ok(Pair::new(turned(5.0, 2.0, PI / 2.0)?, turned(4.0, 5.0, PI)?))
}

pub fn time(family: &str, pairs: &[Pair], rounds: usize) -> Result<FamilyTimes, Failure> {
    let ferrari = solver::named("ferrari").ok_or("there is no solver called ferrari")?;
    let shapes: Vec<Shapes> = pairs.iter().map(Shapes::of).filter(Shapes::are_answered).collect();
    let near_contacts = vec![near_contact()?; pairs.len()];
    let [ordinary, near] = [sides(pairs), sides(&near_contacts)];
    let mut passes = vec![
        batch(POINTS_MANY, &ordinary, intersections_many),
        batch(AREA_MANY, &ordinary, overlap_area_many),
        batch(IOU_MANY, &ordinary, iou_many),
        pass(POINTS, pairs, |pair| intersections(&pair.first, &pair.second)),
        pass(EUNOIA_POINTS, &shapes, Shapes::points),
        pass(FERRARI_POINTS, pairs, |pair| ferrari.solve(pair)),
        pass(REFERENCE_POINTS, pairs, |pair| Analysis::of(pair)?.points()),
        pass(AREA, pairs, |pair| overlap_area(&pair.first, &pair.second)),
        pass(EUNOIA_AREA, &shapes, Shapes::intersection_area),
        pass(REFERENCE_AREA, pairs, |pair| Analysis::of(pair)?.overlap()),
        pass(IOU, pairs, |pair| iou(&pair.first, &pair.second)),
        pass(GAP, pairs, |pair| gap(&pair.first, &pair.second)),
        pass(REFERENCE_GAP, pairs, |pair| Analysis::of(pair)?.gap()),
    ];
    if family == "detect" {
        passes.push(pass(NEAR_CONTACT, &near_contacts, |pair| iou(&pair.first, &pair.second)));
        passes.push(batch(NEAR_CONTACT_MANY, &near, iou_many));
    }
    Ok(FamilyTimes::of(family, passes, pairs, rounds))
}
