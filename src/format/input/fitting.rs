//! Fits a header to the rows under it, where the program that wrote them left the two unlike.

use super::Columns;
use super::fields::{SEPARATORS, split};
use super::layout::{Layout, Request};
use super::lines::Line;
use super::number::looks_numeric;
use super::preamble::declared_units;
use super::unit::Unit;

/// Gives `layout` the separator, the unnamed columns and the units that the lines `seen` show.
/// What may be wrong goes to `warnings`.
pub fn fit(layout: &mut Layout, seen: &[&Line], request: Request, warnings: &mut Vec<String>) {
    if matches!(request.options.columns, Columns::Ordered(_)) {
        return;
    }
    let (above, below) = seen.split_at(seen.partition_point(|line| Some(line.0) <= layout.line));
    let rows = whole_rows(below, layout.separator);
    if let Some(first) = rows.first() {
        let heading = above.last().map_or("", |line| &line.1);
        layout.separator = separator_of_rows(layout, first, request);
        if layout.is_numbered {
            add_rest_of_vector(layout, first, request);
        } else {
            add_index(layout, heading, &rows, request, warnings);
        }
    }
    match declared_units(above) {
        Ok(units) => {
            for (name, unit) in units {
                let mut columns = layout.header.columns.iter_mut();
                if let Some(column) = columns.find(|column| column.name == name) {
                    column.unit = Some(unit);
                }
            }
        }
        Err(warning) => warnings.push(warning),
    }
    if let Some(line) = below.iter().find(|(_, text)| !text.trim().is_empty()) {
        take_row_of_units(layout, line, request);
    }
}

/// The lines with numbers, as far as each is a row: a quoted line break starts none.
fn whole_rows<'a>(lines: &[&'a Line], separator: char) -> Vec<&'a str> {
    let texts = lines.iter().map(|(_, text)| text.as_str());
    texts
        .filter(|text| !text.trim_start().starts_with('#'))
        .take_while(|text| split(text, separator).is_some())
        .filter(|text| text.contains(|c: char| c.is_ascii_digit()))
        .collect()
}

fn names(layout: &Layout) -> impl Iterator<Item = String> {
    layout.header.columns.iter().map(|column| column.name.clone())
}

/// Whether `fields` has a number in each of the `numeric` columns.
fn has_numbers(fields: &[String], numeric: &[usize]) -> bool {
    numeric.iter().all(|&place| fields.get(place).is_some_and(|field| looks_numeric(field)))
}

/// numpy's `savetxt` writes whatever header it is given, over rows with a separator of their own.
fn separator_of_rows(layout: &Layout, row: &str, request: Request) -> char {
    let numeric = layout.header.numeric(request.vocabulary);
    let fields = |separator| split(row, separator).unwrap_or_default();
    if has_numbers(&fields(layout.separator), &numeric) {
        return layout.separator;
    }
    let fits = |&separator: &char| {
        let fields = fields(separator);
        fields.len() == layout.header.columns.len() && has_numbers(&fields, &numeric)
    };
    SEPARATORS.into_iter().find(fits).unwrap_or(layout.separator)
}

/// Where SExtractor's last column is a vector, only a row shows how long that is.
fn add_rest_of_vector(layout: &mut Layout, row: &str, request: Request) {
    let width = split(row, layout.separator).map_or(0, |fields| fields.len());
    let mut names: Vec<String> = names(layout).collect();
    let last_is_read = layout.header.numeric(request.vocabulary).contains(&(names.len() - 1));
    if width > names.len() && !last_is_read {
        names.resize(width, String::new());
        layout.header = request.header(names);
    }
}

/// R and pandas put an index before each row, and no name above it.
///
/// The spare field could as well be the last, so there must be a sign that it is the first.
fn add_index(
    layout: &mut Layout,
    heading: &str,
    rows: &[&str],
    request: Request,
    warnings: &mut Vec<String>,
) {
    let numeric = layout.header.numeric(request.vocabulary);
    let all: Vec<Vec<String>> =
        rows.iter().filter_map(|row| split(row, layout.separator)).collect();
    let one_longer = |fields: &&Vec<String>| {
        fields.len() == layout.header.columns.len() + 1
            && fields.last().is_some_and(|last| !last.is_empty())
    };
    let indexed: Vec<&Vec<String>> = all.iter().filter(one_longer).collect();
    // A few may be bad rows, or the header again.
    if indexed.len() * 2 <= all.len() {
        return;
    }
    let is_indented = |text: &str| text.starts_with([' ', '\t']);
    // R quotes its row names, and no number.
    let as_r_quotes = heading.starts_with('"')
        && rows.iter().all(|row| row.starts_with('"'))
        && rows[0].matches('"').count() < 2 * indexed[0].len()
        && looks_numeric(&indexed[0][0]);
    let as_pandas_indents = is_indented(heading) && !rows.iter().any(|row| is_indented(row));
    let only_so_are_numbers = indexed
        .iter()
        .all(|fields| has_numbers(&fields[1..], &numeric) && !has_numbers(fields, &numeric));
    if !(as_r_quotes || as_pandas_indents || only_so_are_numbers) {
        let counts_from = |start: u64| {
            indexed.iter().zip(start..).all(|(fields, index)| fields[0] == index.to_string())
        };
        // Ids count too.
        if !numeric.contains(&0) || indexed.len() < 2 || !(counts_from(0) || counts_from(1)) {
            return;
        }
        warnings.push(
            "each row has one more field than the header, and the first counts the rows, so it is \
             taken for an index; give it a name to be sure"
                .to_owned(),
        );
    }
    layout.header = request.header([String::new()].into_iter().chain(names(layout)).collect());
}

/// Takes `line` for a second line of the header, if it has units where the numbers would be.
fn take_row_of_units(layout: &mut Layout, (line, text): &Line, request: Request) {
    let cells = split(text.trim_start_matches('#'), layout.separator).unwrap_or_default();
    let is_blank = |cell: &str| cell.trim_matches(['-', '[', ']', '(', ')']).is_empty();
    let numeric = layout.header.numeric(request.vocabulary);
    let is_unit = |cell: &String| Unit::known(cell).is_some();
    let in_numeric = || numeric.iter().filter_map(|&place| cells.get(place));
    // A row of data with every number missing still has its id.
    let is_of_units = cells.len() >= layout.header.columns.len()
        && in_numeric().all(|cell| is_blank(cell) || is_unit(cell))
        && (in_numeric().any(is_unit) || cells.iter().all(|cell| is_blank(cell)));
    if is_of_units {
        for (column, cell) in layout.header.columns.iter_mut().zip(&cells) {
            column.unit = Unit::known(cell).or(column.unit.take());
        }
        layout.line = Some(*line);
    }
}
