//! Bytes to numbered lines of text.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use eolify::{LF, ReadExt};

use super::{Encoding, InputError};
use crate::format::text::NOT_TEXT;

/// The longest line, in bytes.
pub const MAX_LINE: usize = 1_000_000;

/// A byte order mark can start any line of files that were joined, and DOS ends a file with Ctrl-Z.
const STRAY_MARKS: [char; 2] = ['\u{feff}', '\u{1a}'];

/// A line's number, from 1, and its text.
pub type Line = (u64, String);

pub struct Lines {
    source: Box<dyn BufRead + Send>,
    is_named: bool,
    number: u64,
}

impl Lines {
    pub fn new(source: Box<dyn Read + Send>, named: Option<Encoding>) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(named.map(|named| named.0))
            .bom_override(true)
            .utf8_passthru(named.is_none())
            .build(source);
        let source = Box::new(BufReader::new(decoded.normalize_newlines(LF)));
        Self { source, is_named: named.is_some(), number: 0 }
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, InputError> {
        self.number += 1;
        let mut bytes = Vec::with_capacity(256);
        let read = self.source.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut bytes);
        let read = read
            .map_err(|error| InputError::new(None, format!("cannot be read: {error}")).fatal())?;
        bytes.pop_if(|last| *last == b'\n');
        if bytes.len() > MAX_LINE {
            let message = "the line is over 1 MB long; give a text file with one row to a line";
            return Err(InputError::new(self.number, message).fatal());
        }
        let mut text = String::with_capacity(bytes.len());
        for chunk in bytes.utf8_chunks() {
            text.push_str(chunk.valid().trim_start_matches(STRAY_MARKS));
            text.extend(chunk.invalid().first().map(|_| NOT_TEXT));
        }
        // The decoder of a named encoding has put U+FFFD in the place of such bytes.
        if self.is_named {
            text = text.replace(char::REPLACEMENT_CHARACTER, &NOT_TEXT.to_string());
        }
        Ok((read > 0).then_some((self.number, text)))
    }
}
