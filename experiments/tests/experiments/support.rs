//! Runs an experiment and reads its report.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// A row of a CSV table, by column.
pub type Row = HashMap<String, String>;

/// The report of one quick run.
pub struct Report(TempDir);

impl Report {
    /// Runs `program --quick` with `flags`, and checks that the page is whole.
    pub fn quick(program: &str, flags: &[&str]) -> Self {
        let report = Self(TempDir::new().unwrap());
        let output = Command::new(program)
            .arg("--quick")
            .args(flags)
            .arg("--out")
            .arg(report.path())
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let page = report.text("README.md");
        for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            assert!(
                link.contains(['/', '#']) || report.path().join(link).is_file(),
                "{link} is missing"
            );
        }
        assert!(page.contains("## Reproduce") && !report.rows("claims.csv").is_empty());
        report
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub fn rows(&self, name: &str) -> Vec<Row> {
        csv::Reader::from_path(self.path().join(name))
            .unwrap()
            .deserialize()
            .map(Result::unwrap)
            .collect()
    }
}

/// The number in a row's column.
pub fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap_or_else(|_| panic!("{column} is not a number in {row:?}"))
}

/// The verdict on each claim, in order.
pub fn verdicts(report: &Report) -> Vec<String> {
    report.rows("claims.csv").into_iter().map(|row| row["verdict"].clone()).collect()
}

/// The largest `worst_gap` among `rows`, or 0.
pub fn worst_gap<'a>(rows: impl IntoIterator<Item = &'a Row>) -> f64 {
    rows.into_iter()
        .filter(|row| !row["worst_gap"].is_empty())
        .map(|row| number(row, "worst_gap"))
        .fold(0.0, f64::max)
}

/// The one row of `file` that has these values, as a function from a column to its number.
pub fn row(report: &Report, file: &str, key: &[(&str, &str)]) -> impl Fn(&str) -> f64 + use<> {
    let mut rows: Vec<Row> = report.rows(file);
    rows.retain(|row| key.iter().all(|&(column, value)| row[column] == value));
    assert_eq!(rows.len(), 1, "{key:?} in {file}");
    move |column| number(&rows[0], column)
}

/// The rows of one solver in the families whose names start with `family`.
pub fn rows_of<'a>(rows: &'a [Row], solver: &str, family: &str) -> Vec<&'a Row> {
    let found: Vec<_> = rows
        .iter()
        .filter(|row| row["solver"] == solver && row["family"].starts_with(family))
        .collect();
    assert!(!found.is_empty(), "no row for {solver} on {family}");
    found
}

pub fn total(rows: &[Row], solver: &str, family: &str, column: &str) -> f64 {
    rows_of(rows, solver, family)
        .into_iter()
        .filter(|row| !row[column].is_empty())
        .map(|row| number(row, column))
        .sum()
}

pub fn share_missed(rows: &[Row], solver: &str, family: &str) -> f64 {
    total(rows, solver, family, "missed") / total(rows, solver, family, "colliding_answered")
}

pub fn faults(rows: &[Row], solver: &str, family: &str) -> f64 {
    ["missed", "false", "failed", "unsupported", "wrong_relation"]
        .map(|column| total(rows, solver, family, column))
        .iter()
        .sum()
}

pub fn assert_certified_is_right(report: &Report, tables: &[&str]) {
    tables
        .iter()
        .for_each(|table| assert_eq!(faults(&report.rows(table), "certified", ""), 0.0, "{table}"));
}

/// What `program` says when it refuses `flags` as bad usage.
pub fn refusal(program: &str, flags: &[&str]) -> String {
    let folder = TempDir::new().unwrap();
    let output =
        Command::new(program).args(flags).arg("--out").arg(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8(output.stderr).unwrap()
}

/// The largest `worst_gap` of a solver in summary.csv, or 0.
pub fn worst_gap_of(report: &Report, solver: &str) -> f64 {
    worst_gap(report.rows("summary.csv").iter().filter(|row| row["solver"] == solver))
}
