//! Makes a small site of the reports: an overview, a page for each report, a list of claims, and
//! one of failing pairs.

mod chapters;
mod claims;
mod failures;
mod overview;
mod site;
mod stored;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Parser;
use ellipse_lab::format::Folder;
use ellipse_lab_experiments::{Ending, Failure};

use site::Site;

/// Writes the overview of the reports in a folder, and an HTML page for each of them
#[derive(Parser)]
struct Flags {
    /// The folder that holds the reports' folders
    #[arg(long, value_name = "DIR", default_value = "reports")]
    out: PathBuf,
}

fn write(Flags { out }: Flags) -> Result<(), Failure> {
    let site = Site::read(&out)?;
    let mut files = Vec::from(overview::files(&site));
    files.extend(claims::files(&site));
    files.extend(site.report(failures::FOLDER).map(|_| failures::page(&site, &out)).transpose()?);
    files.extend(site.report_pages());
    let files: Vec<_> = files.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    Ok(Folder::open(out)?.replace(&files)?)
}

/// The first argument is the program's name.
fn run(arguments: impl IntoIterator<Item = OsString>) -> Ending {
    match Flags::try_parse_from(arguments) {
        Ok(flags) => write(flags).map_or_else(Ending::Failed, |()| Ending::Done),
        Err(usage) => Ending::Usage(usage),
    }
}

fn main() -> Ending {
    run(std::env::args_os())
}
