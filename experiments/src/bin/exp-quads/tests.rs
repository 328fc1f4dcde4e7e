//! The findings of a quick run, and the committed report.

use ellipse_lab::report::words;
use ellipse_lab_experiments::testing::{
    assert_certified_is_right, assert_writes_committed_report, faults, quick_report, rows_of,
    share_missed, total, verdicts, worst_gap,
};

use crate::EXPERIMENT;

#[test]
fn slopes_need_a_slanted_convex_shape_and_long_moves_jump_it() {
    let report = quick_report(&EXPERIMENT, &[]);
    let points = report.rows("summary.csv");
    let moves = report.rows("moves.csv");
    for solver in ["slopes", "cross-products", "crossings", "plain-f64", "robust"] {
        assert_eq!(faults(&points, solver, "generic"), 0.0, "{solver}");
    }
    let upright = |column| total(&points, "slopes", "upright", column);
    assert_eq!(upright("failed") + upright("unsupported"), upright("pairs"));
    assert!(upright("failed") > 0.8 * upright("pairs"));
    assert!(
        share_missed(&points, "slopes", "concave") > 0.3
            && share_missed(&points, "cross-products", "concave") > 0.3
    );
    assert_eq!(faults(&points, "slopes", "in-line"), total(&points, "slopes", "in-line", "failed"));
    for solver in ["slopes", "crossings"] {
        assert_eq!(total(&points, solver, "on-outline", "unsupported"), 400.0, "{solver}");
    }
    assert!(faults(&points, "robust", "scaled") > 0.0);
    assert_eq!(faults(&points, "robust", ""), faults(&points, "robust", "scaled"));
    assert!(
        share_missed(&moves, "exact-at-end", "step-0.") < 0.2
            && share_missed(&moves, "exact-at-end", "step-10") > 0.8
    );
    assert!(worst_gap(rows_of(&moves, "plain-f64", "")) < 1e-14);
    assert_certified_is_right(&report, &["summary.csv", "raw.csv", "moves.csv", "moves_raw.csv"]);
    assert_eq!(
        verdicts(&report),
        [
            "holds only for convex shapes with no vertical side",
            "no counterexample",
            "no",
            "no counterexample"
        ]
    );

    // The answer, the claim and the table give one count for concave shapes.
    let page = report.text("README.md");
    let wrong = ["missed", "false"].map(|column| total(&points, "slopes", "concave", column));
    let wrong = wrong[0] + wrong[1];
    let share = words::percent(wrong / 400.0);
    assert!(
        page.split("**").nth(1).unwrap().contains(&format!("{share} of test points for concave"))
    );
    assert!(page.contains(&format!("{wrong} of 400 points ({share}) for concave shapes")));
    assert!(page.contains(&format!("| `concave` | {wrong} |")));
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}
