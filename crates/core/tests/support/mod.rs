//! Reads the files of known answers.

use std::collections::BTreeMap;

/// One line of a file, by the names of its columns.
pub type Row = BTreeMap<&'static str, &'static str>;

/// Reads a file that must have `count` rows. No column that is used here is quoted.
pub fn rows(file: &'static str, count: usize) -> Vec<Row> {
    let mut lines = file.lines();
    let header = lines.next().unwrap();
    let rows: Vec<Row> =
        lines.map(|line| header.split(',').zip(line.split(',')).collect()).collect();
    assert_eq!(rows.len(), count);
    rows
}

pub fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}
