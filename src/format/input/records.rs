//! A file's records, one by one.

use std::collections::VecDeque;
use std::io::Read;

use super::InputError;
use super::fields::split;
use super::header::Request;
use super::layout::{Layout, header_names};
use super::lines::{Line, Lines, MAX_LINE};
use super::number::{Marks, looks_numeric};
use crate::format::table::unguarded;
use crate::format::text::{NOT_TEXT, excerpt};

/// How many lines are searched for the header and for decimal marks.
const LINES_AHEAD: usize = 1000;
/// That search also ends once it has read this much.
const BYTES_AHEAD: usize = 2 * MAX_LINE;

/// What a spreadsheet writes for a formula that fails.
pub const ERRORS: &str = "#DIV/0! #N/A #NAME? #NULL! #NUM! #REF! #VALUE!";

pub struct Records {
    pub layout: Layout,
    ahead: VecDeque<Line>,
    lines: Lines,
    /// The columns whose numbers are read.
    numeric: Vec<usize>,
    marks: Marks,
}

pub struct Record<'a> {
    pub line: u64,
    fields: Vec<String>,
    /// The number in each column that should hold one and does.
    pub values: Vec<Option<f64>>,
    records: &'a Records,
}

impl Records {
    /// Finds the header.
    pub fn open(source: Box<dyn Read + Send>, request: Request) -> Result<Self, InputError> {
        let mut lines = Lines::new(source, request.options.encoding);
        let mut ahead = VecDeque::new();
        let mut bytes = 0;
        while ahead.len() < LINES_AHEAD
            && bytes < BYTES_AHEAD
            && let Some(line) = lines.next_line()?
        {
            bytes += line.1.len();
            ahead.push_back(line);
        }
        let layout = Layout::find(&ahead.iter().collect::<Vec<_>>(), request)?;
        ahead.retain(|(number, _)| Some(*number) > layout.end);
        let marks = Marks::new(layout.separator);
        Ok(Self { layout, ahead, lines, numeric: Vec::new(), marks })
    }

    /// Says which columns hold numbers, and learns their decimal marks from the lines ahead.
    pub fn expect_numbers_in(&mut self, places: Vec<usize>) {
        for (_, text) in &self.ahead {
            let fields = split(text, self.layout.separator).unwrap_or_default();
            places.iter().filter_map(|&at| fields.get(at)).for_each(|it| self.marks.observe(it));
        }
        self.numeric = places;
    }

    /// The fields of the first row, as far as one line shows them.
    pub fn first_fields(&self) -> Vec<String> {
        let mut rows = self.ahead.iter().filter_map(|(_, text)| split(text, self.layout.separator));
        rows.find(|fields| fields.len() > 2 && !fields[0].starts_with('#')).unwrap_or_default()
    }

    /// Whether any of the lines that were searched for the header are still to come.
    pub fn has_lines_ahead(&self) -> bool {
        !self.ahead.is_empty()
    }

    fn next_line(&mut self) -> Result<Option<Line>, InputError> {
        self.ahead.pop_front().map_or_else(|| self.lines.next_line(), |line| Ok(Some(line)))
    }

    pub fn next_record(&mut self) -> Result<Option<Record<'_>>, InputError> {
        while let Some((line, text)) = self.next_line()? {
            let Some(fields) = self.fields(line, text)? else { continue };
            let mut values = vec![None; self.layout.header.columns.len()];
            let cells = || self.numeric.iter().filter_map(|&at| Some((at, fields.get(at)?)));
            cells().for_each(|(_, cell)| self.marks.observe(cell));
            cells().for_each(|(place, cell)| values[place] = self.marks.parse(cell).ok());
            return Ok(Some(Record { line, fields, values, records: self }));
        }
        Ok(None)
    }

    /// The fields of the record that starts on this line;
    /// `None` for a blank, a comment, a Markdown fence or the header again.
    fn fields(&mut self, line: u64, mut text: String) -> Result<Option<Vec<String>>, InputError> {
        let (width, separator) = (self.layout.header.columns.len(), self.layout.separator);
        let refuse = |message: &str| Err(InputError::new(line, message));
        if text.starts_with("```") && !text.contains(separator) {
            return Ok(None);
        }
        if let Some(comment) = comment_in(&text) {
            let fields = split(comment, separator).unwrap_or_default();
            let is_row = fields.len() == width
                && self.numeric.iter().all(|&place| place > 0 && looks_numeric(&fields[place]));
            if is_row && !comment.starts_with(char::is_whitespace) {
                return refuse(
                    "this could be a comment or a row whose id starts with #; put a space after \
                     the #, or quote the id",
                );
            }
            return Ok(None);
        }
        let mut fields = split(&text, separator);
        while fields.is_none() {
            let Some((_, more)) = self.next_line()?.filter(|_| text.len() <= MAX_LINE) else {
                return refuse("a quote opens here and never closes; close it");
            };
            text.extend(["\n", &more]);
            // An even number of quotes leaves the field open, and splitting would be quadratic.
            fields =
                (more.matches('"').count() % 2 == 1).then(|| split(&text, separator)).flatten();
        }
        let fields = fields.unwrap_or_default();
        let Some(last) = fields.iter().rposition(|field| !field.is_empty()) else {
            return Ok(None);
        };
        if self.is_header(&text, &fields) {
            return Ok(None);
        }
        if last >= width || separator == ' ' && fields.len() < width {
            return refuse(&format!(
                "the row \"{}\" has {} fields but there are {width} columns; give one field for \
                 each column, and quote any field that contains the separator. If every row has an \
                 extra field, such as an index, list all the fields in order, as in --columns \
                 _,x,y,...",
                excerpt(&text),
                last + 1
            ));
        }
        Ok(Some(fields))
    }

    /// Whether a line, which splits into `fields`, is the header again.
    fn is_header(&self, text: &str, fields: &[String]) -> bool {
        let has_numbers = |&place: &usize| fields.get(place).is_some_and(|it| looks_numeric(it));
        let lower = |name: &String| Some(name.to_lowercase()).filter(|name| !name.is_empty());
        !self.numeric.iter().any(has_numbers) && {
            let written = header_names(text, self.layout.separator).unwrap_or_default();
            let names = self.layout.header.columns.iter().map(|column| &column.name);
            written.iter().filter_map(lower).eq(names.filter_map(lower))
        }
    }
}

/// What follows the `#` that starts a comment. A spreadsheet's error in a first cell starts none.
fn comment_in(text: &str) -> Option<&str> {
    let text = text.trim_start();
    text.strip_prefix('#').filter(|_| !ERRORS.split(' ').any(|error| text.starts_with(error)))
}

impl Record<'_> {
    /// The text in a column, which is empty if the row ends before it.
    pub fn cell(&self, place: usize) -> &str {
        self.fields.get(place).map_or("", |text| unguarded(text))
    }

    /// The text in a column that is needed, unless the column is absent or the cell empty.
    pub fn text(&self, place: Option<usize>) -> Result<Option<&str>, InputError> {
        match place.map(|place| (place, self.cell(place))) {
            Some((place, cell)) if cell.contains(NOT_TEXT) => {
                Err(self.error(place, format!("cannot read \"{}\"", excerpt(cell))))
            }
            found => Ok(found.map(|(_, cell)| cell).filter(|cell| !cell.is_empty())),
        }
    }

    pub fn number(&self, place: usize) -> Result<f64, InputError> {
        let parse = || match self.fields.get(place) {
            Some(text) => self.records.marks.parse(text),
            None => Err("the row ends before this column; give a field for each column".to_owned()),
        };
        self.values[place].map_or_else(parse, Ok).map_err(|message| self.error(place, message))
    }

    pub fn numbers<const N: usize>(&self, places: [usize; N]) -> Result<[f64; N], InputError> {
        let mut numbers = [0.0; N];
        for (number, place) in numbers.iter_mut().zip(places) {
            *number = self.number(place)?;
        }
        Ok(numbers)
    }

    pub fn column_name(&self, place: usize) -> &str {
        &self.records.layout.header.columns[place].name
    }

    pub fn error(&self, place: usize, message: impl Into<String>) -> InputError {
        let column = Some(self.column_name(place).to_owned()).filter(|name| !name.is_empty());
        InputError { column, ..InputError::new(self.line, message) }
    }
}
