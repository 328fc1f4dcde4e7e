//! The file of `--cases`, which is written whole or not at all.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::conclude::is_report_file;
use super::console::{Done, refuse};
use super::output::OutputFile;
use super::reads::Reads;
use crate::format::Folder;
use crate::format::commands::{CaseWriter, folder_of};
use crate::study::{CaseEntry, Kind};

const FLAG: &str = "--cases";

/// The rows so far, in a file with no name, of which nothing is left if the run is cut short.
pub struct CaseFile {
    file: OutputFile,
    rows: File,
    /// After an error the run goes on, so that its report is not lost too.
    writer: Mutex<io::Result<CaseWriter<File>>>,
}

impl CaseFile {
    /// Refuses now what would go wrong at the end.
    pub fn open(
        path: &Path,
        reads: &Reads,
        out: &Folder,
        kind: &Kind,
        has_quartics: bool,
    ) -> Done<Self> {
        let refused = |why: &str| refuse(format!("{FLAG}: {} {why}", path.display()));
        if path.is_dir() {
            return refused("is a folder; give a file name such as cases.csv");
        }
        let file = OutputFile::new(FLAG, path, reads)?;
        if is_report_file(path, out.path()) {
            return refused("is one of the report's own files; choose another name");
        }
        let folder = if file.is_stream() { out.path() } else { folder_of(path) };
        let start = || {
            let rows = tempfile::tempfile_in(folder)?;
            let writer = CaseWriter::new(rows.try_clone()?, kind, has_quartics)?;
            Ok((rows, writer))
        };
        let (rows, writer) = start().map_err(|error| file.cannot_write(&error))?;
        Ok(Self { file, rows, writer: Mutex::new(Ok(writer)) })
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
        flushed.map_err(|error| self.file.cannot_write(&error))?;
        self.file.write_and_say(self.rows)
    }
}
