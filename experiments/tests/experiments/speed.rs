//! The findings of `exp-speed`, read from the tables of a quick run.

use crate::support::{Report, number};

#[test]
fn the_speed_report_times_everything_and_every_stage_is_used() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-speed"), &[]);
    let times = report.rows("timings.csv");
    assert_eq!(
        times
            .iter()
            .filter(|row| row["solver"] == "collide_many" && number(row, "median_ns") > 0.0)
            .count(),
        16
    );
    let control = times.iter().filter(|row| row["solver"] == "unfiltered-cubic");
    assert_eq!(control.filter(|row| number(row, "median_ns") > 0.0).count(), 15);
    let stages = report.rows("stages.csv");
    let settled = |family: &str, stage| {
        number(stages.iter().find(|row| row["family"] == family).unwrap(), stage)
    };
    assert_eq!(settled("generic", "filter"), 200.0);
    assert!(
        settled("scaled", "rescaled") > 100.0
            && settled("tangent", "wide") > 20.0
            && settled("lattice", "exact") > 0.0
    );

    let targets = report.rows("targets.csv");
    assert_eq!(targets.len(), 17);
    assert!(targets.iter().all(|row| number(row, "times_as_fast") > 0.0), "{targets:?}");
    assert_eq!(report.rows("measures.csv").len(), 15 * 10);

    // The experiment itself refuses to time two tests that disagree.
    let shapes = report.rows("shapes.csv");
    assert_eq!(shapes.len(), 9);
    for row in &shapes {
        assert!(
            report.text("README.md").contains(&row["function"]) && number(row, "ratio").is_finite()
        );
    }
}
