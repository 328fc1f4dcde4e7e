//! Finds a file's header and separator, then gives its records one by one.

use std::collections::VecDeque;
use std::io::Read;

use super::fields::{SEPARATORS, split};
use super::header::{Header, normal_name};
use super::lines::{Line, Lines, MAX_LINE};
use super::number::{Marks, looks_numeric};
use super::{Columns, InputError, excerpt};
use crate::format::table::unguarded;

/// How many lines, and about how many bytes, are searched for the header and for decimal marks.
const LOOK_AHEAD: (usize, usize) = (1000, 2 * MAX_LINE);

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

/// The separator that finds the most numbers in a line, if the line is mostly numbers.
fn data_separator(line: &str) -> Option<char> {
    let numbers = |separator| {
        let fields = split(line, separator).unwrap_or_default();
        let numbers = fields.iter().filter(|field| looks_numeric(field)).count();
        (numbers >= 4 && !line.trim_start().starts_with('#')).then(|| (numbers * 1000 / fields.len(), separator))
    };
    // Decimal commas look like separators too, so the comma wins only if it does best outright.
    SEPARATORS
        .into_iter()
        .filter_map(numbers)
        .rev()
        .max_by_key(|&(share, separator)| (share, separator != ','))
        .map(|best| best.1)
}

/// The names in SExtractor's header: a comment for each column, with its number and its name.
fn numbered_names(lines: &[&Line]) -> Vec<String> {
    let mut names = Vec::new();
    for (_, text) in lines {
        if let ["#", number, name, ..] = text.split_whitespace().collect::<Vec<_>>()[..]
            && let Ok(number @ 1..=10_000) = number.parse::<usize>()
            && number > names.len()
        {
            names.resize(number - 1, String::new());
            names.push(name.to_owned());
        }
    }
    names
}

impl Records {
    /// Opens a file whose usual column `names` are given, and gives what `find` makes of its header.
    pub fn open<C>(
        source: Box<dyn Read + Send>,
        columns: &Columns,
        names: &[String],
        find: impl Fn(&Header) -> Result<C, String>,
    ) -> Result<(Self, C), InputError> {
        check_roles(columns, names)?;
        let mut lines = Lines::new(source)?;
        let (mut ahead, mut bytes) = (VecDeque::new(), 0);
        while ahead.len() < LOOK_AHEAD.0
            && bytes < LOOK_AHEAD.1
            && let Some(line) = lines.next()
        {
            bytes += line.as_ref().map_or(0, |(_, text)| text.len());
            ahead.push_back(line);
        }
        let seen: Vec<&Line> = ahead.iter().flatten().collect();
        let first_data = seen.iter().enumerate().find_map(|(at, (_, text))| Some((at, data_separator(text)?)));
        let preamble = &seen[..first_data.map_or(seen.len(), |(at, _)| at)];
        let data_separator = first_data.map_or(' ', |(_, separator)| separator);

        let known =
            |header: &Header| header.columns().filter(|(_, role)| names.iter().any(|name| name == role)).count();
        let (header, separator, line) = match columns {
            Columns::Ordered(order) => {
                // Lines above the numbers are a title, or a header that the order overrides, unless they hold numbers too.
                let holds_numbers = |text: &str| {
                    split(text, data_separator).is_some_and(|f| f.iter().filter(|f| looks_numeric(f)).count() > 1)
                };
                let is_title =
                    |(_, text): &&&Line| first_data.is_some() && (text.starts_with('#') || !holds_numbers(text));
                (
                    Header::new(order.clone(), columns),
                    data_separator,
                    preamble.iter().take_while(is_title).last().map(|line| line.0),
                )
            }
            _ => {
                let mut candidates = vec![(
                    Header::new(numbered_names(preamble), columns),
                    data_separator,
                    preamble.last().map(|line| line.0),
                )];
                for (number, text) in preamble {
                    let text = text.trim_start_matches(' ').trim_start_matches('#');
                    candidates.extend(
                        SEPARATORS
                            .iter()
                            .rev()
                            .filter_map(|&s| Some((Header::new(split(text, s)?, columns), s, Some(*number)))),
                    );
                }
                // Of equally good lines, the first that is no comment; of equally good separators, the first listed.
                let is_bare = |line: Option<u64>| {
                    preamble.iter().any(|(number, text)| Some(*number) == line && !text.trim_start().starts_with('#'))
                };
                let best =
                    candidates.into_iter().filter(|(header, ..)| known(header) > 0).max_by_key(|(header, _, line)| {
                        (known(header) >= 4, is_bare(*line), known(header), std::cmp::Reverse(*line))
                    });
                best.ok_or_else(|| {
                    ahead
                        .iter()
                        .find_map(|line| line.clone().err())
                        .unwrap_or_else(|| no_header(&seen, first_data.is_some(), names))
                })?
            }
        };
        let found = header
            .check_chosen(columns)
            .and_then(|()| find(&header))
            .map_err(|message| InputError::new(line, message))?;
        ahead.retain(|ahead| ahead.as_ref().map_or(true, |(number, _)| Some(*number) > line));

        let numeric: Vec<usize> = names.iter().filter_map(|name| header.place(name)).collect();
        let mut marks = Marks::new(separator);
        for fields in ahead.iter().flatten().filter_map(|(_, text)| split(text, separator)) {
            numeric.iter().filter_map(|&place| fields.get(place)).for_each(|field| marks.observe(field));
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
                Ok(Some((line, fields))) => return Some(Ok(Record { line, fields, records: self })),
                Err(error) => return Some(Err(error)),
            }
        }
    }

    /// The fields of the record that starts on this line; `None` for a blank, a comment or the header again.
    fn fields(&mut self, (line, mut text): Line) -> Result<Option<(u64, Vec<String>)>, InputError> {
        let width = self.header.names.len();
        if let Some(comment) = text.trim_start().strip_prefix('#') {
            let fields = split(comment, self.separator).unwrap_or_default();
            let is_row =
                fields.len() == width && self.numeric.iter().all(|&place| place > 0 && looks_numeric(&fields[place]));
            if is_row && !comment.starts_with(char::is_whitespace) {
                return Err(InputError::new(
                    line,
                    "this could be a comment or a row whose id starts with #; put a space after the #, or quote the id",
                ));
            }
            return Ok(None);
        }
        let mut fields = split(&text, self.separator);
        while fields.is_none() {
            let (_, more) = self
                .next_line()
                .filter(|_| text.len() <= MAX_LINE)
                .ok_or_else(|| InputError::new(line, "a quote opens here and never closes; close it"))??;
            text.extend(["\n", &more]);
            // An even number of quotes leaves the field open, and splitting again would be quadratic.
            fields = if more.matches('"').count() % 2 == 1 { split(&text, self.separator) } else { None };
        }
        let fields = fields.unwrap_or_default();
        let is_header = || {
            fields.len() == width
                && fields.iter().zip(&self.header.names).all(|(field, name)| field.eq_ignore_ascii_case(name))
        };
        if fields.iter().all(String::is_empty) || is_header() {
            return Ok(None);
        }
        let used = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        if used > width || self.separator == ' ' && used < width {
            let message = format!(
                "the row has {used} fields but there are {width} columns; give one for each, and quote any that holds the separator"
            );
            return Err(InputError::new(line, message));
        }
        self.numeric.iter().filter_map(|&place| fields.get(place)).for_each(|field| self.marks.observe(field));
        Ok(Some((line, fields)))
    }
}

fn check_roles(columns: &Columns, names: &[String]) -> Result<(), InputError> {
    let roles: Vec<String> = match columns {
        Columns::Usual => Vec::new(),
        Columns::Renamed(renamed) => renamed.iter().map(|(role, _)| role.clone()).collect(),
        Columns::Ordered(order) => order.iter().map(|role| normal_name(role)).collect(),
    };
    let unknown =
        roles.iter().find(|role| !["", "-", "id", "family"].contains(&role.as_str()) && !names.contains(role));
    unknown.map_or(Ok(()), |role| {
        Err(InputError::new(
            None,
            format!(
                "--columns names {}, which is none of id, family, {} (or _ to skip one)",
                excerpt(role),
                names.join(", ")
            ),
        ))
    })
}

fn no_header(seen: &[&Line], has_numbers: bool, names: &[String]) -> InputError {
    let Some((line, text)) = seen.iter().find(|(_, text)| !text.trim().is_empty()) else {
        return InputError::new(None, "is empty; it needs a header row");
    };
    let (start, example) = (excerpt(text), names[..4].join(","));
    let fix = if has_numbers {
        format!("; with no header, give the order as --columns {example},...")
    } else {
        String::new()
    };
    InputError::new(
        *line,
        format!(
            "found no header with columns such as {example} (the file starts \"{start}\"); name other columns with --columns {}=NAME,...{fix}",
            names[0]
        ),
    )
}

impl Record<'_> {
    /// The text in a column, unless the column is absent or the cell empty.
    pub fn text(&self, place: Option<usize>) -> Option<String> {
        self.fields.get(place?).filter(|text| !text.is_empty()).map(|text| unguarded(text).to_owned())
    }

    pub fn numbers<const N: usize>(&self, places: [usize; N]) -> Result<[f64; N], InputError> {
        let mut numbers = [0.0; N];
        for (number, place) in numbers.iter_mut().zip(places) {
            let text = self
                .fields
                .get(place)
                .ok_or_else(|| self.error(place, "the row ends before this column; give a field for each"))?;
            *number = self.records.marks.parse(text).map_err(|message| self.error(place, message))?;
        }
        Ok(numbers)
    }

    pub fn error(&self, place: usize, message: impl Into<String>) -> InputError {
        InputError { column: self.records.header.names.get(place).cloned(), ..InputError::new(self.line, message) }
    }
}
