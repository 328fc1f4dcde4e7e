//! The findings of `exp-comparison`, read from the tables of a quick run.

use std::fs;
use std::path::Path;

use crate::support::{Report, number, verdicts, worst_gap_of};

fn committed(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../reports").join(path)).unwrap()
}

#[test]
fn the_comparison_tells_broken_methods_from_rounding() {
    let report = Report::quick(env!("CARGO_BIN_EXE_exp-comparison"), &[]);
    assert!(
        worst_gap_of(&report, "radius-sum") > 0.5 && worst_gap_of(&report, "ferrari-classic") > 0.1
    );
    assert!(worst_gap_of(&report, "ferrari") < 1e-14 && worst_gap_of(&report, "companion") < 1e-14);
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
    assert!(worst_gap_of(&report, "ferrari-classic") > 0.5);
    assert!(worst_gap_of(&report, "ferrari") < 1e-9 && worst_gap_of(&report, "companion") < 1e-9);
}
