//! The comparison, the certified functions' agreement and speed, the libraries and the index.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{self, Report, number, verdicts};

fn committed(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../reports").join(path)).unwrap()
}

fn worst_gap(report: &Report, solver: &str) -> f64 {
    support::worst_gap(report.rows("summary.csv").iter().filter(|row| row["solver"] == solver))
}

#[test]
fn the_comparison_tells_broken_methods_from_rounding() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-comparison"), &[]);
    assert!(worst_gap(&report, "radius-sum") > 0.5 && worst_gap(&report, "ferrari-classic") > 0.1);
    assert!(worst_gap(&report, "ferrari") < 1e-14 && worst_gap(&report, "companion") < 1e-14);
    assert_eq!(verdicts(&report), ["false", "false", "holds", "holds"]);
}

#[test]
#[ignore = "a full run; CI asks for it"]
fn the_committed_comparison_is_what_the_code_computes() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-comparison"), &["--pairs", "10000"]);
    for name in ["summary.csv", "by_gap.csv", "failures.csv", "README.md"] {
        assert!(
            report.text(name) == committed(&format!("comparison/{name}")),
            "{name} is out of date; run `make all-reports`"
        );
    }
    for row in report
        .rows("summary.csv")
        .iter()
        .filter(|row| ["ferrari", "companion"].contains(&row["solver"].as_str()))
    {
        assert_eq!(
            number(row, "colliding_answered") + number(row, "separate_answered"),
            number(row, "pairs")
        );
    }
    assert!(worst_gap(&report, "ferrari-classic") > 0.5);
    assert!(worst_gap(&report, "ferrari") < 1e-9 && worst_gap(&report, "companion") < 1e-9);
}

#[test]
fn the_certified_functions_agree_with_the_reference() {
    let rows = Report::quick(env!("CARGO_BIN_EXE_exp-agreement"), &[]).rows("agreement.csv");
    assert_eq!(rows.iter().map(|row| number(row, "pairs")).sum::<f64>(), 15.0 * 4000.0 + 40.0);
    for row in rows {
        assert_eq!(
            ["collide_wrong", "collide_many_wrong", "relation_wrong"]
                .map(|column| number(&row, column)),
            [0.0; 3],
            "{row:?}"
        );
    }
}

#[test]
fn the_speed_report_times_everything_and_every_stage_is_used() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-speed"), &[]);
    let times = report.rows("timings.csv");
    assert_eq!(
        times
            .iter()
            .filter(|row| row["solver"] == "collide_many" && number(row, "median_ns") > 0.0)
            .count(),
        14
    );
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
}

#[test]
#[ignore = "needs shapely and scipy in $PYTHON; CI asks for it"]
fn both_libraries_are_wrong_beyond_rounding() {
    let python = std::env::var("PYTHON").unwrap_or("python3".to_owned());
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-libraries"), &["--python", &python]);
    assert!((1e-4..2e-3).contains(&worst_gap(&report, "shapely")));
    assert!((1e-14..1e-6).contains(&worst_gap(&report, "scipy")));
}

#[test]
fn the_index_holds_each_report_and_needs_no_other_file() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-comparison"), &["--pairs", "20"]);
    let root = tempfile::tempdir().unwrap();
    fs::rename(report.path(), root.path().join("comparison")).unwrap();
    assert!(
        Command::new(env!("CARGO_BIN_EXE_exp-index"))
            .arg("--out")
            .arg(root.path())
            .status()
            .unwrap()
            .success()
    );
    let [markdown, html] =
        ["README.md", "index.html"].map(|name| fs::read_to_string(root.path().join(name)).unwrap());
    assert_eq!(markdown.matches("[comparison](comparison/README.md)").count(), 4);
    assert!(
        html.contains("<section id=\"comparison\">")
            && html.contains("href=\"#comparison\"")
            && html.contains("ellipse-lab explain")
    );
    assert_eq!(html.matches("<img ").count(), html.matches("<img src=\"data:image/").count());
}

#[test]
fn the_committed_reports_stay_under_ten_megabytes() {
    fn size(path: &Path) -> u64 {
        path.read_dir().map_or_else(
            |_| path.metadata().unwrap().len(),
            |entries| entries.map(|entry| size(&entry.unwrap().path())).sum(),
        )
    }
    assert!(size(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../reports")) < 10_000_000);
}
