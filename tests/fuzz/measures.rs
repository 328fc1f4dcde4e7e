//! The points, the gap, the area and the IoU of two ellipses.

use ellipse_lab::internals::Promise;
use ellipse_lab::{
    Ellipse, Intersections, Pair, gap, intersections, intersections_many, iou, iou_many,
    overlap_area, overlap_area_many,
};
use ellipse_lab_core::exits;

use crate::ledger::{Judged, Ledger, agree, within};

/// Judges the four functions, and each of their exits alone.
pub fn judge(Pair { first, second }: &Pair, truth: &Promise, ledger: &mut Ledger) -> Judged {
    let points = |said: &Intersections| truth.points_error(said);
    let scale = |said: &f64| truth.gap_error(*said);
    let overlap = |&[area, iou]: &[f64; 2]| truth.area_error(area).max(truth.iou_error(iou));
    ledger.measure("points", exits::points(first, second), (truth, points), kind_of_points)?;
    ledger.measure("gap", exits::gap(first, second), (truth, scale), kind_of_sign)?;
    ledger.measure("overlap", exits::overlap(first, second), (truth, overlap), kind_of_overlap)?;

    within("`intersections`", &intersections(first, second), (truth, &points))?;
    within("`gap`", &gap(first, second), (truth, &scale))?;
    let both = [overlap_area(first, second), iou(first, second)];
    within("`overlap_area` or `iou`", &both, (truth, &overlap))?;

    judge_batches(first, second)?;
    agree("swapped points", intersections(second, first), intersections(first, second))?;
    let bits = |one, other| [gap, overlap_area, iou].map(|measure| measure(one, other).to_bits());
    agree("swapped gap, area and IoU", bits(second, first), bits(first, second))
}

/// Puts the pair beside one with two crossings, one with four and one with none, each of which
/// takes the lanes down another path. No bit may change.
fn judge_batches(first: &Ellipse, second: &Ellipse) -> Judged {
    let wide = Ellipse::new(0.0, 0.0, 2.0, 1.0).unwrap();
    let others = [[1.0, 2.0, 1.0], [0.0, 1.0, 2.0], [0.0, 0.5, 0.5]];
    let [two, four, none] = others.map(|[x, a, b]| Ellipse::new(x, 0.0, a, b).unwrap());
    // The lane differs from case to case.
    let lane = second.x().to_bits().count_ones() as usize % 4;
    let (mut firsts, mut seconds) = (vec![wide; 3], vec![two, four, none]);
    firsts.insert(lane, *first);
    seconds.insert(lane, *second);
    let points = intersections_many(&firsts, &seconds).unwrap()[lane];
    agree("intersections_many", points, intersections(first, second))?;
    let of_many = [overlap_area_many, iou_many].map(|many| many(&firsts, &seconds).unwrap()[lane]);
    let alone = [overlap_area(first, second), iou(first, second)];
    agree("overlap_area_many or iou_many", of_many.map(f64::to_bits), alone.map(f64::to_bits))
}

fn kind_of_points(said: &Intersections) -> &'static str {
    let is_touch = said.listed().iter().any(|point| point.multiplicity != Some(1));
    match said.count() {
        None => "coincident",
        Some(0) => "none",
        _ if is_touch => "contact",
        Some(2) => "two",
        _ => "four",
    }
}

pub fn kind_of_sign(&said: &f64) -> &'static str {
    match said {
        0.0 => "zero",
        ..0.0 => "negative",
        _ => "positive",
    }
}

fn kind_of_overlap(&[area, iou]: &[f64; 2]) -> &'static str {
    if area == 0.0 && iou == 0.0 { "nothing" } else { "some" }
}
