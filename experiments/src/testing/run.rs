//! Runs an experiment in the test's own process, from command-line arguments.

use std::ffi::OsString;

use clap::Args;
use ellipse_lab::study::DEFAULT_SEED;

use super::report::Report;
use crate::{Experiment, Options};

/// The report of a run with `--quick` and `flags`.
pub fn quick_report(experiment: &Experiment<impl Args>, flags: &[&str]) -> Report {
    fresh_report(experiment, &[&["--quick"], flags].concat())
}

/// What the experiment says when it refuses `flags`, which it must do with exit status 2.
pub fn refusal(experiment: &Experiment<impl Args>, flags: &[&str]) -> String {
    let folder = Report::temporary();
    let ending = experiment.run(command_line(flags, &folder));
    assert_eq!(ending.status(), 2);
    ending.to_string()
}

/// Checks that a run with no flags writes the committed report, byte for byte.
///
/// An experiment that reports times cannot use this, since they differ from run to run. Its test
/// measures with [`full_run`], puts the committed times in the place of its own, and calls
/// [`Report::assert_holds`].
#[track_caller]
pub fn assert_writes_committed_report(experiment: &Experiment<impl Args>) {
    let fresh = fresh_report(experiment, &[]);
    Report::committed(experiment.name).assert_holds(&fresh.files(), &["timings.csv"]);
}

/// The flags with which the committed report of the experiment `name` is written.
pub fn full_run(name: &'static str) -> Options {
    Options { out: None, seed: DEFAULT_SEED, pairs: None, quick: false, name }
}

/// The arguments of a program that is given `flags`, and is to write to the folder `out`.
pub fn command_line(flags: &[&str], out: &Report) -> Vec<OsString> {
    let words = ["program"].iter().chain(flags).chain(&["--out"]);
    words.map(OsString::from).chain([out.path().into()]).collect()
}

fn fresh_report(experiment: &Experiment<impl Args>, flags: &[&str]) -> Report {
    let report = Report::temporary();
    let ending = experiment.run(command_line(flags, &report));
    assert_eq!(ending.status(), 0, "{ending}");
    assert_is_complete(&report);
    report
}

/// The overview of the reports quotes the bold sentence that opens a page.
fn assert_opens_with_an_answer_and_a_picture(page: &str) {
    let opening = page.split("\n## ").next().unwrap();
    let first = opening.lines().nth(2).unwrap_or_default();
    assert!(
        first.trim_start_matches("- ").starts_with("**"),
        "the page must open with a bold answer"
    );
    assert_eq!(
        opening.matches("\n![").count(),
        1,
        "one picture must come before the first heading"
    );
}

/// Checks that the page has its linked files, its command and its claims, and no share of nothing.
fn assert_is_complete(report: &Report) {
    let page = report.text("README.md");
    for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
        assert!(
            link.contains(['/', '#']) || report.path().join(link).is_file(),
            "{link} is missing"
        );
    }
    assert!(page.contains("## Reproduce") && !report.rows("claims.csv").is_empty());
    assert_opens_with_an_answer_and_a_picture(&page);
    assert!(page.contains("## Terms on this page"), "the page needs `Page::glossary`");
    for (name, bytes) in report.files().iter().filter(|(name, _)| !name.ends_with(".csv")) {
        assert!(!String::from_utf8_lossy(bytes).contains("NaN%"), "{name}");
    }
}
