//! The file of `--cases`, which is written whole or not at all.

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::conclude::REPORT_FILES;
use super::console::{Done, refuse, say};
use super::output::OutputFile;
use crate::format::{CaseWriter, Folder, folder_of, is_device};
use crate::study::CaseEntry;

const FLAG: &str = "--cases";

/// The rows so far, in a file with no name, of which nothing is left if the run is cut short.
pub struct CaseFile<'a> {
    file: OutputFile<'a>,
    rows: File,
    /// After an error the run goes on, so that its report is not lost too.
    writer: Mutex<io::Result<CaseWriter<File>>>,
}

impl<'a> CaseFile<'a> {
    /// Refuses now what would go wrong at the end.
    pub fn open(
        path: &'a Path,
        input: Option<&Path>,
        commands: &[&String],
        out: &Folder,
        has_quartics: bool,
    ) -> Done<Self> {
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
        if path.is_file() && commands.iter().any(|word| is_same(Path::new(word), path)) {
            return refused(
                "is a file of your program, which it would replace; choose another name",
            );
        }
        let is_named_as_reports = REPORT_FILES.iter().any(|name| path.ends_with(name));
        if is_named_as_reports && is_same(folder_of(path), out.path()) {
            return refused("is one of the report's own files; choose another name");
        }
        let file = OutputFile::new(FLAG, path)?;
        let folder = if is_device(path) { out.path() } else { folder_of(path) };
        let start = || {
            let rows = tempfile::tempfile_in(folder)?;
            let writer = CaseWriter::new(rows.try_clone()?, has_quartics)?;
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
        self.file.write(self.rows)?;
        say(format!("wrote {}", self.file.path().display()));
        Ok(())
    }
}
