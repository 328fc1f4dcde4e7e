//! The points, the gap, the area and the IoU, timed beside eunoia, `ferrari` and the reference.

use std::hint::black_box;

use ellipse_lab::reference::Analysis;
use ellipse_lab::{Pair, gap, intersections, iou, overlap_area, solver};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::eunoia::Shapes;

use crate::family_times::{FamilyTimes, Pass};

pub const POINTS: &str = "intersections";
pub const AREA: &str = "overlap_area";
pub const IOU: &str = "iou";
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

pub fn time(family: &str, pairs: &[Pair], rounds: usize) -> Result<FamilyTimes, Failure> {
    let ferrari = solver::named("ferrari").ok_or("there is no solver called ferrari")?;
    let shapes: Vec<Shapes> = pairs.iter().map(Shapes::of).filter(Shapes::are_answered).collect();
    let passes = vec![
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
    Ok(FamilyTimes::of(family, passes, pairs, rounds))
}
