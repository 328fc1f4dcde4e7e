//! Finds a file's header and separator in its first lines.

use std::cmp::Reverse;

use super::fields::{SEPARATORS, split};
use super::header::{Header, normal_name};
use super::lines::Line;
use super::number::looks_numeric;
use super::{Columns, InputError, excerpt};

pub struct Layout {
    pub header: Header,
    pub separator: char,
    /// The last line that is no data.
    pub line: Option<u64>,
}

impl Layout {
    /// The layout of a file that starts with the lines `seen`,
    /// and whose usual column `names` are given.
    pub fn find(seen: &[&Line], columns: &Columns, names: &[String]) -> Result<Self, InputError> {
        let first_data =
            seen.iter().enumerate().find_map(|(at, (_, text))| Some((at, data_separator(text)?)));
        let (preamble, separator) =
            first_data.map_or((seen, ' '), |(at, separator)| (&seen[..at], separator));
        let Columns::Ordered(order) = columns else {
            return Self::best_header(preamble, separator, columns, names)
                .ok_or_else(|| no_header(seen, first_data.is_some(), names));
        };
        // Lines above the numbers are a title, or a header that the order overrides,
        // unless they hold numbers too.
        let holds_numbers = |text: &str| {
            split(text, separator).is_some_and(|fields| {
                fields.iter().filter(|field| looks_numeric(field)).count() > 1
            })
        };
        let is_title = |(_, text): &&&Line| {
            first_data.is_some() && (text.starts_with('#') || !holds_numbers(text))
        };
        let line = preamble.iter().take_while(is_title).last().map(|line| line.0);
        Ok(Self { header: Header::new(order.clone(), columns), separator, line })
    }

    /// The line and separator that give the most known names.
    fn best_header(
        preamble: &[&Line],
        separator: char,
        columns: &Columns,
        names: &[String],
    ) -> Option<Self> {
        let layout = |written, separator, line| Self {
            header: Header::new(written, columns),
            separator,
            line,
        };
        let mut candidates =
            vec![layout(numbered_names(preamble), separator, preamble.last().map(|line| line.0))];
        for (number, text) in preamble {
            let text = text.trim_start_matches(' ').trim_start_matches('#');
            let with = |&separator| Some(layout(split(text, separator)?, separator, Some(*number)));
            candidates.extend(SEPARATORS.iter().rev().filter_map(with));
        }
        let known = |layout: &Self| {
            layout
                .header
                .columns()
                .filter(|(_, role)| names.iter().any(|name| name == role))
                .count()
        };
        let is_bare = |line: Option<u64>| {
            preamble
                .iter()
                .any(|(number, text)| Some(*number) == line && !text.trim_start().starts_with('#'))
        };
        // Of equally good lines, the first that is no comment;
        // of equally good separators, the first listed.
        let rank = |layout: &Self| {
            (known(layout) >= 4, is_bare(layout.line), known(layout), Reverse(layout.line))
        };
        candidates.into_iter().filter(|layout| known(layout) > 0).max_by_key(rank)
    }
}

/// The separator that finds the most numbers in a line, if the line is mostly numbers.
fn data_separator(line: &str) -> Option<char> {
    let numbers = |separator| {
        let fields = split(line, separator).unwrap_or_default();
        let numbers = fields.iter().filter(|field| looks_numeric(field)).count();
        (numbers >= 4 && !line.trim_start().starts_with('#'))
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

/// Fails if `--columns` gives a column a part that does not exist.
pub fn check_roles(columns: &Columns, names: &[String]) -> Result<(), InputError> {
    let roles: Vec<String> = match columns {
        Columns::Usual => Vec::new(),
        Columns::Renamed(renamed) => renamed.iter().map(|(role, _)| role.clone()).collect(),
        Columns::Ordered(order) => order.iter().map(|role| normal_name(role)).collect(),
    };
    let unknown = roles
        .iter()
        .find(|role| !["", "-", "id", "family"].contains(&role.as_str()) && !names.contains(role));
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
    let start = excerpt(text);
    let example = names[..4].join(",");
    let fix = if has_numbers {
        format!("; with no header, give the order as --columns {example},...")
    } else {
        String::new()
    };
    InputError::new(
        *line,
        format!(
            "found no header with columns such as {example} (the file starts \"{start}\"); name \
             other columns with --columns {}=NAME,...{fix}",
            names[0]
        ),
    )
}
