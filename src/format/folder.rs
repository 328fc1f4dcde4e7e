//! A report's folder: replaced whole or not at all, with other people's files left alone.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::durable::{ASIDE_PREFIX, fill, folder_of, hold_writes, sync_folder};

/// Lists the files that were written here, a name to a line.
const MANIFEST: &str = ".ellipse-lab-files";
/// The length of the random end of a staging folder's name.
const RANDOM_LETTERS: usize = 6;
/// A report moves in within seconds. Whoever holds the lock for longer is no run that is writing,
/// and may be a `flock` that is waiting for this one.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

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
    /// The folder's lock is held by another process, or its file system has no locks.
    #[error("cannot lock {}, so nothing is written there: {}", .0.display(), why_no_lock(.1))]
    NoLock(PathBuf, TryLockError),
    /// A file's name has a folder in it.
    #[error("{0:?} is not a plain file name")]
    BadName(String),
}

fn why_no_lock(error: &TryLockError) -> String {
    match error {
        TryLockError::WouldBlock => format!(
            "another process has held its lock for {LONGEST_WAIT:?}; stop that process, or choose \
             another folder"
        ),
        TryLockError::Error(error) => format!("{error}; choose a folder on another file system"),
    }
}

/// A folder that reports may be written to.
#[derive(Debug, Clone)]
pub struct Folder {
    path: PathBuf,
    /// The files of the previous report that must stay as they are.
    spared: Vec<String>,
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
        sync_folder(folder_of(&path)).map_err(at(&path))?;
        let folder = Self { path, spared: Vec::new() };
        match folder.try_lock() {
            Ok(_) | Err(TryLockError::WouldBlock) => Ok(folder),
            Err(error) => Err(FolderError::NoLock(folder.path, error)),
        }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Keeps these files of the previous report as they are, such as the input of this run.
    #[doc(hidden)]
    pub fn sparing(self, spared: Vec<String>) -> Self {
        Self { spared, ..self }
    }

    /// The files that are kept so.
    #[doc(hidden)]
    pub fn spared(&self) -> &[String] {
        &self.spared
    }

    /// The name that a new report's file gets: its own, or if that is spared, one with a number, as
    /// in `failures-2.csv`.
    pub(crate) fn name_for(&self, name: &str) -> String {
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let numbered = (2..=self.spared.len() + 1).map(|number| format!("{stem}-{number}{ending}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        // There is one more of them than there are spared files.
        names.find(|name| !self.spared.contains(name)).unwrap_or_default()
    }

    /// The names of the previous report's files.
    pub(crate) fn own_files(&self) -> Vec<String> {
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

    /// Replaces the previous report by `files`. All are written aside first, then moved in, in
    /// order. If another run is writing here, it waits up to 30 seconds for its turn.
    pub fn replace(&self, files: &[(String, Vec<u8>)]) -> Result<(), FolderError> {
        self.lock()?.replace(files)
    }

    /// Whether [`replace`](Self::replace) would have to wait.
    #[doc(hidden)]
    pub fn is_busy(&self) -> bool {
        matches!(self.try_lock(), Err(TryLockError::WouldBlock))
    }

    /// Waits until no other run is writing here, and keeps them out.
    pub(crate) fn lock(&self) -> Result<Locked<'_>, FolderError> {
        let started = Instant::now();
        let mut attempt = self.try_lock();
        while matches!(attempt, Err(TryLockError::WouldBlock)) && started.elapsed() < LONGEST_WAIT {
            std::thread::sleep(Duration::from_millis(10));
            attempt = self.try_lock();
        }
        let handle = attempt.map_err(|error| FolderError::NoLock(self.path.clone(), error))?;
        Ok(Locked { folder: self, _handle: handle })
    }

    /// The open folder, which is locked until it is closed, and cleared of staging folders.
    fn try_lock(&self) -> Result<File, TryLockError> {
        let handle = File::open(&self.path).map_err(TryLockError::Error)?;
        handle.try_lock()?;
        self.clear_staging();
        Ok(handle)
    }

    /// Removes what killed runs had written aside. The caller holds the lock, so none is in use.
    fn clear_staging(&self) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            if is_folder && entry.file_name().to_str().is_some_and(is_staging_name) {
                // One that cannot be removed does the next report no harm.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}

fn is_staging_name(name: &str) -> bool {
    name.strip_prefix(ASIDE_PREFIX).is_some_and(|random| {
        random.len() == RANDOM_LETTERS && random.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

/// A folder in which no other run writes. The system frees it however this process ends.
pub(crate) struct Locked<'a> {
    folder: &'a Folder,
    _handle: File,
}

impl Locked<'_> {
    pub fn replace(&self, files: &[(String, Vec<u8>)]) -> Result<(), FolderError> {
        // After the lock, so that an interrupt can end the wait for that.
        let _writing = hold_writes();
        let path = self.folder.path();
        let names: Vec<String> = files.iter().map(|(name, _)| self.folder.name_for(name)).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        self.folder.check(names.iter().copied())?;
        let aside = tempfile::Builder::new()
            .prefix(ASIDE_PREFIX)
            .rand_bytes(RANDOM_LETTERS)
            .tempdir_in(path)
            .map_err(at(path))?;
        let stage = |name: &str, bytes: &[u8]| {
            let place = path.join(name);
            let created = File::create(aside.path().join(name));
            created.and_then(|mut file| fill(&mut file, bytes, &place)).map_err(at(&place))
        };
        let move_in = |names: &[&str]| {
            for name in names {
                let place = path.join(name);
                fs::rename(aside.path().join(name), &place).map_err(at(&place))?;
            }
            sync_folder(path).map_err(at(path))
        };
        let list = |names: &[&str]| {
            stage(MANIFEST, (names.join("\n") + "\n").as_bytes())?;
            move_in(&[MANIFEST])
        };
        names.iter().zip(files).try_for_each(|(name, (_, bytes))| stage(name, bytes))?;

        // Until the end the manifest names both reports' files, so that a kill here disowns none.
        let own = self.folder.own_files();
        let earlier = own.iter().map(String::as_str).filter(|name| !names.contains(name));
        let (spared, stale): (Vec<&str>, Vec<&str>) =
            earlier.partition(|&name| self.folder.spared.iter().any(|spared| spared == name));
        list(&[&names[..], &spared, &stale].concat())?;
        move_in(&names)?;
        // A stale file that is gone already, or cannot be removed, does the new report no harm.
        stale.iter().for_each(|name| drop(fs::remove_file(path.join(name))));
        list(&[names, spared].concat())
    }
}
