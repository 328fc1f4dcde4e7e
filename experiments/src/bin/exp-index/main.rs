//! Gathers the reports into one list of claims, and one page.

#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Parser;
use ellipse_lab::report::{Page, grouped_index};
use ellipse_lab_experiments::{Ending, Failure};

const TITLE: &str = "What is true about ellipse collision tests";

const OPENING: &str = "Each entry is a claim, paraphrased, or a question, then its source, and in \
                       bold the verdict that its experiment computed against an exact reference. \
                       A wrong answer is *rounding* if it would be right for a nearly identical \
                       input, and a *defect* otherwise. The *gap* is the share by which two \
                       shapes must grow or shrink to touch, and a method's *worst gap* is the \
                       largest at which it was wrong. *Ordinary* inputs are drawn at random, \
                       or in pixels. *Hard* ones are built to break things: \
                       very thin, touching, tiny or far away.";

const ON_FILES: &str = "`index.html` holds all the reports as one page that opens offline. `make \
                       all-reports` writes everything again.";

/// Each of the reader's questions, what must be known to read its answers, and its reports.
const GROUPS: [(&str, &[&str]); 8] = [
    (
        "## Which method should I use?\n\n`certified` is this crate's own: `collide`, \
         `intersections` and the rest. `ferrari` and `companion` solve one quartic equation with \
         care, by Ferrari's formula and as the eigenvalues of its companion matrix. \
         `perram-wertheim` iterates towards the gap, and says yes or no. \
         Names such as `thin-tangent` are *families*, or ways of drawing pairs. `ellipse-lab \
         list` describes each of those, and [the manual](../docs/reference/methods.md) every method.",
        &["comparison", "speed", "agreement"],
    ),
    (
        "## Is the library that I use right?\n\n`gjk` is the crate parry, and `-tuned` or `-fine` \
         marks the best settings that we found.",
        &["libraries"],
    ),
    ("## Can I get away with the radius sum?", &["aspect"]),
    (
        "## Can I copy the tutorial's quartic?\n\nThat is the *classic recipe*, or \
         `ferrari-classic`: Ferrari's formula as the textbook gives it, for ellipses along the axes.",
        &["pixels", "repair", "tolerance", "precision"],
    ),
    ("## What should I know to write my own?", &["quartics", "tangency", "conditioning"]),
    ("## How deep is an overlap, and when does a move first touch?", &["contact"]),
    ("## What about rectangles, polygons and balls?", &["rectangles", "quads", "circles"]),
    ("## Do the tutorials' simulations behave?", &["balls", "blobs"]),
];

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
    folders.sort();
    let is_present = |name: &&str| folders.iter().any(|folder| folder == name);
    let mut groups: Vec<(&str, Vec<&str>)> = GROUPS
        .iter()
        .map(|&(opening, names)| (opening, names.iter().copied().filter(is_present).collect()))
        .collect();
    let is_placed = |name: &str| GROUPS.iter().any(|(_, names)| names.contains(&name));
    let others = folders.iter().map(String::as_str).filter(|name| !is_placed(name));
    groups.push(("## Other questions", others.collect()));

    let mut page = Page::new(TITLE);
    page.text(OPENING).text(ON_FILES);
    Ok(grouped_index(page, TITLE, &out, &groups)?.write(&out)?)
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
