//! A file's records, one by one.

use std::collections::VecDeque;
use std::io::Read;

use super::fields::split;
use super::fitting::fit;
use super::header::Header;
use super::layout::{Layout, Request, header_names};
use super::lines::{Line, Lines, MAX_LINE};
use super::number::{Marks, looks_numeric};
use super::{InputError, Tool};
use crate::format::table::unguarded;

/// How many lines are searched for the header and for decimal marks.
const LINES_AHEAD: usize = 1000;
/// That search also ends once it has read this much.
const BYTES_AHEAD: usize = 2 * MAX_LINE;

pub struct Records {
    ahead: VecDeque<Result<Line, InputError>>,
    lines: Lines,
    header: Header,
    /// The line of the header, if the file has one.
    header_line: Option<u64>,
    /// The tool whose header the file's looks like.
    resembles: Option<Tool>,
    separator: char,
    /// The columns that hold numbers.
    numeric: Vec<usize>,
    marks: Marks,
}

pub struct Record<'a> {
    pub line: u64,
    fields: Vec<String>,
    /// The number in each column that should hold one and does.
    values: Vec<Option<f64>>,
    records: &'a Records,
}

impl Records {
    /// Finds the header. What may be wrong with it goes to `warnings`.
    pub fn open(
        source: Box<dyn Read + Send>,
        request: Request,
        warnings: &mut Vec<String>,
    ) -> Result<Self, InputError> {
        request.check_roles()?;
        let mut lines = Lines::new(source, request.options.encoding)?;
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
        let mut layout = request
            .layout(&seen)
            .map_err(|absent| ahead.iter().find_map(|line| line.clone().err()).unwrap_or(absent))?;
        let header_line = layout.line;
        let resembles = fit(&mut layout, &seen, request, warnings);
        let Layout { header, separator, line, .. } = layout;
        ahead.retain(|ahead| ahead.as_ref().map_or(true, |(number, _)| Some(*number) > line));

        let numeric = header.numeric(request.vocabulary);
        let marks = Marks::new(separator);
        let mut records = Self {
            ahead,
            lines,
            header,
            header_line,
            resembles,
            separator,
            numeric: Vec::new(),
            marks,
        };
        records.expect_numbers_in(&numeric);
        Ok(records)
    }

    /// Adds to the columns that hold numbers, and learns their decimal marks from the lines ahead.
    pub fn expect_numbers_in(&mut self, places: &[usize]) {
        let new: Vec<usize> =
            places.iter().copied().filter(|place| !self.numeric.contains(place)).collect();
        for (_, text) in self.ahead.iter().flatten() {
            let fields = split(text, self.separator).unwrap_or_default();
            let cells = new.iter().filter_map(|&place| fields.get(place));
            cells.for_each(|cell| self.marks.observe(cell));
        }
        self.numeric.extend(new);
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn resembles(&self) -> Option<Tool> {
        self.resembles
    }

    pub fn header_line(&self) -> Option<u64> {
        self.header_line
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
                    let mut values = vec![None; self.header.columns.len()];
                    for &place in &self.numeric {
                        values[place] =
                            fields.get(place).and_then(|text| self.marks.parse(text).ok());
                    }
                    return Some(Ok(Record { line, fields, values, records: self }));
                }
                Err(error) => return Some(Err(error)),
            }
        }
    }

    /// The fields of the record that starts on this line;
    /// `None` for a blank, a comment, a Markdown fence or the header again.
    fn fields(&mut self, (line, mut text): Line) -> Result<Option<(u64, Vec<String>)>, InputError> {
        let width = self.header.columns.len();
        if text.starts_with("```") && !text.contains(self.separator) {
            return Ok(None);
        }
        if let Some(comment) = comment_in(&text) {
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
        if fields.iter().all(String::is_empty) || self.is_header(&text, &fields) {
            return Ok(None);
        }
        let used = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        if used > width || self.separator == ' ' && used < width {
            let index = match used == width + 1 {
                true => ". If each row starts with an index, put a name for it in the header",
                false => "",
            };
            let message = format!(
                "the row has {used} fields but there are {width} columns; give one for each, and \
                 quote any that holds the separator{index}"
            );
            return Err(InputError::new(line, message));
        }
        self.numeric
            .iter()
            .filter_map(|&place| fields.get(place))
            .for_each(|field| self.marks.observe(field));
        Ok(Some((line, fields)))
    }

    /// Whether a line, which splits into `fields`, is the header again.
    fn is_header(&self, text: &str, fields: &[String]) -> bool {
        let names = || {
            self.header.columns.iter().map(|column| &column.name).filter(|name| !name.is_empty())
        };
        let first = fields.iter().find(|field| !field.is_empty());
        let starts_alike = first.zip(names().next()).is_some_and(|(field, name)| {
            name.get(..field.len()).is_some_and(|start| start.eq_ignore_ascii_case(field))
        });
        starts_alike && {
            let written = header_names(text, self.separator).unwrap_or_default();
            let written = written.iter().filter(|name| !name.is_empty());
            written.map(|name| name.to_lowercase()).eq(names().map(|name| name.to_lowercase()))
        }
    }
}

/// What follows the `#` that starts a comment. A spreadsheet's error in a first cell starts none.
fn comment_in(text: &str) -> Option<&str> {
    const ERRORS: [&str; 7] = ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
    let rest = text.trim_start().strip_prefix('#')?;
    (!ERRORS.iter().any(|error| rest.starts_with(error))).then_some(rest)
}

impl Record<'_> {
    /// The text in a column, which is empty if the row ends before it.
    pub fn cell(&self, place: usize) -> &str {
        self.fields.get(place).map_or("", |text| unguarded(text))
    }

    pub fn width(&self) -> usize {
        self.values.len()
    }

    /// The text in a column, unless the column is absent or the cell empty.
    pub fn text(&self, place: Option<usize>) -> Option<String> {
        Some(self.cell(place?)).filter(|text| !text.is_empty()).map(str::to_owned)
    }

    /// The number in a column that should hold one, if it does.
    pub fn value(&self, place: usize) -> Option<f64> {
        self.values[place]
    }

    pub fn number(&self, place: usize) -> Result<f64, InputError> {
        if let Some(value) = self.value(place) {
            return Ok(value);
        }
        let text = self.fields.get(place).ok_or_else(|| {
            self.error(place, "the row ends before this column; give a field for each")
        })?;
        self.records.marks.parse(text).map_err(|message| self.error(place, message))
    }

    pub fn numbers<const N: usize>(&self, places: [usize; N]) -> Result<[f64; N], InputError> {
        let mut numbers = [0.0; N];
        for (number, place) in numbers.iter_mut().zip(places) {
            *number = self.number(place)?;
        }
        Ok(numbers)
    }

    pub fn column_name(&self, place: usize) -> &str {
        &self.records.header.columns[place].name
    }

    pub fn error(&self, place: usize, message: impl Into<String>) -> InputError {
        let name = self.column_name(place);
        InputError {
            column: (!name.is_empty()).then(|| name.to_owned()),
            ..InputError::new(self.line, message)
        }
    }
}
