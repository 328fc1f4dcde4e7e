//! The findings of a quick run, and the committed report. The methods must also be as
//! their users would write them.

use ellipse_lab::{Ellipse, Position};
use ellipse_lab_experiments::testing::{
    Report, circles, full_run, number, quick_report, row, timing, verdicts,
};

use crate::EXPERIMENT;
use crate::measure::measure;
use crate::methods::{along_the_line_of_centres, at_the_end, by_newton, gap_times_radius};
use crate::page::page;
use crate::parry::Shapes;
use crate::speed::{NAMES, Speeds};

#[test]
fn shortcuts_err_visibly_and_the_certified_functions_never_do() {
    let report = quick_report(&EXPERIMENT, &[]);
    let errors = |question, method, family| {
        let key = [("question", question), ("method", method), ("family", family)];
        row(&report, "errors.csv", &key)
    };
    assert!(errors("distance", "line-of-centres", "generic")("visible") > 100.0);
    assert!(errors("distance", "gap-times-radius", "generic")("visible") > 40.0);
    assert!(errors("distance", "parry", "generic")("worst_error") < 1e-4);
    assert!(errors("nearest-point", "newton-5", "evolute")("defects") > 20.0);
    assert!(errors("move", "parry", "generic")("worst_error") < 1e-4);
    let tunnel = errors("move", "end-only", "tunnel");
    assert!(tunnel("missed") > 0.9 * tunnel("colliding") && tunnel("colliding") > 50.0);

    let rows = report.rows("errors.csv");
    let certified: Vec<_> = rows.iter().filter(|row| row["method"] == "certified").collect();
    assert_eq!(certified.len(), 18);
    assert!(certified.iter().all(|row| number(row, "defects") == 0.0), "{certified:?}");
    assert_eq!(verdicts(&report).last().unwrap(), "no counterexample");
    for claim in report.rows("claims.csv") {
        for text in [&claim["number"], &claim["hard_inputs"]] {
            let has_unit = text.contains("ellipse's major semi-axis");
            assert_eq!(text.contains("largest error"), has_unit, "{text}");
        }
    }
    assert!(report.rows("timings.csv").iter().all(|row| number(row, "median_ns") > 0.0));
}

#[test]
fn every_method_is_right_on_circles() {
    for (pair, exact) in [(circles(1.0, 3.0, 4.0), 3.0), (circles(3.0, 3.0, 4.0), -1.0)] {
        let by_parry = [0, 20].map(|size| Shapes::new(&pair, size).distance().unwrap());
        for said in
            [along_the_line_of_centres(&pair), gap_times_radius(&pair)].iter().chain(&by_parry)
        {
            assert!((said - exact).abs() < 1e-6, "{said} for {exact}");
        }
    }
    let pair = circles(1.0, 3.0, 4.0);
    assert!((Shapes::new(&pair, 20).cast([-6.0, -8.0]).unwrap() - 0.3).abs() < 1e-6);
    assert_eq!(at_the_end(&pair, [-3.0, -4.0]), Some(true));
    assert_eq!(at_the_end(&pair, [-6.0, -8.0]), Some(false));
}

#[test]
fn newtons_steps_converge_where_they_start_well() {
    // (3, -3.2) is on the outline, and the normal there is along (3, -5).
    let ellipse = Ellipse::new(0.0, 0.0, 5.0, 4.0).unwrap();
    let [x, y] = by_newton(&ellipse, &Position::new(6.0, -8.2).unwrap(), 5).point;
    assert!((x - 3.0).abs() < 1e-12 && (y + 3.2).abs() < 1e-12, "({x}, {y})");
}

#[test]
#[ignore = "a full run; `make check-release` runs it"]
fn the_committed_report_is_what_the_code_writes() {
    let options = full_run("contact");
    let committed = Report::committed("contact");
    let time = |name| {
        let row = committed.row("timings.csv", &[("function", name)]);
        timing(&row, ["median_ns", "low_ns", "high_ns"])
    };
    let speeds = Speeds(NAMES.map(time).to_vec());
    committed
        .assert_holds(&page(&measure(&options).unwrap(), &speeds, &options).unwrap().files(), &[]);
}
