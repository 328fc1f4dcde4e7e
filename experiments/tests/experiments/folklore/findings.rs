//! Each experiment's findings, read from the tables of a quick run.

use crate::support::{Report, Row, number, verdicts};

/// The one row of `file` that has these values, as a function from a column to its number.
fn row(report: &Report, file: &str, key: &[(&str, &str)]) -> impl Fn(&str) -> f64 + use<> {
    let mut rows: Vec<Row> = report.rows(file);
    rows.retain(|row| key.iter().all(|&(column, value)| row[column] == value));
    assert_eq!(rows.len(), 1, "{key:?} in {file}");
    move |column| number(&rows[0], column)
}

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

#[test]
fn around_a_contact_only_certified_is_always_right() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-tangency"), &[]);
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
        row(&report, "points.csv", &[("solver", solver), ("side", "outside"), ("overlap", overlap)])(
            "median_point_error",
        )
    };
    // A point's error goes as one over the square root of the overlap.
    assert!((300.0..3000.0).contains(&(error("ferrari", "1e-12") / error("ferrari", "1e-6"))));
    assert!(error("ferrari-classic", "1e-6") > 10.0 * error("ferrari", "1e-6"));
}

#[test]
fn the_classic_recipe_misses_by_many_pixels() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-pixels"), &[]);
    let of = |solver, cause| row(&report, "pixels.csv", &[("solver", solver), ("cause", cause)]);
    for cause in ["shared x", "shared y", "narrow"] {
        let classic = of("ferrari-classic", cause);
        let careful = of("ferrari", cause);
        assert!(
            classic("missed_by_a_pixel") > 0.0
                && classic("max_depth") > 10.0
                && classic("flickering") > 0.0
        );
        assert!(classic("missed") > of("ferrari-classic", "none of these")("missed"));
        assert_eq!(["missed", "failed", "flickering"].map(careful), [0.0; 3]);
    }
    assert_eq!(verdicts(&report), ["false"]);
}

#[test]
fn long_arithmetic_mends_ferrari_but_not_the_recipe() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-precision"), &[]);
    let of = |solver| row(&report, "precision.csv", &[("solver", solver), ("family", "all")]);
    let lost = |solver| of(solver)("missed_points");
    let plain = lost("ferrari-classic in f64");
    let control = lost("ferrari-classic in mpfr-53");
    assert!((plain - control).abs() <= 0.1 * plain, "{plain} against {control}");
    assert!(lost("ferrari-classic in f32") > plain && plain > lost("ferrari-classic in mpfr-1024"));
    assert!(of("ferrari-classic in mpfr-1024")("faults") > 0.0);
    assert_eq!(
        ["missed", "false", "missed_points", "false_points"].map(of("ferrari in mpfr-1024")),
        [0.0; 4]
    );
    assert!(lost("ferrari-classic: roots") > lost("ferrari-classic: coefficients"));
    assert!(lost("ferrari-classic: coefficients") > lost("ferrari-classic: back-substitution"));
    assert!(lost("better y, untested") >= plain);
    assert!(row(&report, "sizes.csv", &[("from_exponent", "0")])("losing_points") > 0.0);
    assert_eq!(verdicts(&report)[1..], ["in part", "false"]);
}

#[test]
fn no_epsilon_mends_the_recipe() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-tolerance"), &[]);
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
    assert_eq!(verdicts(&report), ["false"]);
}

#[test]
fn the_use_of_the_formula_matters_more_than_the_formula() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-repair"), &[]);
    let faults = |changes: &str| {
        row(&report, "repair.csv", &[("changes", changes), ("family", "all")])("faults")
    };
    assert!(faults("root finder") > faults("none") / 2.0);
    assert!(faults("frame + parameter + pole + acceptance") < faults("none") / 20.0);
    assert_eq!(faults("frame + parameter + pole + root finder + acceptance"), 0.0);
    let verdicts = verdicts(&report);
    assert!(verdicts[0].contains("how it is used"));
    assert_eq!(faults(&verdicts[1]), 0.0);
}

#[test]
fn the_recipe_depends_on_the_frame_and_the_careful_methods_do_not() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-conditioning"), &[]);
    let mut careful = report.rows("conditioning.csv");
    careful.retain(|row| ["ferrari", "companion", "certified"].contains(&row["solver"].as_str()));
    assert!(!careful.is_empty() && careful.iter().all(|row| number(row, "faults") == 0.0));
    for (sweep, extreme) in
        [("offset", "14"), ("scale", "300"), ("scale", "-300"), ("size ratio", "14")]
    {
        let faults = |exponent| {
            let key = [
                ("sweep", sweep),
                ("exponent", exponent),
                ("solver", "ferrari-classic"),
                ("orientation", "aligned"),
            ];
            row(&report, "conditioning.csv", &key)("faults")
        };
        assert!(faults(extreme) > faults("0"), "{sweep}");
    }
    for rewriting in ["scaled by 2^-20", "swapped"] {
        let changed = |solver| {
            row(&report, "rewritings.csv", &[("solver", solver), ("rewriting", rewriting)])(
                "changed",
            )
        };
        assert!(changed("ferrari-classic") > 0.0 && changed("certified") == 0.0);
    }
}

#[test]
fn the_quartic_solvers_score_as_in_an_independent_trial() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-quartics"), &[]);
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
        row(&report, "condition.csv", &[("solver", "companion"), ("condition_exponent", decade)])(
            "median_error",
        )
    };
    assert!(error("0") < 1e-14 && error("6") > 1e4 * error("0"));
    assert_eq!(report.rows("timing.csv").len(), 6);
}
