//! The files that a command reads, which none of its outputs may replace.

use std::fs::{File, Metadata};
use std::io::{self, BufRead, BufReader, Read};
use std::os::fd::AsFd;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};

use crate::format::commands::folder_of;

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

const INPUT: &str = "the input";

/// No table's header is longer.
const LONGEST_HEADER: u64 = 4096;

/// The first line of `source`, with its line ending.
pub fn first_line(source: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    source.take(LONGEST_HEADER).read_until(b'\n', &mut line)?;
    Ok(line)
}

#[derive(Default)]
pub struct Reads {
    /// Each file, and what it is to the user.
    files: Vec<(Identity, &'static str)>,
    /// The first line of an input that is a pipe, which is all that shows where it may be from.
    piped_header: Option<Vec<u8>>,
}

impl Reads {
    /// Adds the input at `path`, where `-` is stdin.
    pub fn input(mut self, path: Option<&Path>) -> Self {
        let identity = match path {
            Some(path) if path == Path::new("-") => Identity::of_stream(io::stdin()),
            path => path.and_then(Identity::of_path),
        };
        self.files.extend(identity.map(|identity| (identity, INPUT)));
        self
    }

    /// Adds the first line of the input, which counts only if that is no file.
    pub fn input_header(self, header: Vec<u8>) -> Self {
        let is_file = |&(file, role): &(Identity, &str)| file.is_plain_file && role == INPUT;
        let piped_header = (!self.files.iter().any(is_file)).then_some(header);
        Self { piped_header, ..self }
    }

    /// Adds the files that a program's command names: as a word, or within one such as
    /// `--data=FILE` or the script of `sh -c`. A name may be of a program on the search path.
    pub fn programs(mut self, words: &[&String]) -> Self {
        let pieces = words.iter().flat_map(|word| word.split([' ', '=']).chain([word.as_str()]));
        let search_path = std::env::var_os("PATH").unwrap_or_default();
        let folders: Vec<PathBuf> =
            std::env::split_paths(&search_path).chain([".".into()]).collect();
        let paths = pieces.flat_map(|piece| folders.iter().map(move |folder| folder.join(piece)));
        let files = paths.filter_map(|path| Identity::of_path(&path));
        self.files.extend(files.map(|identity| (identity, "a file of your program")));
        self
    }

    /// Those of the `names` in `folder` that must be kept: the files that are read, and the tables
    /// with the same header as one of those or as a piped input. So while a fix is tested on
    /// counterexamples, none of their files is lost.
    pub fn among(&self, folder: &Path, mut names: Vec<String>) -> Vec<String> {
        let is_read = |name: &String| self.role_of(Identity::of_path(&folder.join(name))).is_some();
        let header = |name: &String| {
            let file = File::open(folder.join(name)).ok().filter(|_| name.ends_with(".csv"))?;
            first_line(&mut BufReader::new(file)).ok()
        };
        let of_files = names.iter().filter(|name| is_read(name)).filter_map(header);
        let headers: Vec<Vec<u8>> = of_files.chain(self.piped_header.clone()).collect();
        names.retain(|name| is_read(name) || header(name).is_some_and(|it| headers.contains(&it)));
        names
    }

    /// What the file is to the user, if it is read.
    pub fn role_of(&self, file: Option<Identity>) -> Option<&'static str> {
        let file = file.filter(|file| file.is_plain_file)?;
        self.files.iter().find(|(read, _)| *read == file).map(|&(_, role)| role)
    }
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_place(one: &Path, other: &Path) -> bool {
    let folder = |path| {
        folder_of(path).canonicalize().or_else(|_| std::path::absolute(folder_of(path))).ok()
    };
    let is_one_file = Identity::of_path(one).is_some_and(|it| Some(it) == Identity::of_path(other));
    is_one_file || (one.file_name() == other.file_name() && folder(one) == folder(other))
}
