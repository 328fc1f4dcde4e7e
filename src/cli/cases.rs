//! The file of `--cases`, which is written whole or not at all.

use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::conclude::REPORT_FILES;
use super::console::{Done, cannot_write, copy_to_file, folder_of, refuse, say};
use crate::format::{CaseWriter, Folder};
use crate::study::CaseEntry;

const FLAG: &str = "--cases";

/// The rows so far, in a file with no name, of which nothing is left if the run is cut short.
pub struct CaseFile {
    path: PathBuf,
    rows: File,
    /// After an error the run goes on, so that its report is not lost too.
    writer: Mutex<io::Result<CaseWriter<File>>>,
}

impl CaseFile {
    /// Refuses now what would go wrong at the end.
    pub fn open(path: &Path, input: Option<&Path>, out: &Folder, has_quartics: bool) -> Done<Self> {
        let refused = |why: &str| refuse(format!("{FLAG}: {} {why}", path.display()));
        let is_same = |one: &Path, other: &Path| {
            one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
        };
        if path == Path::new("-") || path.is_dir() {
            return refused("is no file; give a name such as cases.csv");
        }
        if input.is_some_and(|input| is_same(input, path)) {
            return refused("is the input, which it would replace; choose another name");
        }
        let is_named_as_reports = REPORT_FILES.iter().any(|name| path.ends_with(name));
        if is_named_as_reports && is_same(folder_of(path), out.path()) {
            return refused("is one of the report's own files; choose another name");
        }
        let is_device = path.exists() && !path.is_file();
        let start = || {
            let rows = tempfile::tempfile_in(if is_device { out.path() } else { folder_of(path) })?;
            let writer = CaseWriter::new(rows.try_clone()?, has_quartics)?;
            Ok(Self { path: path.to_owned(), rows, writer: Mutex::new(Ok(writer)) })
        };
        start().map_err(|error| cannot_write(FLAG, path, &error))
    }

    pub fn add(&self, case: &CaseEntry) {
        let mut writer = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(Err(error)) = writer.as_mut().map(|writer| writer.write(case)) {
            *writer = Err(error);
        }
    }

    pub fn save(mut self) -> Done {
        let writer = self.writer.into_inner().unwrap_or_else(PoisonError::into_inner);
        let flushed =
            writer.and_then(|mut writer| writer.flush()).and_then(|()| self.rows.rewind());
        flushed.map_err(|error| cannot_write(FLAG, &self.path, &error))?;
        copy_to_file(FLAG, &self.path, self.rows)?;
        say(format!("wrote {}", self.path.display()));
        Ok(())
    }
}
