//! The index of a folder of reports.

use std::fs;
use std::path::Path;

use super::html::html;
use super::page::CLAIMS_FILE;
use super::{Page, ReportError};
use crate::format::Table;

/// Completes `page` as the index of the reports in `root`'s `folders`:
/// a table of their claims, and an `index.html` that holds them all.
pub fn index(
    mut page: Page,
    title: &str,
    root: &Path,
    folders: &[&str],
) -> Result<Page, ReportError> {
    let read = |folder: &str, name: &str| {
        let path = root.join(folder).join(name);
        fs::read_to_string(&path).map_err(|source| ReportError::Missing { path, source })
    };
    let mut claims = Table::new(["claim or question", "verdict", "number", "report"]);
    let mut reports = Vec::new();
    for &folder in folders {
        for claim in
            csv::Reader::from_reader(read(folder, CLAIMS_FILE)?.as_bytes()).records().flatten()
        {
            claims.push_cells(
                claim.iter().map(str::to_owned).chain([format!("[{folder}]({folder}/README.md)")]),
            );
        }
        reports.push((folder, read(folder, "README.md")?));
    }
    page.table(&claims);
    let sections: Vec<(&str, &str)> = [("", page.markdown())]
        .into_iter()
        .chain(reports.iter().map(|(folder, text)| (*folder, text.as_str())))
        .collect();
    let whole = html(title, &sections, &|name| fs::read(root.join(name)).ok());
    page.file("index.html", whole);
    Ok(page)
}
