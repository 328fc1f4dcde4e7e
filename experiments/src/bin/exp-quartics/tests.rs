//! The findings of a quick run, and the committed report.

use ellipse_lab_experiments::testing::{Report, full_run, number, quick_report, row, timing};

use crate::EXPERIMENT;
use crate::measure::measure;
use crate::page::page;

#[test]
fn the_quartic_solvers_score_as_in_an_independent_trial() {
    let report = quick_report(&EXPERIMENT, &[]);
    let published = report.rows("published.csv");
    let score = |solver: &str| -> f64 {
        let rows = published
            .iter()
            .filter(|row| row["solver"] == solver && row["family"].starts_with("alg1010-"));
        rows.map(|row| number(row, "right")).sum()
    };
    assert_eq!(
        ["always no roots", "roots", "polycool", "kurbo"].map(score),
        [7.0, 8.0, 17.0, 18.0]
    );
    assert!(score("companion") > score("roots"));
    let right =
        |solver| row(&report, "families.csv", &[("solver", solver), ("family", "spread")])("right");
    assert!(right("companion").min(right("ferrari")) > 2.0 * right("ferrari-classic"));
    assert!(right("companion") >= right("ferrari"));
    let error = |decade| {
        row(
            &report,
            "root-condition.csv",
            &[("solver", "companion"), ("condition_exponent", decade)],
        )("median_error")
    };
    assert!(error("0") < 1e-14 && error("6") > 1e4 * error("0"));
    assert_eq!(report.row("root-paired.csv", &[("family", "spread")])["ahead"], "companion");
    assert!(report.rows("root-paired.csv").iter().all(|row| row["ahead"] != "ferrari"));
    assert_eq!(report.rows("root-time.csv").len(), 6);
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    let options = full_run("quartics");
    let committed = Report::committed("quartics");
    let mut measured = measure(&options).unwrap();
    for (solver, time) in &mut measured.race.timings {
        let row = committed.row("root-time.csv", &[("solver", solver)]);
        *time = timing(&row, ["median_ns", "low_ns", "high_ns"]);
    }
    committed.assert_holds(&page(&measured, &options).unwrap().files(), &[]);
}
