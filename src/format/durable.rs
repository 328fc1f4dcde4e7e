//! Files that are whole or not there, even after a power cut.
//!
//! A file is written aside and synced before it takes its name, and its folder is synced after.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::NamedTempFile;

/// How the name of a file or folder that is written aside begins.
pub(super) const ASIDE_PREFIX: &str = ".ellipse-lab-";

static WRITING: Mutex<()> = Mutex::new(());

/// Waits for whatever is being written, and holds back the next write.
/// A signal handler does this before it exits.
pub fn hold_writes() -> MutexGuard<'static, ()> {
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Replaces the file at `path` by all that `source` gives. It keeps its permissions.
/// A link's target is replaced, not the link.
pub fn write_whole(path: &Path, source: impl Read) -> io::Result<()> {
    let path = followed(path);
    let _writing = hold_writes();
    let mut aside = file_beside(&path)?;
    fill(aside.as_file_mut(), source, &path)?;
    aside.persist(&path)?;
    sync_folder(folder_of(&path))
}

/// Fails now where [`write_whole`] would fail for want of a folder or of the right to write in it.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let path = followed(path);
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    tempfile::tempfile_in(folder_of(&path)).map(drop)
}

/// The folder that holds `path`.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn followed(path: &Path) -> PathBuf {
    // A link to a file that is not there yet has no canonical path.
    let dangling = || fs::read_link(path).ok().filter(|_| !path.exists());
    let target = path.canonicalize().ok().or_else(|| Some(folder_of(path).join(dangling()?)));
    target.unwrap_or_else(|| path.to_owned())
}

/// A temporary file with the permissions of any new one. tempfile's own are private.
fn file_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(ASIDE_PREFIX).make_in(folder_of(path), |name| File::create_new(name))
}

/// Writes and syncs a `file` that is to take the place of `replaced`, if there is such a file.
pub(super) fn fill(file: &mut File, mut source: impl Read, replaced: &Path) -> io::Result<()> {
    if let Ok(earlier) = fs::metadata(replaced)
        && earlier.is_file()
    {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(earlier.permissions());
    }
    io::copy(&mut source, file)?;
    file.sync_all()
}

/// Makes the names in a folder last, where the system has a way to.
pub(super) fn sync_folder(path: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(path).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        synced => synced,
    }
}
