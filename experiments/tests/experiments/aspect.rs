//! The findings of `exp-aspect`, read from the tables of a quick run.

use crate::support::{Report, number, row, verdicts};

#[test]
fn radius_sum_errs_as_geometry_says() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-aspect"), &[]);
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
    assert_eq!(verdicts(&report), ["true up to aspect 1.152"]);
}
