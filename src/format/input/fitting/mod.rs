//! Fits a header to the rows under it, where the program that wrote them left the two unlike.

mod fields;
mod units;

use self::fields::fit_fields;
use self::units::fit_units;
use super::fields::split;
use super::layout::{Layout, Request, Source};
use super::lines::Line;
use super::{Columns, ReadOptions, Tool};

/// Gives `layout` the separator, the unnamed columns and the units that the lines `seen` show,
/// and names the tool whose header it looks like. What may be wrong goes to `warnings`.
pub fn fit(
    layout: &mut Layout,
    seen: &[&Line],
    request: Request,
    warnings: &mut Vec<String>,
) -> Option<Tool> {
    if matches!(layout.source, Source::Line | Source::Comments) {
        fit_written(layout, seen, request, warnings);
        return layout.header.resemblance(request.vocabulary).map(|(tool, _)| tool);
    }
    check_column_numbers(layout, seen, warnings);

    // An order overrides the names of a header, but not what else that says.
    let options = &ReadOptions { columns: Columns::Usual, from: None, ..request.options.clone() };
    let request = Request { options, ..request };
    let mut written = request.layout(seen).ok()?;
    fit_written(&mut written, seen, request, &mut Vec::new());
    if written.header.columns.len() == layout.header.columns.len() {
        for (column, written) in layout.header.columns.iter_mut().zip(&written.header.columns) {
            column.unit.clone_from(&written.unit);
        }
    }
    written.header.resemblance(request.vocabulary).map(|(tool, _)| tool)
}

/// pandas calls columns that have no names 0, 1, 2 and so on, which looks like a row.
fn check_column_numbers(layout: &mut Layout, seen: &[&Line], warnings: &mut Vec<String>) {
    let Some((line, text)) = seen.first() else { return };
    let mut fields = split(text, layout.separator).unwrap_or_default();
    let is_whole = fields.len() == layout.header.columns.len();
    if fields.first().is_some_and(String::is_empty) {
        fields.remove(0);
    }
    let counts =
        fields.iter().zip(0..).all(|(field, number): (_, u32)| *field == number.to_string());
    if !(is_whole && counts) {
        return;
    }
    let what = "the first line, 0, 1, 2 and so on, looks like the header that pandas writes";
    if layout.source == Source::Tool {
        layout.line = Some(*line);
        warnings.push(format!("{what}, and is skipped"));
    } else {
        warnings.push(format!("{what}, but is read as a row; if it is none, remove it"));
    }
}

fn fit_written(layout: &mut Layout, seen: &[&Line], request: Request, warnings: &mut Vec<String>) {
    let (above, below) = seen.split_at(seen.partition_point(|line| Some(line.0) <= layout.line));
    fit_fields(layout, above, below, request, warnings);
    fit_units(layout, above, below, request, warnings);
}
