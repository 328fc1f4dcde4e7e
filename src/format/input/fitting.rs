//! Fits a header to the lines around it, which may have another separator, columns with no name,
//! or its units.

use super::fields::{SEPARATORS, split};
use super::header::{Header, Request};
use super::layout::Layout;
use super::lines::Line;
use super::number::looks_numeric;
use super::preamble::{declared_units, numbered_names};
use super::unit::Unit;
use crate::format::text::is_in;

pub fn fit(layout: &mut Layout, seen: &[&Line], request: Request) -> Result<(), String> {
    let (above, below) = seen.split_at(seen.partition_point(|line| Some(line.0) <= layout.line));
    // A line break within quotes starts no row.
    let rows: Vec<&str> = below
        .iter()
        .map(|(_, text)| text.as_str())
        .filter(|text| !text.trim_start().starts_with('#'))
        .take_while(|text| split(text, layout.separator).is_some())
        .filter(|text| text.contains(|c: char| c.is_ascii_digit()))
        .collect();
    if let (Some((_, heading)), Some(first)) = (above.last(), rows.first()) {
        layout.separator = separator_of_rows(layout, first);
        let mut names: Vec<String> =
            layout.header.columns.iter().map(|it| it.name.clone()).collect();
        if names == numbered_names(above) {
            // Where SExtractor's last column is a vector, only a row shows how long that is.
            let width = split(first, layout.separator).map_or(0, |fields| fields.len());
            if !layout.header.numeric().contains(&(names.len() - 1)) {
                names.resize(width.max(names.len()), String::new());
            }
        } else if has_index(layout, heading, &rows) {
            names.insert(0, String::new());
        }
        layout.header = Header::new(names, request);
        take_columns_of_units(
            &mut layout.header,
            split(first, layout.separator).unwrap_or_default(),
        );
    }
    for (name, unit) in declared_units(above)? {
        let named = layout.header.columns.iter_mut().filter(|column| column.name == name);
        named.for_each(|column| column.unit = Some(unit.clone()));
    }
    take_more_header_lines(layout, below, request);
    Ok(())
}

/// A column `theta_unit` has the unit of `theta`. A plain `unit` is the angle's or else that of x.
fn take_columns_of_units(header: &mut Header, first_row: Vec<String>) {
    for (place, cell) in first_row.iter().enumerate().take(header.columns.len()) {
        let owner = header.columns[place].stem.strip_suffix("unit").map(str::to_owned);
        let Some((owner, unit)) = owner.zip(Unit::known(cell)) else { continue };
        let roles = if unit.as_angle_unit().is_some() { "theta angle" } else { "x" };
        for column in header.columns.iter_mut().filter(|column| column.unit.is_none()) {
            let has_role = is_in(roles, column.role.trim_end_matches(['1', '2']));
            let is_owner = if owner.is_empty() { has_role } else { column.stem == owner };
            column.unit = is_owner.then(|| unit.clone());
        }
    }
}

fn has_numbers(fields: &[String], places: &[usize]) -> bool {
    places.iter().all(|&place| fields.get(place).is_some_and(|field| looks_numeric(field)))
}

/// numpy's `savetxt` writes whatever header it is given, over rows with a separator of their own.
fn separator_of_rows(Layout { header, separator, .. }: &Layout, row: &str) -> char {
    let fits = |&other: &char| {
        let fields = split(row, other).unwrap_or_default();
        has_numbers(&fields, &header.numeric())
            && (other == *separator || fields.len() == header.columns.len())
    };
    [*separator].into_iter().chain(SEPARATORS).find(fits).unwrap_or(*separator)
}

/// Whether each row surely starts with an index that has no name, as R and pandas write it.
/// A spare field could as well be the last.
fn has_index(Layout { header, separator, .. }: &Layout, heading: &str, rows: &[&str]) -> bool {
    let one_longer = |fields: &Vec<String>| {
        fields.len() == header.columns.len() + 1 && fields.last().is_some_and(|it| !it.is_empty())
    };
    let split_rows = rows.iter().filter_map(|row| split(row, *separator));
    let indexed: Vec<Vec<String>> = split_rows.filter(one_longer).collect();
    // A few may be bad rows, or the header again.
    if indexed.len() * 2 <= rows.len() {
        return false;
    }
    // R quotes its row names, and no number.
    let as_r_quotes = heading.starts_with('"')
        && rows.iter().all(|row| row.starts_with('"'))
        && rows[0].matches('"').count() < 2 * indexed[0].len()
        && looks_numeric(&indexed[0][0]);
    let as_pandas_indents = heading.starts_with([' ', '\t'])
        && !rows.iter().any(|row| row.starts_with([' ', '\t']))
        && indexed.iter().zip(0_u32..).all(|(fields, index)| fields[0] == index.to_string());
    let numeric = header.numeric();
    let only_so_are_numbers = indexed
        .iter()
        .all(|fields| has_numbers(&fields[1..], &numeric) && !has_numbers(fields, &numeric));
    as_r_quotes || as_pandas_indents || only_so_are_numbers
}

/// Takes a row of units under the header, and the further rows of names that a tool may write.
pub fn take_more_header_lines(layout: &mut Layout, below: &[&Line], request: Request) {
    let of_tool = request.options.from.map_or(0, |tool| tool.0.more_header_lines);
    let numeric = layout.header.numeric();
    let is_blank = |cell: &String| cell.trim_matches(['-', '[', ']', '(', ')']).is_empty();
    let is_unit = |cell: &String| Unit::known(cell).is_some();
    for (line, text) in below.iter().filter(|line| !line.1.trim().is_empty()).take(of_tool.max(1)) {
        let cells = split(text.trim_start_matches('#'), layout.separator).unwrap_or_default();
        let may_be_unit = |cell: &String| {
            let is_number = cell.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
            is_blank(cell) || is_unit(cell) || !text.starts_with('#') && !is_number
        };
        let in_numeric = || numeric.iter().filter_map(|&place| cells.get(place));
        // A row of data with every number missing still has its id.
        if cells.len() >= layout.header.columns.len()
            && in_numeric().all(may_be_unit)
            && (in_numeric().any(is_unit) || cells.iter().all(is_blank))
        {
            let units = layout.header.columns.iter_mut().zip(&cells).filter(|it| !is_blank(it.1));
            units.for_each(|(column, cell)| column.unit = Some(Unit::declared(cell)));
        } else if of_tool == 0 || cells.iter().any(|cell| looks_numeric(cell)) {
            return;
        }
        layout.end = Some(*line);
    }
}
