//! The page's section on the times of the points, the gap, the area and the IoU.

use ellipse_lab::format::Table;
use ellipse_lab::report::Page;
use ellipse_lab::report::words::{code, count, nanoseconds, number};

use crate::measure::{Measured, whole_answer};
use crate::measures::{
    AREA, AREA_MANY, EUNOIA_AREA, EUNOIA_POINTS, FERRARI_POINTS, FEWER, GAP, IOU, IOU_MANY,
    NEAR_CONTACT, POINTS, POINTS_MANY, REFERENCE_AREA, REFERENCE_GAP, REFERENCE_POINTS,
};
use crate::tables::{add_by_family, measures_csv};
use crate::wording::compared;

fn beside_eunoia(measured: &Measured) -> Table {
    let mut table =
        Table::new(["family", "our function", "ours, ns", "eunoia, ns", "times as fast"]);
    let rivals = [
        (POINTS, EUNOIA_POINTS),
        (POINTS_MANY, EUNOIA_POINTS),
        (AREA, EUNOIA_AREA),
        (AREA_MANY, EUNOIA_AREA),
    ];
    for times in measured.measures.iter().filter(|it| ["generic", "detect"].contains(&&*it.name)) {
        for (ours, theirs) in rivals {
            let [own, other] = [ours, theirs].map(|name| nanoseconds(times.median(name)));
            let ratio = number(times.times_as_fast(ours, theirs));
            table.push_cells([code(&times.name), code(ours), own, other, ratio]);
        }
    }
    table
}

fn near_contact(measured: &Measured) -> String {
    let detect = measured.measures.iter().find(|times| times.name == "detect");
    let [near, ordinary] =
        [NEAR_CONTACT, IOU].map(|name| nanoseconds(detect.map_or(f64::NAN, |it| it.median(name))));
    format!(
        "Angles such as π / 2 are rounded, so ellipses that were meant to touch often miss by a \
         hair. We timed one such *near contact*: the semi-axes 5 and 2 at the angle π / 2, inside \
         the semi-axes 4 and 5 at the angle π. Its `iou` takes {near} ns, against {ordinary} ns \
         for a pair of `detect`."
    )
}

pub fn add_measures(page: &mut Page, measured: &Measured) {
    let generic = measured.generic();
    let [reference, companion] = ["reference", "companion"].map(whole_answer);
    page.heading("Intersection points, area and gap")
        .text(
            "`intersections` finds the points where two outlines meet, and `overlap_area` finds \
             the area that two ellipses share. We timed both beside `eunoia`, a Rust library that \
             computes the same things with no bound on the error. eunoia has two functions for the \
             area. We timed the faster one, `intersection_area`. The report on libraries judges \
             eunoia's accuracy by the slower one, `compute_exclusive_regions`, which is more often \
             right on ordinary pairs.",
        )
        .text(
            "The functions that end in `_many` take lists of ellipses. They measure four pairs at \
             a time, and give the same bits as the single calls. The family `generic` has random \
             pairs, and `detect` has an ellipse and a noisy copy of it.",
        )
        .table(&beside_eunoia(measured))
        .text(&near_contact(measured))
        .text(&format!(
            "The reference needs {} ns for its whole answer on a random pair: how the ellipses \
             lie, their intersection points and their gap. It {} `companion`, which gives no gap.",
            nanoseconds(generic.median(&reference)),
            compared(generic.times_as_fast(&reference, &companion)),
        ))
        .text(&format!(
            "The tables below, and the comparison with eunoia, use {} shuffled pairs of each \
             family. eunoia's ellipses are built before the clock starts. The pairs on which \
             eunoia panics are left out of its times. [The libraries \
             report](../libraries/README.md) counts its panics and its wrong answers. The time of \
             `ferrari` is for its whole answer, and includes scaling each ellipse's direction to \
             unit length.",
            count(measured.pairs.div_ceil(FEWER))
        ));
    let tables: [(&str, &[&str]); 3] = [
        (
            "Times for the points",
            &[POINTS, POINTS_MANY, EUNOIA_POINTS, FERRARI_POINTS, REFERENCE_POINTS],
        ),
        (
            "Times for the shared area",
            &[AREA, AREA_MANY, IOU, IOU_MANY, EUNOIA_AREA, REFERENCE_AREA],
        ),
        ("Times for the gap", &[GAP, REFERENCE_GAP]),
    ];
    for (summary, names) in tables {
        add_by_family(page, summary, &measured.measures, names);
    }
    page.csv("measures.csv", &measures_csv(measured));
}
