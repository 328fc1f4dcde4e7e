//! The experiments on other shapes.

use clap::{Args, FromArgMatches};
use ellipse_lab::report::Page;
use ellipse_lab_experiments::Options;
use ellipse_lab_experiments::hitboxes::speed_section;

use crate::support::{Report, Row, number, verdicts, worst_gap};

/// The rows of one solver in the families whose names start with `family`.
fn rows_of<'a>(rows: &'a [Row], solver: &str, family: &str) -> Vec<&'a Row> {
    let found: Vec<_> = rows
        .iter()
        .filter(|row| row["solver"] == solver && row["family"].starts_with(family))
        .collect();
    assert!(!found.is_empty(), "no row for {solver} on {family}");
    found
}

fn total(rows: &[Row], solver: &str, family: &str, column: &str) -> f64 {
    rows_of(rows, solver, family)
        .into_iter()
        .filter(|row| !row[column].is_empty())
        .map(|row| number(row, column))
        .sum()
}

fn share_missed(rows: &[Row], solver: &str, family: &str) -> f64 {
    total(rows, solver, family, "missed") / total(rows, solver, family, "colliding_answered")
}

fn faults(rows: &[Row], solver: &str, family: &str) -> f64 {
    ["missed", "false", "failed", "unsupported", "wrong_relation"]
        .map(|column| total(rows, solver, family, column))
        .iter()
        .sum()
}

fn assert_certified_is_right(report: &Report, tables: &[&str]) {
    tables
        .iter()
        .for_each(|table| assert_eq!(faults(&report.rows(table), "certified", ""), 0.0, "{table}"));
}

#[test]
fn corners_miss_edges_and_clamping_needs_aligned_shapes() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-rectangles"), &[]);
    let rows = report.rows("summary.csv");
    assert_eq!(share_missed(&rows, "corners", "ellipse-inside"), 1.0);
    assert_eq!(share_missed(&rows, "corners", "rectangle-inside"), 0.0);
    assert_eq!(share_missed(&rows, "corners-centre", "ellipse-inside"), 0.0);
    assert!(share_missed(&rows, "corners-centre", "edge-through") > 0.5);
    let (aligned, rotated): (Vec<_>, Vec<_>) =
        rows_of(&rows, "clamped", "").into_iter().partition(|row| row["orientation"] == "aligned");
    assert!(worst_gap(aligned) < 1e-14 && worst_gap(rotated) > 0.1);
    for rows in [rows, report.rows("others.csv")] {
        assert!((1e-19..1e-7).contains(&worst_gap(rows_of(&rows, "plain-f64", ""))));
    }
    assert_certified_is_right(&report, &["summary.csv", "others.csv", "others_raw.csv"]);
    assert_eq!(verdicts(&report), ["false", "false", "holds", "holds"]);
}

#[test]
fn slopes_need_a_slanted_convex_shape_and_long_moves_jump_it() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-quads"), &[]);
    let points = report.rows("summary.csv");
    let moves = report.rows("moves.csv");
    for solver in ["slopes", "cross-products", "crossings", "plain-f64", "robust"] {
        assert_eq!(faults(&points, solver, "generic"), 0.0, "{solver}");
    }
    assert_eq!(
        total(&points, "slopes", "upright", "failed"),
        total(&points, "slopes", "upright", "pairs")
    );
    assert!(
        share_missed(&points, "slopes", "concave") > 0.3
            && share_missed(&points, "cross-products", "concave") > 0.3
    );
    assert!(total(&points, "slopes", "in-line", "false") > 100.0);
    assert!(share_missed(&points, "crossings", "on-outline") > 0.3);
    assert!(faults(&points, "robust", "scaled") > 0.0);
    assert_eq!(faults(&points, "robust", ""), faults(&points, "robust", "scaled"));
    assert!(
        share_missed(&moves, "exact-at-end", "step-0.") < 0.2
            && share_missed(&moves, "exact-at-end", "step-10") > 0.8
    );
    assert!(worst_gap(rows_of(&moves, "plain-f64", "")) < 1e-14);
    assert_certified_is_right(&report, &["summary.csv", "raw.csv", "moves.csv", "moves_raw.csv"]);
    assert_eq!(verdicts(&report), ["false", "false", "holds", "holds"]);
}

#[test]
fn the_norm_and_its_square_part_at_tangency_and_at_the_ends_of_the_range() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-circles"), &[]);
    let rows = report.rows("summary.csv");
    for row in report.rows("differences.csv") {
        let differ = number(&row, "sqrt_and_squares_differ") > 0.0;
        match row["family"].split('-').next() {
            Some("generic") => assert!(!differ, "{row:?}"),
            Some("tangent" | "touching" | "underflow") => assert!(differ, "{row:?}"),
            _ => {}
        }
    }
    assert!(
        share_missed(&rows, "sqrt", "touching") > 0.8
            && share_missed(&rows, "sqrt", "overflow") > 0.9
    );
    assert!(
        share_missed(&rows, "squares", "underflow") > 0.8
            && share_missed(&rows, "hypot", "overflow") < 0.01
    );
    assert_certified_is_right(&report, &["summary.csv", "raw.csv"]);
    assert_eq!(verdicts(&report)[..3], ["false", "false", "holds"]);
    assert_eq!(
        report.rows("timings.csv").iter().filter(|row| number(row, "median_ns") > 0.0).count(),
        12
    );
}

/// The section itself refuses to time two tests that disagree.
#[test]
fn every_certified_test_is_timed_beside_a_plain_one_that_agrees_with_it() {
    let flags =
        Options::augment_args(clap::Command::new("speed")).get_matches_from(["speed", "--quick"]);
    let mut page = Page::new("Speed");
    speed_section(&mut page, &Options::from_arg_matches(&flags).unwrap()).unwrap();
    let (_, table) = page.files().into_iter().find(|(name, _)| name == "shapes.csv").unwrap();
    let rows: Vec<Row> =
        csv::Reader::from_reader(&table[..]).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 9);
    assert!(
        rows.iter()
            .all(|row| page.markdown().contains(&row["function"])
                && number(row, "ratio").is_finite())
    );
}
