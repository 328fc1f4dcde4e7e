//! The findings of a quick run, and the committed report.

use ellipse_lab_experiments::testing::{
    assert_writes_committed_report, number, quick_report, row, verdicts,
};

use crate::EXPERIMENT;

#[test]
fn radius_sum_errs_as_geometry_says() {
    let report = quick_report(&EXPERIMENT, &[]);
    for row in report.rows("aspect.csv") {
        let [aspect, degrees, colliding, missed, area, gap] =
            ["aspect", "degrees", "colliding", "missed", "missed_area", "worst_gap"]
                .map(|name| number(&row, name));
        let deviation = (colliding * area * (1.0 - area)).max(1.0).sqrt();
        assert!((missed - colliding * area).abs() < 4.5 * deviation, "{row:?}");
        if aspect == 1.0 || degrees == 0.0 {
            assert_eq!((missed, gap), (0.0, 0.0));
        } else if degrees == 90.0 {
            // Twins at right angles are missed deepest along the diagonal,
            // where this is the closed form.
            assert!((gap - (1.0 - 2.0 * aspect / (1.0 + aspect * aspect))).abs() < 1e-6, "{row:?}");
        }
    }
    // That closed form reaches 1% at 1.1526.
    assert_eq!(
        row(&report, "limits.csv", &[("partner", "the same shape and size")])(
            "aspect_for_worst_gap"
        ),
        1.152
    );
    assert_eq!(verdicts(&report), ["holds up to an aspect of 1.152"]);
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}
