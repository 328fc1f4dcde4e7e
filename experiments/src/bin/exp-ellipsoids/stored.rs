//! Reads the tables of an earlier run, for `--keep`.

use std::path::PathBuf;

use ellipse_lab_experiments::{Failure, Options};
use serde::de::DeserializeOwned;

/// The folder of a report that was written with the same seed and sizes.
pub struct Stored(PathBuf);

impl Stored {
    /// The page ends with one command, which must hold for the kept parts too.
    pub fn open(options: &Options) -> Result<Self, Failure> {
        let path = options.folder().join("README.md");
        let page = std::fs::read_to_string(&path)
            .map_err(|error| format!("--keep: cannot read {}: {error}", path.display()))?;
        let command = options.command();
        if !page.lines().any(|line| line.split(" --only ").next() == Some(&command)) {
            return Err(format!("--keep: {} was not written by `{command}`", path.display()).into());
        }
        Ok(Self(options.folder()))
    }

    pub fn rows<Row: DeserializeOwned>(&self, file: &str) -> Result<Vec<Row>, Failure> {
        let path = self.0.join(file);
        let rows = csv::Reader::from_path(&path).and_then(|it| it.into_deserialize().collect());
        Ok(rows.map_err(|error| format!("--keep: cannot read {}: {error}", path.display()))?)
    }
}
