//! Tables with a row for each family.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::code;

/// A table of `cells`, each of which comes with its column's name and its family.
pub fn crossed<'a>(cells: impl Iterator<Item = (&'a str, &'a str, String)>) -> Table {
    let mut header = vec!["family".to_owned()];
    let mut rows: Vec<Vec<String>> = Vec::new();
    for (column, family, cell) in cells {
        if !header.contains(&code(column)) {
            header.push(code(column));
        }
        match rows.iter_mut().find(|row| row[0] == code(family)) {
            Some(row) => row.push(cell),
            None => rows.push(vec![code(family), cell]),
        }
    }
    let mut table = Table::new(header);
    rows.into_iter().for_each(|row| table.push_cells(row));
    table
}
