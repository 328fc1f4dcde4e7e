//! Rows whose fields are not those of their header: another separator, or columns with no name.

use crate::format::input::fields::{SEPARATORS, split};
use crate::format::input::layout::{Layout, Request, Source};
use crate::format::input::lines::Line;
use crate::format::input::number::looks_numeric;

/// The lines `above` end with the header.
pub fn fit_fields(
    layout: &mut Layout,
    above: &[&Line],
    below: &[&Line],
    request: Request,
    warnings: &mut Vec<String>,
) {
    let rows = whole_rows(below, layout.separator);
    if let Some(first) = rows.first() {
        let heading = above.last().map_or("", |line| &line.1);
        layout.separator = separator_of_rows(layout, first, request);
        if layout.source == Source::Comments {
            add_rest_of_vector(layout, first, request);
        } else {
            add_index(layout, heading, &rows, request, warnings);
        }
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
    let counts_from = |start: u64| {
        indexed.iter().zip(start..).all(|(fields, index)| fields[0] == index.to_string())
    };
    let is_sure = as_r_quotes || only_so_are_numbers || as_pandas_indents && counts_from(0);
    // Ids count too, so counting is a sign only under a name such as x.
    let counts = numeric.contains(&0) && indexed.len() > 1 && (counts_from(0) || counts_from(1));
    if !is_sure {
        if !as_pandas_indents && !counts {
            return;
        }
        warnings.push(
            "each row has one more field than the header, and the first is taken for an index; \
             give the spare column a name to be sure"
                .to_owned(),
        );
    }
    layout.header = request.header([String::new()].into_iter().chain(names(layout)).collect());
}
