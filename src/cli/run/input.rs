//! The file of `--input`, which holds pairs or bare quartics.

use std::io::{self, BufReader};
use std::path::Path;

use crate::cli::console::{Done, open, open_again, refuse};
use crate::cli::reads::first_line;
use crate::cli::stream::{BadRows, with_warnings};
use crate::format::commands::{Checksum, Replay, RowKind, is_about};
use crate::format::{ReadOptions, Rows};
use crate::query::Query;
use crate::study::{Case, GivenCases, StudyError};

/// An open file.
pub struct Input {
    pub name: String,
    /// Its first line.
    pub header: Vec<u8>,
    pub source: Replay,
    pub has_quartics: bool,
}

impl Input {
    pub fn open(path: &Path, options: &ReadOptions) -> Done<Self> {
        let (name, source) = open_again(path)?;
        let header = first_line(&mut BufReader::new(source.clone()))
            .or_else(|error| refuse(format!("{name}: cannot be read: {error}")))?;
        let has_quartics = is_about(RowKind::Quartic, &source, options);
        Ok(Self { name, source, header, has_quartics })
    }
}

/// A file's rows as the cases of a study.
pub fn cases<'a, Q: Query>(rows: Rows<Q::Input>, bad_rows: &'a mut BadRows) -> GivenCases<'a, Q> {
    Box::new(bad_rows.filter(with_warnings(rows)).zip(0..).map(|(row, index)| {
        let row = row.map_err(|error| StudyError::Input(error.into()))?;
        Ok(Case { family: row.family.into(), index, id: Some(row.id), input: row.value })
    }))
}

pub fn checksum(path: &Path) -> Done<String> {
    if !path.is_file() {
        return refuse(format!(
            "--shard needs --input to be a file that every shard can read, and {} is not one",
            path.display()
        ));
    }
    let (name, mut source) = open(path)?;
    let mut checksum = Checksum::default();
    io::copy(&mut source, &mut checksum)
        .or_else(|error| refuse(format!("{name}: cannot be read: {error}")))?;
    Ok(checksum.to_string())
}
