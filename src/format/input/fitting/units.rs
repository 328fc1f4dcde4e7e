//! Units that stand above or below a header, and not in its names.

use crate::format::input::fields::split;
use crate::format::input::layout::{Layout, Request};
use crate::format::input::lines::Line;
use crate::format::input::preamble::declared_units;
use crate::format::input::unit::Unit;

/// The lines `above` end with the header.
pub fn fit_units(
    layout: &mut Layout,
    above: &[&Line],
    below: &[&Line],
    request: Request,
    warnings: &mut Vec<String>,
) {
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

/// Takes `line` for a second line of the header, if it has units where the numbers would be.
fn take_row_of_units(layout: &mut Layout, (line, text): &Line, request: Request) {
    let cells = split(text.trim_start_matches('#'), layout.separator).unwrap_or_default();
    let is_blank = |cell: &str| cell.trim_matches(['-', '[', ']', '(', ')']).is_empty();
    let numeric = layout.header.numeric(request.vocabulary);
    let is_unit = |cell: &String| Unit::known(cell).is_some();
    let may_be_unit = |cell: &str| {
        !text.starts_with('#')
            && !cell.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c))
    };
    let in_numeric = || numeric.iter().filter_map(|&place| cells.get(place));
    // A row of data with every number missing still has its id.
    let is_of_units = cells.len() >= layout.header.columns.len()
        && in_numeric().all(|cell| is_blank(cell) || is_unit(cell) || may_be_unit(cell))
        && (in_numeric().any(is_unit) || cells.iter().all(|cell| is_blank(cell)));
    if is_of_units {
        for (column, cell) in layout.header.columns.iter_mut().zip(&cells) {
            if !is_blank(cell) {
                column.unit = Some(Unit::declared(cell));
            }
        }
        layout.line = Some(*line);
    }
}
