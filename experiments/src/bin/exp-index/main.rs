//! Gathers the reports into one table of claims, and one page.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use ellipse_lab::report::{Page, index};
use ellipse_lab_experiments::Failure;

const TITLE: &str = "What is true about ellipse collision tests";

/// The reports that lead the index. Any others follow by name.
const ORDER: &str = "comparison agreement speed libraries aspect tangency pixels precision \
                     tolerance repair conditioning quartics rectangles quads circles balls blobs";

/// Gathers the reports in a folder into its README.md and index.html
#[derive(Parser)]
struct Flags {
    /// The folder that holds the reports' folders
    #[arg(long, value_name = "DIR", default_value = "reports")]
    out: PathBuf,
}

fn write(Flags { out }: Flags) -> Result<(), Failure> {
    let entries = out
        .read_dir()
        .map_err(|error| format!("--out: cannot read {}: {error}", out.display()))?
        .flatten();
    let mut folders: Vec<String> = entries
        .filter(|entry| entry.path().join("claims.csv").is_file())
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    folders.sort_by_key(|name| {
        (ORDER.split(' ').position(|known| known == name).unwrap_or(usize::MAX), name.clone())
    });
    let mut page = Page::new(TITLE);
    page.text(
        "Each row is a claim, paraphrased from tutorials and forums or made by this project, with \
         the verdict that its experiment computed. `index.html` holds all the reports as one page \
         that opens offline; choose a column's heading there to sort its table. `make \
         all-reports` writes everything again.",
    );
    Ok(index(page, TITLE, &out, &folders.iter().map(String::as_str).collect::<Vec<_>>())?
        .write(&out)?)
}

fn main() -> ExitCode {
    write(Flags::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
