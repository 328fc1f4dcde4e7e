//! What is wrong with an input.

use std::fmt;

use crate::format::text::{NOT_TEXT, excerpt};

/// What is wrong with an input, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputError {
    /// The file's name.
    pub file: String,
    /// The line, from 1.
    pub line: Option<u64>,
    /// The column's name.
    pub column: Option<String>,
    /// What is wrong, and how to mend it.
    pub message: String,
    /// Whether it puts the meaning of the whole file in doubt. No row follows such an error.
    pub is_fatal: bool,
}

impl InputError {
    pub(super) fn new(line: impl Into<Option<u64>>, message: impl Into<String>) -> Self {
        let (line, message) = (line.into(), message.into());
        Self { file: String::new(), line, column: None, message, is_fatal: false }
    }

    pub(super) fn fatal(self) -> Self {
        Self { is_fatal: true, ..self }
    }

    /// The error as a user gets it. If it quotes bytes that are not text, it names the way out.
    pub(super) fn in_file(mut self, file: &str) -> Self {
        if self.to_string().contains(NOT_TEXT) {
            self.message = self.message.replace(NOT_TEXT, "\u{fffd}")
                + ". \u{fffd} stands for bytes that are not text: name the file's encoding, as in \
                   --encoding windows-1252 or --encoding utf-16le. Save a workbook, an archive or \
                   UTF-32 as CSV in UTF-8";
            self.column = self.column.map(|name| name.replace(NOT_TEXT, "\u{fffd}"));
        }
        Self { file: file.to_owned(), ..self }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        let column = self.column.as_ref().map(|name| format!(", column {}", excerpt(name)));
        write!(formatter, "{}{line}{}: {}", self.file, column.unwrap_or_default(), self.message)
    }
}

impl std::error::Error for InputError {}
