//! Finds a file's header and separator in its first lines.

use std::cmp::Reverse;

use super::fields::{SEPARATORS, split};
use super::foreign::check_is_table;
use super::header::{Header, Vocabulary, normal_name};
use super::lines::Line;
use super::number::looks_numeric;
use super::preamble::numbered_names;
use super::unit::Unit;
use super::{Columns, InputError, ReadOptions, Scale, excerpt};

/// A line with this many numbers is a row, and one with this many usual names is the header.
const ENOUGH: usize = 4;

pub struct Layout {
    pub header: Header,
    pub separator: char,
    /// The last line that is no data.
    pub line: Option<u64>,
    pub source: Source,
}

/// Where a header's names come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Line,
    /// SExtractor's numbered comments.
    Comments,
    /// The order that `--columns` gives.
    Flag,
    /// The order in which the tool of `--from` gives its numbers.
    Tool,
}

/// What is asked of a file.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub options: &'a ReadOptions,
    pub vocabulary: &'a Vocabulary,
}

impl Request<'_> {
    pub fn header(self, names: Vec<String>) -> Header {
        Header::new(names, self.options, self.vocabulary)
    }

    /// The layout of a file that starts with the lines `seen`.
    pub fn layout(self, seen: &[&Line]) -> Result<Layout, InputError> {
        if let Columns::Ordered(order) = &self.options.columns {
            return Ok(self.in_order(seen, order));
        }
        check_is_table(seen)?;
        let first_row = first_row(seen, ENOUGH);
        let (above, separator) = first_row.unwrap_or((seen.len(), ' '));
        self.best_header(&seen[..above], separator)
            .or_else(|| self.in_order_of_tool(seen, first_row?))
            .ok_or_else(|| no_header(seen, first_row.map(|(at, _)| at), &self.vocabulary.names))
    }

    /// Lines above the numbers are a title, or a header that the order overrides,
    /// unless they hold numbers too.
    fn in_order(self, seen: &[&Line], order: &[String]) -> Layout {
        let header = self.header(order.to_vec());
        // A circle has three numbers.
        let first_row = first_row(seen, header.numeric(self.vocabulary).len().clamp(3, ENOUGH));
        let (above, separator) = first_row.unwrap_or((0, ' '));
        let holds_numbers = |text: &str| {
            split(text, separator).is_some_and(|fields| {
                fields.iter().filter(|field| looks_numeric(field)).count() > 1
            })
        };
        let is_title = |(_, text): &&&Line| text.starts_with('#') || !holds_numbers(text);
        let line = seen[..above].iter().take_while(is_title).last().map(|line| line.0);
        Layout { header, separator, line, source: Source::Flag }
    }

    /// For a file of nothing but the numbers that a tool gives, in the order that it gives them.
    fn in_order_of_tool(self, seen: &[&Line], (at, separator): (usize, char)) -> Option<Layout> {
        let tool = self.options.from.filter(|tool| !tool.0.writes_header())?;
        let of_ellipse =
            |suffix| tool.0.columns().map(|(_, names)| format!("{}{suffix}", names[0]));
        let mut names: Vec<String> = self.vocabulary.suffixes.iter().flat_map(of_ellipse).collect();
        let fields = split(&seen[at].1, separator)?;
        // pandas starts its header with a blank, above the index.
        if fields.first().is_some_and(String::is_empty) {
            names.insert(0, String::new());
        }
        let is_bare =
            seen[..at].iter().all(|(_, text)| text.trim().is_empty() || text.starts_with('#'));
        (is_bare && fields.len() == names.len()).then(|| Layout {
            header: self.header(names),
            separator,
            line: None,
            source: Source::Tool,
        })
    }

    /// The line and separator that give the most known names.
    fn best_header(self, preamble: &[&Line], separator: char) -> Option<Layout> {
        let numbered = Layout {
            header: self.header(numbered_names(preamble)),
            separator,
            line: preamble.last().map(|line| line.0),
            source: Source::Comments,
        };
        let written = preamble.iter().flat_map(|(number, text)| {
            let text = text.trim_start_matches(' ').trim_start_matches('#');
            SEPARATORS.into_iter().rev().filter_map(move |separator| {
                let header = self.header(header_names(text, separator)?);
                Some(Layout { header, separator, line: Some(*number), source: Source::Line })
            })
        });
        let is_bare = |line: Option<u64>| {
            preamble
                .iter()
                .any(|(number, text)| Some(*number) == line && !text.trim_start().starts_with('#'))
        };
        // Of equally good lines, the first that is no comment;
        // of equally good separators, the first listed.
        let rank = |(known, layout): &(usize, Layout)| {
            (*known >= ENOUGH, is_bare(layout.line), *known, Reverse(layout.line))
        };
        let candidates = [numbered].into_iter().chain(written);
        let scored = candidates.map(|layout| (self.known_names(&layout), layout));
        scored.filter(|(known, _)| *known > 0).max_by_key(rank).map(|(_, layout)| layout)
    }

    /// How many names of a header are usual ones, or else a tool's.
    fn known_names(self, Layout { header, source, .. }: &Layout) -> usize {
        let names = &self.vocabulary.names;
        let usual = header.columns.iter().filter(|column| names.contains(&column.role)).count();
        let of_tool = header.resemblance(self.vocabulary).map_or(0, |(_, count)| count);
        // SExtractor's comments on its columns have words such as A and B, and must not win.
        let is_catalogue = *source == Source::Comments
            && header.columns.len() >= ENOUGH
            && header.columns.iter().all(|column| !column.name.contains(char::is_lowercase));
        usual.max(of_tool).max(if is_catalogue { ENOUGH - 1 } else { 0 })
    }

    /// Fails if `--columns` gives a column a part that does not exist.
    pub fn check_roles(self) -> Result<(), InputError> {
        let names = &self.vocabulary.names;
        let roles: Vec<String> = match &self.options.columns {
            Columns::Usual => Vec::new(),
            Columns::Renamed(renamed) => renamed.iter().map(|(role, _)| role.clone()).collect(),
            Columns::Ordered(order) => {
                let roles = order.iter().map(|role| normal_name(role));
                roles.filter(|role| !self.is_named_by_flag(role)).collect()
            }
        };
        let unknown = roles.iter().find(|role| {
            !["", "-", "id", "family"].contains(&role.as_str()) && !names.contains(role)
        });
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

    /// Whether `--group` or `--scale` asks for the column with this normal name.
    fn is_named_by_flag(self, name: &str) -> bool {
        let is_group = self.options.group.as_ref().is_some_and(|group| normal_name(group) == name);
        let Some(Scale::Column(scale)) = &self.options.scale else { return is_group };
        let suffix = name.strip_prefix(&normal_name(scale));
        is_group
            || suffix.is_some_and(|end| end.is_empty() || self.vocabulary.suffixes.contains(&end))
    }
}

/// A line as the names of a header. Among spaces, `Angle (deg)` is still one name.
pub fn header_names(text: &str, separator: char) -> Option<Vec<String>> {
    let mut names: Vec<String> = Vec::new();
    for field in split(text, separator)? {
        let is_unit = field.starts_with(['(', '[']) && Unit::known(&field).is_some();
        match names.last_mut() {
            Some(name) if is_unit && separator == ' ' => name.extend([" ", &field]),
            _ => names.push(field),
        }
    }
    Some(names)
}

/// The place of the first line with `least` numbers or more, and its separator.
fn first_row(seen: &[&Line], least: usize) -> Option<(usize, char)> {
    seen.iter().enumerate().find_map(|(at, (_, text))| Some((at, data_separator(text, least)?)))
}

/// The separator that finds the most numbers in a line, if that is `least` or more.
fn data_separator(line: &str, least: usize) -> Option<char> {
    let numbers = |separator| {
        let fields = split(line, separator).unwrap_or_default();
        let numbers = fields.iter().filter(|field| looks_numeric(field)).count();
        (numbers >= least && !line.trim_start().starts_with('#'))
            .then(|| (numbers * 1000 / fields.len(), separator))
    };
    // Decimal commas look like separators too, so the comma wins only if it does best outright.
    SEPARATORS
        .into_iter()
        .filter_map(numbers)
        .rev()
        .max_by_key(|&(share, separator)| (share, separator != ','))
        .map(|best| best.1)
}

/// `first_row` is the place of the first line of numbers, if there is one.
fn no_header(seen: &[&Line], first_row: Option<usize>, names: &[String]) -> InputError {
    let is_written = |(_, text): &&&Line| !text.trim().is_empty();
    let above_numbers = seen[..first_row.unwrap_or(0)].iter().rfind(is_written);
    let Some((line, text)) = above_numbers.or(seen.iter().find(is_written)) else {
        return InputError::new(None, "is empty; it needs a header row");
    };
    let start = excerpt(text);
    let example = names[..4].join(",");
    let fix = if first_row.is_some() {
        format!("; with no header, give the order as --columns {example},...")
    } else {
        String::new()
    };
    InputError::new(
        *line,
        format!(
            "found no header with columns such as {example} (this line starts \"{start}\"); name \
             other columns with --columns {}=NAME,...{fix}",
            names[0]
        ),
    )
}
