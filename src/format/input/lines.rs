//! Bytes to numbered lines of text.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use eolify::{LF, ReadExt};

use super::{Encoding, InputError};

/// The longest line, in bytes.
pub const MAX_LINE: usize = 1_000_000;

/// A byte order mark can start any line of files that were joined, and DOS ends a file with Ctrl-Z.
const STRAY_MARKS: [char; 2] = ['\u{feff}', '\u{1a}'];

/// A line's number, from 1, and its text.
pub type Line = (u64, String);

pub struct Lines {
    /// `None` after an error that leaves no way to find the next line.
    source: Option<Box<dyn BufRead + Send>>,
    /// The encoding that the user named.
    named: Option<Encoding>,
    number: u64,
}

fn unreadable(error: io::Error) -> InputError {
    InputError::new(None, format!("cannot be read: {error}"))
}

impl Lines {
    pub fn new(
        mut source: Box<dyn Read + Send>,
        named: Option<Encoding>,
    ) -> Result<Self, InputError> {
        let mut start = Vec::new();
        source.by_ref().take(4).read_to_end(&mut start).map_err(unreadable)?;
        let refuse =
            |what| Err(InputError::new(None, format!("is {what}; save it as CSV in UTF-8")));
        let utf16 = match start[..] {
            [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => {
                return refuse("a workbook or an archive");
            }
            [0x1f, 0x8b, ..] => return refuse("compressed"),
            [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => return refuse("in UTF-32"),
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        // A byte order mark outranks the name. With no encoding, the bytes pass unchanged.
        let named = named.filter(|_| encoding_rs::Encoding::for_bom(&start).is_none());
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(named.map(|named| named.0).or(utf16))
            .utf8_passthru(true)
            .build(Cursor::new(start).chain(source));
        let source = BufReader::new(decoded.normalize_newlines(LF));
        Ok(Self { source: Some(Box::new(source)), named, number: 0 })
    }

    /// The next line's bytes, without its end.
    fn read_line(&mut self) -> Result<Option<Vec<u8>>, InputError> {
        let Some(source) = &mut self.source else { return Ok(None) };
        let mut line = Vec::with_capacity(256);
        let read =
            source.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line).map_err(unreadable)?;
        line.pop_if(|last| *last == b'\n');
        if line.len() > MAX_LINE {
            let message = "the line is over 1 MB long; give a text file with one row to a line";
            return Err(InputError::new(self.number + 1, message));
        }
        Ok((read > 0).then_some(line))
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<Line, InputError> {
        let mut text = String::from_utf8(bytes).unwrap_or_else(|error| {
            WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
        });
        // The decoder writes this character for bytes that mean nothing,
        // so two ids could become one.
        if let Some(named) = self.named
            && text.contains(char::REPLACEMENT_CHARACTER)
        {
            let message = format!(
                "the line is not valid {named}, or holds U+FFFD, the mark of a lost character; \
                 name another --encoding, or leave it out"
            );
            return Err(InputError::new(self.number, message));
        }
        text.drain(..text.len() - text.trim_start_matches(STRAY_MARKS).len());
        Ok((self.number, text))
    }
}

impl Iterator for Lines {
    type Item = Result<Line, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let bytes = self.read_line().inspect_err(|_| self.source = None).transpose()?;
        self.number += 1;
        Some(bytes.and_then(|bytes| self.decode(bytes)))
    }
}
