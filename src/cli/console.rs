//! Messages, and the ways in which a command ends.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::reads::{Identity, Reads};
use crate::format::commands::Replay;
use crate::format::{FolderError, InputError, MergeError, ShardError};
use crate::reference::ReferenceError;
use crate::report::ReportError;
use crate::scene::SceneError;
use crate::study::StudyError;

/// Why a command ends early, or badly.
#[derive(Debug)]
pub enum Stop {
    /// Bad usage or input: exit 2.
    Refused(String),
    /// A fault was found: exit 1. The text is empty if it has been said already.
    Fault(String),
    /// The reader of stdout has gone: exit 0, quietly.
    PipeClosed,
}

pub type Done<T = ()> = Result<T, Stop>;

pub fn refuse<T>(message: impl Display) -> Done<T> {
    Err(Stop::Refused(message.to_string()))
}

/// An error in writing to stdout. Errors of other files are given their names where they arise.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::PipeClosed
        } else {
            Self::Refused(format!("cannot write the output: {error}"))
        }
    }
}

impl From<StudyError> for Stop {
    fn from(error: StudyError) -> Self {
        if matches!(error, StudyError::GivenUp { .. }) {
            Self::Fault(error.to_string())
        } else {
            Self::Refused(error.to_string())
        }
    }
}

/// Errors that are bad usage or input, and the words that their messages start with.
macro_rules! refusals {
    ($prefix:literal: $($error:ty),*) => {$(
        impl From<$error> for Stop {
            fn from(error: $error) -> Self {
                Self::Refused(format!("{}{error}", $prefix))
            }
        }
    )*};
}
refusals!("": InputError, MergeError, ReferenceError, ReportError, SceneError);
refusals!("--out: ": FolderError, ShardError);

/// Text with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

/// A line on stderr. If nobody is reading, that is no reason to stop.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

pub fn warn(message: impl Display) {
    say(format!("warning: {message}"));
}

static IS_STDOUT_TAKEN: AtomicBool = AtomicBool::new(false);

/// Leaves stdout to the file of a flag, such as `--svg -`, which must not be mixed with other text.
pub fn give_up_stdout() {
    IS_STDOUT_TAKEN.store(true, Relaxed);
}

/// Where a command's own results go: stdout, unless that was given up.
pub fn results() -> Box<dyn Write> {
    if IS_STDOUT_TAKEN.load(Relaxed) { Box::new(io::stderr()) } else { Box::new(io::stdout()) }
}

/// Writes results where the exit status matters more: a closed pipe does not end the command.
pub fn show(bytes: impl AsRef<[u8]>) -> Done {
    match results().write_all(bytes.as_ref()).map_err(Stop::from) {
        Err(Stop::PipeClosed) => Ok(()),
        other => other,
    }
}

/// A file's name for messages, and its contents. `-` is stdin.
pub fn open(path: &Path) -> Done<(String, Box<dyn Read + Send>)> {
    check_not_stdout(path)?;
    if path == Path::new("-") {
        return Ok(("stdin".to_owned(), Box::new(io::stdin())));
    }
    let file = File::open(path)
        .or_else(|error| refuse(format!("{}: cannot be read: {error}", path.display())))?;
    Ok((path.display().to_string(), Box::new(file)))
}

/// The same, for a file whose start must be looked at first.
pub fn open_again(path: &Path) -> Done<(String, Replay)> {
    open(path).map(|(name, source)| (name, Replay::new(source)))
}

/// Refuses an input that the shell has also opened as stdout, since it would be written into.
pub fn check_not_stdout(path: &Path) -> Done {
    match Reads::default().input(Some(path)).role_of(Identity::of_stream(io::stdout())) {
        Some(_) => {
            refuse(format!("{} is both read and written to; redirect elsewhere", path.display()))
        }
        None => Ok(()),
    }
}
