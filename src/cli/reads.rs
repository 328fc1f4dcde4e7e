//! The files that a command reads, which none of its outputs may replace.

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::Path;

/// A file or a pipe, whatever its name. A terminal and /dev/null have no identity, since nothing
/// is lost in them.
#[derive(Clone, Copy, PartialEq)]
pub struct Identity {
    device: u64,
    inode: u64,
    is_plain_file: bool,
}

impl Identity {
    fn of(found: io::Result<Metadata>) -> Option<Self> {
        let found = found.ok().filter(|found| !found.file_type().is_char_device())?;
        Some(Self { device: found.dev(), inode: found.ino(), is_plain_file: found.is_file() })
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::of(path.metadata())
    }

    pub fn of_stream(stream: impl AsFd) -> Option<Self> {
        Self::of(stream.as_fd().try_clone_to_owned().and_then(|own| File::from(own).metadata()))
    }
}

/// Each file, and what it is to the user.
#[derive(Default)]
pub struct Reads(Vec<(Identity, &'static str)>);

impl Reads {
    /// Adds the input at `path`, where `-` is stdin.
    pub fn input(mut self, path: Option<&Path>) -> Self {
        let identity = match path {
            Some(path) if path == Path::new("-") => Identity::of_stream(io::stdin()),
            path => path.and_then(Identity::of_path),
        };
        self.0.extend(identity.map(|identity| (identity, "the input")));
        self
    }

    /// Adds the files that a program's command names: as a word, or within one such as
    /// `--data=FILE` or the script of `sh -c`.
    pub fn programs(mut self, words: &[&String]) -> Self {
        let pieces = words.iter().flat_map(|word| word.split([' ', '=']).chain([word.as_str()]));
        let files = pieces.filter_map(|piece| Identity::of_path(Path::new(piece)));
        self.0.extend(files.map(|identity| (identity, "a file of your program")));
        self
    }

    /// What the file is to the user, if it is read.
    pub fn role_of(&self, file: Option<Identity>) -> Option<&'static str> {
        let file = file.filter(|file| file.is_plain_file)?;
        self.0.iter().find(|(read, _)| *read == file).map(|&(_, role)| role)
    }
}
