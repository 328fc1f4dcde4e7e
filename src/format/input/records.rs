//! A file's records, one by one.

use std::collections::VecDeque;
use std::io::Read;

use super::fields::split;
use super::header::Header;
use super::layout::{Layout, check_roles};
use super::lines::{Line, Lines, MAX_LINE};
use super::number::{Marks, looks_numeric};
use super::{InputError, ReadOptions};
use crate::format::table::unguarded;

/// How many lines are searched for the header and for decimal marks.
const LINES_AHEAD: usize = 1000;
/// That search also ends once it has read this much.
const BYTES_AHEAD: usize = 2 * MAX_LINE;

pub struct Records {
    ahead: VecDeque<Result<Line, InputError>>,
    lines: Lines,
    header: Header,
    separator: char,
    /// The columns that hold numbers.
    numeric: Vec<usize>,
    marks: Marks,
}

pub struct Record<'a> {
    pub line: u64,
    fields: Vec<String>,
    records: &'a Records,
}

impl Records {
    /// Opens a file whose usual column `names` are given, and gives what `find`
    /// makes of its header.
    pub fn open<C>(
        source: Box<dyn Read + Send>,
        options: &ReadOptions,
        names: &[String],
        find: impl Fn(&Header) -> Result<C, String>,
    ) -> Result<(Self, C), InputError> {
        let columns = &options.columns;
        check_roles(columns, names)?;
        let mut lines = Lines::new(source, options.encoding)?;
        let mut ahead = VecDeque::new();
        let mut bytes = 0;
        while ahead.len() < LINES_AHEAD
            && bytes < BYTES_AHEAD
            && let Some(line) = lines.next()
        {
            bytes += line.as_ref().map_or(0, |(_, text)| text.len());
            ahead.push_back(line);
        }
        let seen: Vec<&Line> = ahead.iter().flatten().collect();
        // A line that could not be read explains a missing header better than the
        // header's absence does.
        let Layout { header, separator, line } = Layout::find(&seen, columns, names)
            .map_err(|absent| ahead.iter().find_map(|line| line.clone().err()).unwrap_or(absent))?;
        let found = header
            .check_chosen(columns)
            .and_then(|()| find(&header))
            .map_err(|message| InputError::new(line, message))?;
        ahead.retain(|ahead| ahead.as_ref().map_or(true, |(number, _)| Some(*number) > line));

        let numeric: Vec<usize> = names.iter().filter_map(|name| header.place(name)).collect();
        let mut marks = Marks::new(separator);
        for fields in ahead.iter().flatten().filter_map(|(_, text)| split(text, separator)) {
            numeric
                .iter()
                .filter_map(|&place| fields.get(place))
                .for_each(|field| marks.observe(field));
        }
        Ok((Self { ahead, lines, header, separator, numeric, marks }, found))
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    fn next_line(&mut self) -> Option<Result<Line, InputError>> {
        self.ahead.pop_front().or_else(|| self.lines.next())
    }

    pub fn next_record(&mut self) -> Option<Result<Record<'_>, InputError>> {
        // Each turn uses up a line.
        loop {
            match self.next_line()?.and_then(|line| self.fields(line)) {
                Ok(None) => {}
                Ok(Some((line, fields))) => {
                    return Some(Ok(Record { line, fields, records: self }));
                }
                Err(error) => return Some(Err(error)),
            }
        }
    }

    /// The fields of the record that starts on this line;
    /// `None` for a blank, a comment, a Markdown fence or the header again.
    fn fields(&mut self, (line, mut text): Line) -> Result<Option<(u64, Vec<String>)>, InputError> {
        let width = self.header.names.len();
        if text.starts_with("```") && !text.contains(self.separator) {
            return Ok(None);
        }
        if let Some(comment) = text.trim_start().strip_prefix('#') {
            let fields = split(comment, self.separator).unwrap_or_default();
            let is_row = fields.len() == width
                && self.numeric.iter().all(|&place| place > 0 && looks_numeric(&fields[place]));
            if is_row && !comment.starts_with(char::is_whitespace) {
                return Err(InputError::new(
                    line,
                    "this could be a comment or a row whose id starts with #; put a space after \
                     the #, or quote the id",
                ));
            }
            return Ok(None);
        }
        let mut fields = split(&text, self.separator);
        while fields.is_none() {
            let (_, more) =
                self.next_line().filter(|_| text.len() <= MAX_LINE).ok_or_else(|| {
                    InputError::new(line, "a quote opens here and never closes; close it")
                })??;
            text.extend(["\n", &more]);
            // An even number of quotes leaves the field open, and splitting again
            // would be quadratic.
            fields = if more.matches('"').count() % 2 == 1 {
                split(&text, self.separator)
            } else {
                None
            };
        }
        let fields = fields.unwrap_or_default();
        let is_header = || {
            fields.len() == width
                && fields
                    .iter()
                    .zip(&self.header.names)
                    .all(|(field, name)| field.eq_ignore_ascii_case(name))
        };
        if fields.iter().all(String::is_empty) || is_header() {
            return Ok(None);
        }
        let used = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        if used > width || self.separator == ' ' && used < width {
            let message = format!(
                "the row has {used} fields but there are {width} columns; give one for each, and \
                 quote any that holds the separator"
            );
            return Err(InputError::new(line, message));
        }
        self.numeric
            .iter()
            .filter_map(|&place| fields.get(place))
            .for_each(|field| self.marks.observe(field));
        Ok(Some((line, fields)))
    }
}

impl Record<'_> {
    /// The text in a column, unless the column is absent or the cell empty.
    pub fn text(&self, place: Option<usize>) -> Option<String> {
        self.fields
            .get(place?)
            .filter(|text| !text.is_empty())
            .map(|text| unguarded(text).to_owned())
    }

    pub fn numbers<const N: usize>(&self, places: [usize; N]) -> Result<[f64; N], InputError> {
        let mut numbers = [0.0; N];
        for (number, place) in numbers.iter_mut().zip(places) {
            let text = self.fields.get(place).ok_or_else(|| {
                self.error(place, "the row ends before this column; give a field for each")
            })?;
            *number =
                self.records.marks.parse(text).map_err(|message| self.error(place, message))?;
        }
        Ok(numbers)
    }

    pub fn error(&self, place: usize, message: impl Into<String>) -> InputError {
        InputError {
            column: self.records.header.names.get(place).cloned(),
            ..InputError::new(self.line, message)
        }
    }
}
