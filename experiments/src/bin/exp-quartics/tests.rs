//! The findings of a quick run, and the committed report.

use ellipse_lab::family;
use ellipse_lab::report::words::count;
use ellipse_lab_experiments::shared::ferrari_or_companion::ON_ROOTS;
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

/// The README quotes this sentence alone.
#[test]
fn the_sentence_on_raw_roots_is_short_and_counts_the_quartics_of_ellipses() {
    let report = quick_report(&EXPERIMENT, &[]);
    let total = |solver: &str, column: &str| {
        let of_family = |name: &str| {
            row(&report, "root-backward.csv", &[("solver", solver), ("family", name)])(column)
        };
        count(family::all().iter().map(|family| of_family(family.name()) as u64).sum())
    };
    let claim = report.row("claims.csv", &[("claim", ON_ROOTS)]);
    let sentence = &claim["number"];
    assert_eq!(claim["verdict"], "`companion`");
    assert!(sentence.starts_with("on raw roots, `companion` is better"), "{sentence}");
    assert!(sentence.split(' ').count() < 45 && !sentence.contains(". "), "{sentence}");
    let [defects, quartics] = ["defects", "quartics"].map(|column| total("ferrari", column));
    assert!(sentence.contains(&format!("on {defects} of {quartics} quartics")), "{sentence}");
    assert_eq!(total("companion", "defects"), "0");
    assert!(sentence.ends_with("and `companion` on none"), "{sentence}");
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
