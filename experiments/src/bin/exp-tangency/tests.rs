//! The findings of a quick run, and the committed report.

use ellipse_lab_experiments::testing::{assert_writes_committed_report, number, quick_report, row};

use crate::EXPERIMENT;

#[test]
fn around_a_contact_only_certified_is_always_right() {
    let report = quick_report(&EXPERIMENT, &[]);
    let maps = report.rows("maps.csv");
    assert!(
        maps.iter()
            .all(|map| 0.0 < number(map, "meeting")
                && number(map, "meeting") < number(map, "pixels"))
    );
    let wrong = |solver: &str| -> f64 {
        let maps = maps.iter().filter(|map| map["solver"] == solver);
        maps.flat_map(|map| ["missed", "false", "failed"].map(|column| number(map, column))).sum()
    };
    assert_eq!(wrong("certified"), 0.0);
    assert!(wrong("ferrari") > 0.0 && wrong("ferrari-classic") > 5.0 * wrong("ferrari"));
    assert_eq!(report.text("tangency.svg").matches("data:image/png").count(), 10);

    let error = |solver, overlap| {
        let key = [("solver", solver), ("side", "outside"), ("overlap", overlap)];
        row(&report, "points.csv", &key)("median_point_error")
    };
    // A point's error goes as one over the square root of the overlap.
    assert!((300.0..3000.0).contains(&(error("ferrari", "1e-12") / error("ferrari", "1e-6"))));
    assert!(report.rows("points.csv").iter().all(|row| row["solver"] != "ferrari-classic"));
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    assert_writes_committed_report(&EXPERIMENT);
}
