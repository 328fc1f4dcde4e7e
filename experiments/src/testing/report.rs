//! Reads a report's folder, and compares it with another.

use std::fs;
use std::path::{Path, PathBuf};

use ellipse_lab::format::Folder;
use tempfile::TempDir;

use super::rows::{Row, faults, number};

/// A folder that holds a report.
pub struct Report {
    path: PathBuf,
    _temporary: Option<TempDir>,
}

impl Report {
    /// The report under `reports/` of the experiment `name`. The index's name is empty.
    pub fn committed(name: &str) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../reports").join(name);
        Self { path, _temporary: None }
    }

    /// An empty folder for a report, which is deleted when this is dropped.
    pub fn temporary() -> Self {
        let folder = TempDir::new().unwrap();
        Self { path: folder.path().to_owned(), _temporary: Some(folder) }
    }

    /// The folder.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The text of one of its files.
    pub fn text(&self, file: &str) -> String {
        let path = self.path.join(file);
        fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
    }

    /// The rows of one of its tables.
    pub fn rows(&self, file: &str) -> Vec<Row> {
        let text = self.text(file);
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
    }

    /// The one row of a table that has these values in these columns.
    pub fn row(&self, file: &str, key: &[(&str, &str)]) -> Row {
        let mut rows = self.rows(file);
        rows.retain(|row| key.iter().all(|&(column, value)| row[column] == value));
        assert_eq!(rows.len(), 1, "{key:?} in {file}");
        rows.remove(0)
    }

    /// Its files by name, as [`Page::files`](ellipse_lab::report::Page::files) gives them.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let read = |file: &str| {
            let path = self.path.join(file);
            let is_left_out = self.is_never_committed(file) && !path.exists();
            (file.to_owned(), if is_left_out { Vec::new() } else { fs::read(path).unwrap() })
        };
        self.text(".ellipse-lab-files").lines().map(read).collect()
    }

    /// The comparison's times are left out so that `make report` changes nothing, and a report's
    /// own HTML page because the site has it.
    fn is_never_committed(&self, file: &str) -> bool {
        let path = self.path.join(file);
        path.ends_with("comparison/timings.csv")
            || file == "index.html" && !self.path.ends_with("reports")
    }

    /// Checks that it holds just these files, and with these bytes in all but those
    /// that `may_differ`.
    ///
    /// If the environment has `REWRITE_REPORTS`, it writes the files instead. A page can so get new
    /// words and plots, and keep the committed times and counts that it was made from.
    #[track_caller]
    pub fn assert_holds(&self, fresh: &[(String, Vec<u8>)], may_differ: &[&str]) {
        let mut own = self.files();
        if std::env::var_os("REWRITE_REPORTS").is_some() {
            let kept = |(name, bytes): &(String, Vec<u8>)| {
                let old =
                    own.iter().find(|it| it.0 == *name && may_differ.contains(&name.as_str()));
                (name.clone(), old.map_or(bytes, |old| &old.1).clone())
            };
            let files: Vec<_> = fresh.iter().map(kept).collect();
            Folder::open(&self.path).unwrap().replace(&files).unwrap();
            own = self.files();
        }
        let names = |files: &[(String, Vec<u8>)]| -> Vec<String> {
            files.iter().map(|(name, _)| name.clone()).collect()
        };
        let advice = format!("{} is out of date; write it again", self.path.display());
        assert_eq!(names(&own), names(fresh), "{advice}");
        for ((name, own), (_, fresh)) in own.iter().zip(fresh) {
            let holds = own == fresh
                || may_differ.contains(&name.as_str())
                || self.is_never_committed(name);
            assert!(holds, "{name} in {advice}\n{}", first_difference(own, fresh));
        }
    }
}

/// The verdict on each claim, in order.
pub fn verdicts(report: &Report) -> Vec<String> {
    report.rows("claims.csv").into_iter().map(|row| row["verdict"].clone()).collect()
}

/// The one row of `file` that has these values, as a function from a column to its number.
pub fn row(report: &Report, file: &str, key: &[(&str, &str)]) -> impl Fn(&str) -> f64 + use<> {
    let row = report.row(file, key);
    move |column| number(&row, column)
}

/// Checks that `certified` has no fault in any of these tables.
pub fn assert_certified_is_right(report: &Report, tables: &[&str]) {
    tables
        .iter()
        .for_each(|table| assert_eq!(faults(&report.rows(table), "certified", ""), 0.0, "{table}"));
}

/// The first line in which a committed file and a fresh one differ.
fn first_difference(committed: &[u8], fresh: &[u8]) -> String {
    let [committed, fresh] = [committed, fresh].map(String::from_utf8_lossy);
    match committed.lines().zip(fresh.lines()).find(|(committed, fresh)| committed != fresh) {
        Some((committed, fresh)) => format!("committed: {committed}\nfresh:     {fresh}"),
        None => "one file ends before the other, or their lines end differently".to_owned(),
    }
}
