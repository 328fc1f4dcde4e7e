//! Finds a file's header and separator in its first lines.

use std::cmp::Reverse;

use super::fields::{SEPARATORS, split};
use super::fitting::{fit, take_more_header_lines};
use super::foreign::{as_document, check_is_table};
use super::header::{Header, Request};
use super::lines::Line;
use super::number::looks_numeric;
use super::preamble::numbered_names;
use super::unit::Unit;
use super::{Columns, InputError, Tool};
use crate::format::text::excerpt;

/// A line with this many numbers is a row, and one with this many usual names is the header.
pub const ENOUGH: usize = 4;

pub struct Layout {
    pub header: Header,
    pub separator: char,
    /// The line of the header, if the file has one.
    pub line: Option<u64>,
    /// The last line that is no data.
    pub end: Option<u64>,
    /// The tool whose header the file has.
    pub tool: Option<Tool>,
}

impl Layout {
    /// The layout of a file that starts with the lines `seen`.
    pub fn find(seen: &[&Line], request: Request) -> Result<Self, InputError> {
        let columns = &request.options.columns;
        let order = if let Columns::Ordered(order) = columns { Some(order.clone()) } else { None };
        check_is_table(seen, order.is_some())?;
        // A circle has three numbers.
        let least = order.as_ref().map(|order| Header::in_order(order, request).numeric().len());
        let first_row = first_row(seen, least.unwrap_or(ENOUGH).clamp(3, ENOUGH));
        let (at, separator) = first_row.unwrap_or((seen.len(), ' '));
        let cells = seen.get(at).and_then(|(_, text)| split(text, separator)).unwrap_or_default();

        let mut written = best_header(&seen[..at], separator, request);
        if written.is_none() && counts_from_0(&cells) && *columns != Columns::Usual {
            written = best_header(&seen[at..=at], separator, request).filter(|_| order.is_none());
        }
        let is_weak = written.as_ref().is_none_or(|layout| layout.header.numeric().len() < 3);
        if let Some(error) = as_document(seen).filter(|_| first_row.is_none() && is_weak) {
            return Err(error);
        }
        if let Some(layout) = &mut written {
            fit(layout, seen, request).map_err(|message| InputError::new(layout.line, message))?;
        }
        let bare = || order_of_tool(&seen[..at], &cells, request).filter(|_| written.is_none());
        match order.or_else(bare) {
            Some(order) => in_order(&order, seen, first_row, written, request),
            None => written.ok_or_else(|| {
                as_document(seen).unwrap_or_else(|| no_header(seen, first_row, request))
            }),
        }
    }

    fn new(header: Header, separator: char, line: Option<u64>) -> Self {
        Self { tool: header.tool(), header, separator, line, end: line }
    }
}

/// Whether a line is 0, 1, 2 and so on, as pandas calls columns that have no names.
fn counts_from_0(cells: &[String]) -> bool {
    let names = cells.strip_prefix(&[String::new()]).unwrap_or(cells);
    !names.is_empty() && names.iter().zip(0_u32..).all(|(name, count)| *name == count.to_string())
}

/// The layout of columns whose roles are given in `order`. Of a header that is `written` above
/// them, the names and the units still count.
fn in_order(
    order: &[String],
    seen: &[&Line],
    first_row: Option<(usize, char)>,
    written: Option<Layout>,
    request: Request,
) -> Result<Layout, InputError> {
    let (at, separator) = first_row.unwrap_or((0, ' '));
    let cells = |text: &str| split(text, separator).unwrap_or_default();
    let is_title = |(_, text): &&&Line| {
        text.starts_with('#') || cells(text).iter().filter(|cell| looks_numeric(cell)).count() < 2
    };
    let title = seen[..at].iter().take_while(is_title).last().map(|line| line.0);
    let mut layout = Layout::new(Header::in_order(order, request), separator, title);
    let numbering = seen.get(at).filter(|(_, text)| counts_from_0(&cells(text)));
    match (written, numbering) {
        (Some(Layout { header, tool, line, .. }), _) => {
            layout.tool = tool;
            let is_as_wide = header.columns.len() == order.len();
            for (place, column) in layout.header.columns.iter_mut().enumerate() {
                let twin = if is_as_wide { Some(place) } else { header.named(&column.name).pop() };
                if let Some(twin) = twin.map(|place| &header.columns[place]) {
                    (column.name, column.unit) = (twin.name.clone(), twin.unit.clone());
                }
            }
            let below = seen.partition_point(|seen| Some(seen.0) <= line);
            take_more_header_lines(&mut layout, &seen[below..], request);
            layout.end = layout.end.max(title);
        }
        // No row starts with a blank above its index.
        (None, Some((line, text))) if cells(text)[0].is_empty() => layout.end = Some(*line),
        (None, Some((line, _))) => {
            let named = order.iter().zip(0..).map(|(role, place)| format!("{role}={place}"));
            let message = format!(
                "this could be a row, or the header that pandas writes for unnamed columns; give \
                 --columns {} if it is a header, or write its 0 as 0.0 if it is a row",
                named.collect::<Vec<_>>().join(",")
            );
            return Err(InputError::new(*line, message));
        }
        (None, None) => {}
    }
    Ok(layout)
}

/// The roles in a file of nothing but the numbers that a tool gives, in its order.
fn order_of_tool(above: &[&Line], cells: &[String], request: Request) -> Option<Vec<String>> {
    let Tool(tool) = request.options.from.filter(|tool| tool.0.telltales.is_empty())?;
    let of_side = |suffix| tool.columns().map(move |(role, _)| format!("{role}{suffix}"));
    let index = cells.first().filter(|cell| cell.is_empty()).cloned();
    let order: Vec<String> =
        index.into_iter().chain(request.suffixes().iter().flat_map(of_side)).collect();
    let is_bare = above.iter().all(|(_, text)| text.trim().is_empty() || text.starts_with('#'));
    (is_bare && cells.len() == order.len()).then_some(order)
}

/// The line and separator that give the most known names. `separator` is that of the rows.
fn best_header(lines: &[&Line], separator: char, request: Request) -> Option<Layout> {
    let numbered = numbered_names(lines);
    // SExtractor's comments on its columns have words such as A and B, and must not win.
    let is_catalogue = numbered.len() >= ENOUGH && !numbered.concat().contains(char::is_lowercase);
    let numbered = Layout::new(Header::new(numbered, request), separator, lines.last()?.0.into());
    let written = lines.iter().flat_map(|(number, text)| {
        let is_bare = !text.trim_start().starts_with('#');
        let text = text.trim_start_matches(' ').trim_start_matches('#');
        SEPARATORS.into_iter().rev().filter_map(move |own| {
            let header = Header::new(header_names(text, own)?, request);
            let fits_order = matches!(&request.options.columns, Columns::Ordered(order)
                if is_bare && own == separator && order.len() == header.columns.len());
            Some((usize::from(fits_order), is_bare, Layout::new(header, own, Some(*number))))
        })
    });
    let candidates = [(if is_catalogue { ENOUGH - 1 } else { 0 }, false, numbered)];
    let scored = candidates.into_iter().chain(written).map(|(least, is_bare, layout)| {
        let known = if layout.tool.is_some() { usize::MAX } else { layout.header.numeric().len() };
        // Of equally good lines, the first that is no comment; of separators, the first listed.
        ((known >= ENOUGH, is_bare, known.max(least), Reverse(layout.line)), layout)
    });
    let best = scored.filter(|(score, _)| score.2 > 0).max_by_key(|(score, _)| *score);
    best.map(|(_, layout)| layout)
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

/// The place of the first line with `least` numbers or more, and the separator that finds the most.
fn first_row(seen: &[&Line], least: usize) -> Option<(usize, char)> {
    let mut rows =
        seen.iter().enumerate().filter(|(_, line)| !line.1.trim_start().starts_with('#'));
    rows.find_map(|(at, (_, text))| {
        let share_of_numbers = |separator| {
            let fields = split(text, separator)?;
            let numbers = fields.iter().filter(|field| looks_numeric(field)).count();
            (numbers >= least).then(|| (numbers * 1000 / fields.len(), separator))
        };
        // Decimal commas look like separators too, so the comma wins only if it does best outright.
        let shares = SEPARATORS.into_iter().filter_map(share_of_numbers).rev();
        Some((at, shares.max_by_key(|&(share, separator)| (share, separator != ','))?.1))
    })
}

fn no_header(seen: &[&Line], first_row: Option<(usize, char)>, request: Request) -> InputError {
    let is_written = |(_, text): &&&Line| !text.trim().is_empty();
    let above_numbers = seen[..first_row.map_or(0, |(at, _)| at)].iter().rfind(is_written);
    let Some((line, text)) = above_numbers.or(seen.iter().find(is_written)) else {
        return InputError::new(None, "is empty; it needs a header row");
    };
    let roles = request.roles();
    let message = format!(
        "found no header with columns such as {example} (this line starts \"{}\"); name other \
         columns with --columns {}=NAME,...; with no header, give the order as --columns \
         {example},...",
        excerpt(text),
        roles[0],
        example = roles[..if request.kind.is_solid() { 10 } else { 4 }].join(",")
    );
    InputError::new(*line, message)
}
