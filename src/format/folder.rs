//! A report's folder: replaced whole or not at all, with other people's files left alone.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Lists the files that were written here, a name to a line.
const MANIFEST: &str = ".ellipse-lab-files";

static WRITING: Mutex<()> = Mutex::new(());

/// Why a report cannot be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FolderError {
    /// The system refused.
    #[error("cannot write to {}: {source}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// A file of the report's is there already, and no report wrote it.
    #[error("{} was not written by ellipse-lab and would be replaced; move it, or choose another \
             folder", .0.display())]
    Foreign(PathBuf),
    /// A file's name has a folder in it.
    #[error("{0:?} is not a plain file name")]
    BadName(String),
}

/// A folder that reports may be written to.
#[derive(Debug, Clone)]
pub struct Folder {
    path: PathBuf,
}

fn at(path: &Path) -> impl Fn(io::Error) -> FolderError {
    move |source| FolderError::Io { path: path.to_owned(), source }
}

fn is_plain(name: &str) -> bool {
    Path::new(name).file_name().is_some_and(|last| last == name)
}

impl Folder {
    /// Makes the folder if need be and proves it writable, so that a long run does
    /// not find out at its end.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self, FolderError> {
        let path = path.into();
        fs::create_dir_all(&path).and_then(|()| tempfile::tempfile_in(&path)).map_err(at(&path))?;
        Ok(Self { path })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn own_files(&self) -> Vec<String> {
        let manifest = fs::read_to_string(self.path.join(MANIFEST)).unwrap_or_default();
        manifest.lines().filter(|name| is_plain(name)).map(str::to_owned).collect()
    }

    /// Fails if writing any of `names` would replace something that no report wrote.
    pub fn check<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Result<(), FolderError> {
        let own = self.own_files();
        names.into_iter().try_for_each(|name| match fs::symlink_metadata(self.path.join(name)) {
            _ if !is_plain(name) => Err(FolderError::BadName(name.to_owned())),
            Ok(found) if found.is_dir() || !own.iter().any(|own| own == name) => {
                Err(FolderError::Foreign(self.path.join(name)))
            }
            _ => Ok(()),
        })
    }

    /// Replaces the previous report by `files`.
    /// All are written aside first, then moved in, in order.
    pub fn replace(&self, files: &[(String, Vec<u8>)]) -> Result<(), FolderError> {
        let _writing = Self::hold_writes();
        let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
        self.check(names.iter().copied())?;
        let aside = tempfile::Builder::new()
            .prefix(".ellipse-lab-")
            .tempdir_in(&self.path)
            .map_err(at(&self.path))?;
        let stage = |name: &str, bytes: &[u8]| {
            let written = fs::File::create(aside.path().join(name))
                .and_then(|mut file| file.write_all(bytes));
            written.map_err(at(&self.path.join(name)))
        };
        let move_in = |name: &str| {
            fs::rename(aside.path().join(name), self.path.join(name))
                .map_err(at(&self.path.join(name)))
        };
        let list = |names: &[&str]| {
            stage(MANIFEST, (names.join("\n") + "\n").as_bytes()).and_then(|()| move_in(MANIFEST))
        };
        files.iter().try_for_each(|(name, bytes)| stage(name, bytes))?;

        // Until the end the manifest names both reports' files, so that a kill here disowns none.
        let own = self.own_files();
        let stale: Vec<&str> =
            own.iter().map(String::as_str).filter(|name| !names.contains(name)).collect();
        list(&[&names[..], &stale].concat())?;
        names.iter().try_for_each(|name| move_in(name))?;
        // A stale file that is gone already, or cannot be removed, does the new report no harm.
        stale.iter().for_each(|name| drop(fs::remove_file(self.path.join(name))));
        list(&names)
    }

    /// Waits for any report that is being written, and holds back the next:
    /// for a signal handler about to exit.
    pub(crate) fn hold_writes() -> MutexGuard<'static, ()> {
        WRITING.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
