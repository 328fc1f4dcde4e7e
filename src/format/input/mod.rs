//! The one reader behind every command. docs/input.md lists what it accepts.

mod columns;
mod ellipse;
mod encoding;
mod fields;
mod fitting;
mod foreign;
mod grouping;
mod header;
mod layout;
mod lines;
mod number;
mod preamble;
mod quartic;
mod records;
mod rows;
mod summary;
mod tools;
mod unit;

use std::fmt;
use std::io::Read;

pub use columns::{AngleUnit, Columns, ReadOptions, Scale};
pub use encoding::Encoding;
pub(crate) use number::parse_plain_number;
pub use rows::{Row, Rows};
pub use tools::Tool;

use self::ellipse::RowColumns;
use self::layout::Request;
use self::quartic::QuarticColumns;
use crate::shape::{Ellipse, Pair};

/// What is wrong with an input, and where. As [a warning](Rows::take_warnings), what may be.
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
}

impl InputError {
    fn new(line: impl Into<Option<u64>>, message: impl Into<String>) -> Self {
        Self { file: String::new(), line: line.into(), column: None, message: message.into() }
    }

    /// The line is filled in by whoever knows the header's.
    fn of_header(message: String) -> Self {
        Self::new(None, message)
    }

    fn in_file(self, file: &str) -> Self {
        Self { file: file.to_owned(), ..self }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(formatter, ", line {line}"))?;
        self.column
            .as_ref()
            .map_or(Ok(()), |column| write!(formatter, ", column {}", excerpt(column)))?;
        write!(formatter, ": {}", self.message)
    }
}

impl std::error::Error for InputError {}

/// A user's text, cut short and kept to one line for a message.
fn excerpt(text: &str) -> String {
    let shown: String =
        text.chars().take(40).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(40).is_some() { shown + "..." } else { shown }
}

/// A column's name as it would be typed after a flag.
fn typed(name: &str) -> String {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    if is_plain { excerpt(name) } else { format!("'{}'", excerpt(name)) }
}

/// Reads a file of ellipse pairs, a row at a time.
/// A bad row is an error, and reading can go on after it.
///
/// ```
/// use ellipse_lab::format::{ReadOptions, read_pairs};
/// let file = "x1;y1;a1;b1;x2;y2;a2;b2\n0;0;2;1;2,5;0;1;1\n";
/// let mut rows = read_pairs("pairs.csv", file.as_bytes(), &ReadOptions::default())?;
/// assert_eq!(rows.next().unwrap()?.value.second.x(), 2.5);
/// # Ok::<(), ellipse_lab::format::InputError>(())
/// ```
pub fn read_pairs<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<Rows<Pair>, InputError> {
    let vocabulary = &ellipse::vocabulary(&["1", "2"]);
    Rows::open(name, Box::new(source), Request { options, vocabulary }, |header, warnings| {
        RowColumns::find(header, options, vocabulary.suffixes, warnings)
    })
}

/// Reads a file of one ellipse a row.
///
/// ```
/// use ellipse_lab::format::{ReadOptions, read_ellipses};
/// let file = " ,X,Y,Major,Minor,Angle\n1,100,100,80,20,45\n";
/// let mut options = ReadOptions::default();
/// options.from = Some("imagej".parse()?);
/// let mut rows = read_ellipses("Results.csv", file.as_bytes(), &options)?;
/// assert_eq!(rows.next().unwrap()?.value.numbers(), [100.0, 100.0, 40.0, 10.0, 1.0, -1.0]);
/// assert!(rows.next().is_none() && rows.take_warnings().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_ellipses<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<Rows<Ellipse>, InputError> {
    let vocabulary = &ellipse::vocabulary(&[""]);
    Rows::open(name, Box::new(source), Request { options, vocabulary }, |header, warnings| {
        RowColumns::find(header, options, vocabulary.suffixes, warnings)
    })
}

/// Reads a file of quartics, `c4,c3,c2,c1,c0`.
pub fn read_quartics<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<Rows<[f64; 5]>, InputError> {
    let vocabulary = &quartic::vocabulary();
    Rows::open(name, Box::new(source), Request { options, vocabulary }, |header, warnings| {
        QuarticColumns::find(header, options, warnings)
    })
}
