//! The page's section on the times of the points, the gap, the area and the IoU.

use ellipse_lab::report::Page;
use ellipse_lab::report::words::{count, nanoseconds};

use crate::measure::{Measured, whole_answer};
use crate::measures::{
    AREA, EUNOIA_AREA, EUNOIA_POINTS, FERRARI_POINTS, FEWER, GAP, IOU, POINTS, REFERENCE_AREA,
    REFERENCE_GAP, REFERENCE_POINTS,
};
use crate::tables::{add_by_family, measures_csv};
use crate::wording::compared;

/// The families on which the page compares our times with eunoia's in words.
const BESIDE_EUNOIA: [(&str, &str); 2] =
    [("generic", "random pairs"), ("detect", "an ellipse and a noisy copy of it")];

pub fn add_measures(page: &mut Page, measured: &Measured) {
    let beside_eunoia = BESIDE_EUNOIA.into_iter().filter_map(|(family, what)| {
        let times = measured.measures.iter().find(|times| times.name == family)?;
        let [points, area] =
            [(POINTS, EUNOIA_POINTS), (AREA, EUNOIA_AREA)].map(|(ours, theirs)| {
                format!(
                    "`{ours}` needs {} ns, so it {} eunoia",
                    nanoseconds(times.median(ours)),
                    compared(times.times_as_fast(ours, theirs))
                )
            });
        Some(format!("For {what} (the family `{family}`), {points}. {area}."))
    });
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
        .bullets(beside_eunoia)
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
        ("Times for the points", &[POINTS, EUNOIA_POINTS, FERRARI_POINTS, REFERENCE_POINTS]),
        ("Times for the shared area", &[AREA, IOU, EUNOIA_AREA, REFERENCE_AREA]),
        ("Times for the gap", &[GAP, REFERENCE_GAP]),
    ];
    for (summary, names) in tables {
        add_by_family(page, summary, &measured.measures, names);
    }
    page.csv("measures.csv", &measures_csv(measured));
}
