//! The findings of a quick run, and the committed report.

use ellipse_lab_experiments::testing::{
    Report, assert_writes_committed_report, number, quick_report, verdicts, worst_gap,
};

use crate::EXPERIMENT;

/// The largest `worst_gap` of a solver in summary.csv, or 0.
fn worst_gap_of(report: &Report, solver: &str) -> f64 {
    worst_gap(report.rows("summary.csv").iter().filter(|row| row["solver"] == solver))
}

#[test]
fn the_comparison_tells_broken_methods_from_rounding() {
    let report = quick_report(&EXPERIMENT, &[]);
    assert!(
        worst_gap_of(&report, "radius-sum") > 0.5 && worst_gap_of(&report, "ferrari-classic") > 0.1
    );
    assert!(worst_gap_of(&report, "ferrari") < 1e-14 && worst_gap_of(&report, "companion") < 1e-14);
    assert_eq!(verdicts(&report), ["it is a tie", "holds", "no"]);
    let page = report.text("README.md");
    assert!(
        page.contains("**Use `certified`") && page.contains("**`ferrari` and `companion` will do")
    );
}

#[test]
fn a_run_of_twenty_pairs_still_has_every_claim_and_a_case_to_explain() {
    let report = quick_report(&EXPERIMENT, &["--pairs", "20"]);
    assert_eq!(verdicts(&report).len(), 3);
    assert!(report.text("README.md").contains("ellipse-lab explain"));
}

/// The test below holds this table to the code.
#[test]
fn in_the_full_run_the_careful_solvers_answer_everything_and_err_only_near_contact() {
    let summary = Report::committed("comparison").rows("summary.csv");
    let of = |solver: &'static str| summary.iter().filter(move |row| row["solver"] == solver);
    for solver in ["ferrari", "companion"] {
        assert_eq!(of(solver).count(), 28);
        for row in of(solver) {
            assert_eq!(
                number(row, "colliding_answered") + number(row, "separate_answered"),
                number(row, "pairs")
            );
        }
        assert!(worst_gap(of(solver)) < 1e-9);
    }
    assert!(worst_gap(of("ferrari-classic")) > 0.5);
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}
