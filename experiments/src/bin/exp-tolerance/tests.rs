//! The findings of a quick run, and the committed report. The polished recipes must also
//! be what they claim to be.

use ellipse_lab::internals::Classic;
use ellipse_lab_experiments::testing::{
    assert_nearly_right, assert_same_as, assert_writes_committed_report, number, quick_report, row,
    verdicts,
};

use crate::EXPERIMENT;
use crate::polish::{polished_on_ellipses, polished_on_quartic};

#[test]
fn no_epsilon_mends_the_recipe() {
    let report = quick_report(&EXPERIMENT, &[]);
    assert!(
        report
            .rows("grid.csv")
            .iter()
            .all(|row| number(row, "faults") > 0.0 && number(row, "worst_gap") > 0.1)
    );
    let of = |slack| {
        row(&report, "grid.csv", &[("imaginary_tolerance", "1e-8"), ("inside_slack", slack)])
    };
    assert!(of("0.0")("missed") > of("0.1")("missed") && of("0.0")("false") < of("0.1")("false"));
    assert_eq!(row(&report, "contact.csv", &[("contact", "2.0")])("faults"), 0.0);
    let polished = |steps| {
        row(
            &report,
            "polish.csv",
            &[("polish", "ferrari-classic, on the two ellipses"), ("steps", steps)],
        )
    };
    assert!(polished("6")("median_point_error") < polished("0")("median_point_error") / 100.0);
    assert!(polished("6")("missed") > polished("0")("missed") / 2.0);
    let published = of("1e-6")("faults");
    let rows = report.rows("grid.csv");
    let fewest = rows.iter().map(|row| number(row, "faults")).fold(published, f64::min);
    assert!(published / 2.0 < fewest && fewest < published);
    assert_eq!(verdicts(&report), ["no", "no"]);
}

#[test]
fn no_polish_is_the_classic_recipe() {
    assert_same_as(&Classic::<f64>::listing_points(""), &polished_on_quartic("", 0));
}

#[test]
fn polishing_on_the_ellipses_is_right_on_nearly_all_ordinary_pairs() {
    assert_nearly_right(&polished_on_ellipses("polished", 6));
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}
