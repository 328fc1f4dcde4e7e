//! The file of `--input`, which holds pairs or bare quartics.

use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;

use crate::cli::console::{Done, open, refuse};
use crate::cli::reads::first_line;
use crate::cli::stream::{BadRows, with_warnings};
use crate::format::commands::{Checksum, RowKind, is_about};
use crate::format::{ReadOptions, Rows};
use crate::query::Query;
use crate::study::{Case, GivenCases, StudyError};

/// An open file.
pub struct Input {
    pub name: String,
    /// Its first line.
    pub header: Vec<u8>,
    /// All its bytes, from the start.
    pub source: Box<dyn Read + Send>,
    pub has_quartics: bool,
}

impl Input {
    pub fn open(path: &Path, options: &ReadOptions) -> Done<Self> {
        let (name, source) = open(path)?;
        let mut source = BufReader::new(source);
        let header = first_line(&mut source)
            .or_else(|error| refuse(format!("{name}: cannot be read: {error}")))?;
        let start = || Cursor::new(header.clone());
        // A pipe cannot be read a second time, so there the first line has to tell.
        let copy = if path.is_file() { open(path)?.1 } else { Box::new(start()) };
        let has_quartics = is_about(RowKind::Quartic, copy, options);
        Ok(Self { name, source: Box::new(start().chain(source)), header, has_quartics })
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
