//! Bytes to lines of text, in any usual encoding and with any line ending.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::InputError;

/// The longest line, in bytes.
pub const MAX_LINE: usize = 1_000_000;

/// A line's number, from 1, and its text.
pub type Line = (u64, String);

pub struct Lines {
    /// `None` after an error that leaves no way to find the next line.
    source: Option<BufReader<Box<dyn Read + Send>>>,
    number: u64,
    after_return: bool,
}

fn unreadable(error: io::Error) -> InputError {
    InputError::new(None, format!("cannot be read: {error}"))
}

impl Lines {
    pub fn new(mut source: Box<dyn Read + Send>) -> Result<Self, InputError> {
        let mut start = Vec::new();
        source.by_ref().take(4).read_to_end(&mut start).map_err(unreadable)?;
        let refuse =
            |what: &str| Err(InputError::new(None, format!("is {what}; save it as CSV in UTF-8")));
        let encoding = match start[..] {
            [b'P', b'K', 3, 4] | [0xd0, 0xcf, 0x11, 0xe0] => {
                return refuse("a workbook or an archive");
            }
            [0x1f, 0x8b, ..] => return refuse("compressed"),
            [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => return refuse("in UTF-32"),
            [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let whole = Cursor::new(start).chain(source);
        let decoded: Box<dyn Read + Send> = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(whole)),
            None => Box::new(whole),
        };
        Ok(Self {
            source: Some(BufReader::with_capacity(1 << 16, decoded)),
            number: 0,
            after_return: false,
        })
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, InputError> {
        let Some(source) = &mut self.source else { return Ok(None) };
        let mut line = Vec::new();
        while line.len() <= MAX_LINE {
            let buffer = source.fill_buf().map_err(unreadable)?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            source.consume(used);
            if end.is_some() && line.len() <= MAX_LINE {
                return Ok(Some(line));
            }
        }
        Err(InputError::new(
            self.number + 1,
            "the line is over 1 MB long; give a text file with one row to a line",
        ))
    }
}

impl Iterator for Lines {
    type Item = Result<Line, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let bytes = self.read_line().inspect_err(|_| self.source = None).transpose()?;
        self.number += 1;
        Some(bytes.map(|bytes| {
            let text = String::from_utf8(bytes).unwrap_or_else(|error| {
                WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
            });
            // A byte order mark can start any line of files that were joined,
            // and DOS ends a file with Ctrl-Z.
            let marks = ['\u{feff}', '\u{1a}'];
            (
                self.number,
                if text.starts_with(marks) {
                    text.trim_start_matches(marks).to_owned()
                } else {
                    text
                },
            )
        }))
    }
}
