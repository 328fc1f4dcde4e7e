//! The findings of a quick run, and the committed report.

use ellipse_lab_experiments::testing::{
    Report, assert_certified_is_right, full_run, number, quick_report, share_missed, timing, total,
    verdicts,
};

use crate::EXPERIMENT;
use crate::measure::{DIMENSIONS, measure};
use crate::page::page;

#[test]
fn the_norm_and_its_square_part_at_tangency_and_at_the_ends_of_the_range() {
    let report = quick_report(&EXPERIMENT, &[]);
    let rows = report.rows("summary.csv");
    for row in report.rows("differences.csv") {
        let differ = number(&row, "sqrt_and_squares_differ") > 0.0;
        match row["family"].split('-').next() {
            Some("generic") => assert!(!differ, "{row:?}"),
            Some("tangent" | "underflow") => assert!(differ, "{row:?}"),
            _ => {}
        }
    }
    let touching = |solver, column| total(&rows, solver, "touching", column);
    assert_eq!(touching("sqrt", "unsupported"), touching("sqrt", "pairs"));
    assert_eq!(touching("plain-f64", "unsupported"), 0.0);
    assert!(share_missed(&rows, "sqrt", "overflow") > 0.9);
    assert!(
        share_missed(&rows, "squares", "underflow") > 0.8
            && share_missed(&rows, "hypot", "overflow") < 0.01
    );
    assert_certified_is_right(&report, &["summary.csv", "raw.csv"]);
    assert_eq!(verdicts(&report)[1..], ["yes, on ordinary pairs", "holds", "no counterexample"]);
    // The claim and the table give one count for the pairs that nearly touch.
    let page = report.text("README.md");
    let wrong =
        total(&rows, "sqrt", "tangent", "missed") + total(&rows, "sqrt", "tangent", "false");
    assert!(page.contains(&format!("misjudges {wrong} of 3,000 pairs")));
    assert!(page.contains(&format!("| `tangent` | {wrong} |")));
    assert_eq!(
        report.rows("timings.csv").iter().filter(|row| number(row, "median_ns") > 0.0).count(),
        12
    );
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    let options = full_run("circles");
    let committed = Report::committed("circles");
    let mut measured = measure(&options).unwrap();
    for (dimension, timings) in DIMENSIONS.iter().zip(&mut measured.timings) {
        for (method, time) in timings {
            let row = committed
                .row("timings.csv", &[("dimension", &dimension.to_string()), ("method", method)]);
            *time = timing(&row, ["median_ns", "low_ns", "high_ns"]);
        }
    }
    committed.assert_holds(&page(&measured, &options).unwrap().files(), &[]);
}
