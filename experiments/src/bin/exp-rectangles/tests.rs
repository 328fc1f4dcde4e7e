//! The findings of a quick run, and the committed report.

use ellipse_lab::report::words;
use ellipse_lab::report::words::share_of;
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::testing::{
    assert_certified_is_right, assert_writes_committed_report, quick_report, row, rows_of,
    share_missed, total, verdicts, worst_gap,
};

use crate::EXPERIMENT;

#[test]
fn corners_miss_edges_and_clamping_needs_aligned_shapes() {
    let report = quick_report(&EXPERIMENT, &[]);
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
    assert_eq!(
        verdicts(&report),
        ["false", "only if neither shape is rotated", "no counterexample", "no counterexample"]
    );
}

#[test]
fn the_answer_the_claim_and_the_table_count_the_same_misses() {
    let report = quick_report(&EXPERIMENT, &[]);
    let page = report.text("README.md");
    let claim = report.rows("claims.csv").remove(0);
    let aligned = page.split("<summary>Both shapes axis-aligned").nth(1).unwrap();
    let missed = |family| {
        let key = [("solver", "corners"), ("family", family), ("orientation", "aligned")];
        let column = row(&report, "summary.csv", &key);
        Rate { count: column("missed") as u64, out_of: column("colliding") as u64 }
    };
    let percent = |rate: Rate| words::percent(rate.share().unwrap());

    let answer = page.split("**").nth(1).unwrap();
    assert!(answer.contains(&format!("misses {} ", percent(missed("pixels")))), "{answer}");
    for (family, part) in
        [("pixels", "number"), ("edge-through", "hard_inputs"), ("ellipse-inside", "hard_inputs")]
    {
        let rate @ Rate { count, out_of } = missed(family);
        assert!(claim[part].contains(&share_of(rate, "collisions")), "{claim:?}");
        assert!(claim[part].contains("axis-aligned"));
        assert!(page.contains(&claim[part][1..]), "the page lacks the claim");
        let line = aligned.lines().find(|line| line.starts_with(&format!("| `{family}` |")));
        let cells = format!("| `{family}` | {out_of} | {count} ({}) |", percent(rate));
        assert!(line.unwrap().starts_with(&cells), "{line:?} is not {cells}");
    }
    // The misses of both orientations together are a different count, which must not appear.
    let rows = report.rows("summary.csv");
    for family in ["generic", "pixels", "edge-through"] {
        let [count, out_of] =
            ["missed", "colliding"].map(|column| total(&rows, "corners", family, column) as u64);
        assert!(!page.contains(&words::counts(Rate { count, out_of })), "{family}");
    }
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}
