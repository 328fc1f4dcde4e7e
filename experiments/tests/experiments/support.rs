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
