//! The condition number, and the committed report.

use ellipse_lab_experiments::shared::committed::{Report, full_run, timing};

use crate::measure::measure;
use crate::page::page;
use crate::root_errors::condition_number;

#[test]
fn the_condition_number_is_that_worked_by_hand() {
    // (x - 1)(x - 2) at 2: (4 + 6 + 2) / |2 * 1|.
    assert_eq!(condition_number(&[0.0, 0.0, 1.0, -3.0, 2.0], 2.0), 6.0);
}

#[test]
#[ignore = "a full run; `make check-reports` asks for it"]
fn the_committed_report_is_what_the_code_writes() {
    let options = full_run("quartics");
    let committed = Report::committed("quartics");
    let mut measured = measure(&options).unwrap();
    for (solver, time) in &mut measured.timings {
        let row = committed.row("timing.csv", &[("solver", solver)]);
        *time = timing(&row, ["median_ns", "low_ns", "high_ns"]);
    }
    committed.assert_holds(&page(&measured, &options).unwrap().files(), &[]);
}
