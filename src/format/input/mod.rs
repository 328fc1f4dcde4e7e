//! The one reader behind every command. docs/input.md lists what it accepts.

mod columns;
mod ellipse;
mod encoding;
mod fields;
mod header;
mod layout;
mod lines;
mod number;
mod records;

use std::fmt;
use std::io::Read;

pub use columns::{AngleUnit, Columns, ReadOptions};
pub use encoding::Encoding;
pub(crate) use number::parse_plain_number;

use self::ellipse::EllipseColumns;
use self::header::Header;
use self::records::{Record, Records};
use crate::shape::{Ellipse, Pair};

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
}

impl InputError {
    fn new(line: impl Into<Option<u64>>, message: impl Into<String>) -> Self {
        Self { file: String::new(), line: line.into(), column: None, message: message.into() }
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

/// One row of an input file.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Row<T> {
    /// Its id: the `id` column, or else its number among the rows, from 1.
    pub id: String,
    /// Its `family` column, or else `input`.
    pub family: String,
    /// Its line in the file.
    pub line: u64,
    /// What it describes.
    pub value: T,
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
) -> Result<impl Iterator<Item = Result<Row<Pair>, InputError>> + Send + use<R>, InputError> {
    let find = |header: &Header| {
        Ok([
            EllipseColumns::find(header, "1", options)?,
            EllipseColumns::find(header, "2", options)?,
        ])
    };
    read(
        name,
        Box::new(source),
        options,
        &ellipse::names(&["1", "2"]),
        find,
        |[first, second], record| Ok(Pair::new(first.read(record)?, second.read(record)?)),
    )
}

/// Reads a file of one ellipse a row.
pub fn read_ellipses<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<impl Iterator<Item = Result<Row<Ellipse>, InputError>> + Send + use<R>, InputError> {
    let find = |header: &Header| EllipseColumns::find(header, "", options);
    read(name, Box::new(source), options, &ellipse::names(&[""]), find, EllipseColumns::read)
}

/// Reads a file of quartics, `c4,c3,c2,c1,c0`.
pub fn read_quartics<R: Read + Send + 'static>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> Result<impl Iterator<Item = Result<Row<[f64; 5]>, InputError>> + Send + use<R>, InputError> {
    let names = ["c4", "c3", "c2", "c1", "c0"].map(String::from);
    read(
        name,
        Box::new(source),
        options,
        &names,
        |header| header.require(&names),
        |columns: &[usize; 5], record| {
            let coefficients = record.numbers(*columns)?;
            if coefficients == [0.0; 5] {
                return Err(record.error(
                    columns[0],
                    "every coefficient is 0, so every number is a root; remove the row",
                ));
            }
            Ok(coefficients)
        },
    )
}

type Rows<T> = Box<dyn Iterator<Item = Result<Row<T>, InputError>> + Send>;

/// Finds the header in which `find` succeeds, then turns each record into a value.
fn read<C: Send + 'static, T: 'static>(
    name: &str,
    source: Box<dyn Read + Send>,
    options: &ReadOptions,
    names: &[String],
    find: impl Fn(&Header) -> Result<C, String>,
    convert: fn(&C, &Record) -> Result<T, InputError>,
) -> Result<Rows<T>, InputError> {
    let (mut records, columns) =
        Records::open(source, options, names, find).map_err(|error| error.in_file(name))?;
    let name = name.to_owned();
    let mut number = 0u64;
    let [id, family] = ["id", "family"].map(|role| records.header().place(role));
    Ok(Box::new(std::iter::from_fn(move || {
        number += 1;
        let row = records.next_record()?.and_then(|record| {
            let id = record.text(id).unwrap_or_else(|| number.to_string());
            let family = record.text(family).unwrap_or_else(|| "input".to_owned());
            Ok(Row { id, family, line: record.line, value: convert(&columns, &record)? })
        });
        Some(row.map_err(|error| error.in_file(&name)))
    })))
}
