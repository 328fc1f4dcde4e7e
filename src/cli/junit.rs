//! The file of `--junit`, which CI services show as a list of tests.

use std::path::{Path, PathBuf};

use clap::Args;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::console::{Done, Stop, refuse, say};
use super::output::OutputFile;
use super::reads::Reads;

const FLAG: &str = "--junit";

/// The test that stands for all of a solver's families.
const WHOLE_RUN: &str = "all families";

#[derive(Args)]
pub struct Junit {
    /// Also write the outcome as JUnit XML, with a test for each solver and family
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

/// One solver's tests.
pub struct Suite(TestSuite);

impl Suite {
    /// Each test fails if it has `reasons`. These are those of the whole run.
    pub fn new(solver: &str, reasons: Vec<String>) -> Self {
        let mut suite = Self(TestSuite::new(as_xml(solver)));
        suite.add(WHOLE_RUN, reasons);
        suite
    }

    pub fn add(&mut self, family: &str, reasons: Vec<String>) {
        self.add_of_kind(family, &reasons.join("\n"), NonSuccessKind::Failure);
    }

    fn add_of_kind(&mut self, name: &str, reason: &str, kind: NonSuccessKind) {
        let mut status = TestCaseStatus::success();
        if let Some(first_line) = reason.lines().next() {
            status = TestCaseStatus::non_success(kind);
            status.set_message(as_xml(first_line)).set_description(as_xml(reason));
        }
        let mut test = TestCase::new(as_xml(name), status);
        test.set_classname(self.0.name.clone());
        self.0.add_test_case(test);
    }
}

/// quick-junit drops the control characters that XML forbids, but not these two.
fn as_xml(text: &str) -> String {
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The file, if one is wanted.
pub struct JunitFile(Option<OutputFile>);

impl Junit {
    /// `is_taken` says whether the command writes something else to a path.
    pub fn open(&self, reads: &Reads, is_taken: impl Fn(&Path) -> bool) -> Done<JunitFile> {
        let Some(path) = &self.junit else { return Ok(JunitFile(None)) };
        if is_taken(path) {
            let path = path.display();
            return refuse(format!(
                "{FLAG}: {path} is a file that this command already uses for something else; \
                 choose another name"
            ));
        }
        OutputFile::new(FLAG, path, reads).map(Some).map(JunitFile)
    }
}

impl JunitFile {
    /// Does the `work`, which gives its tests and how the command ends. The file has a failure or
    /// an error whenever the command does, so that no earlier pass is left standing.
    pub fn record(self, command: &str, work: impl FnOnce() -> Done<(Vec<Suite>, Done)>) -> Done {
        let (mut suites, done) = work().unwrap_or_else(|stop| (Vec::new(), Err(stop)));
        let Some(file) = self.0 else { return done };
        let has_failure = suites.iter().any(|suite| suite.0.failures > 0);
        let unrecorded = match &done {
            Err(Stop::Refused(reason)) => Some((reason, NonSuccessKind::Error)),
            Err(Stop::Fault(reason)) if !has_failure => Some((reason, NonSuccessKind::Failure)),
            _ => None,
        };
        if let Some((reason, kind)) = unrecorded {
            let mut suite = Suite(TestSuite::new("ellipse-lab"));
            suite.add_of_kind(command, reason, kind);
            suites.push(suite);
        }
        let mut report = Report::new(format!("ellipse-lab {command}"));
        report.add_test_suites(suites.into_iter().map(|suite| suite.0));
        let xml = report.to_string().or_else(|error| refuse(format!("{FLAG}: {error}")));
        match (xml.and_then(|xml| file.write(xml.as_bytes())), done) {
            (Err(unwritten), Ok(()) | Err(Stop::PipeClosed)) => Err(unwritten),
            (Err(Stop::Refused(unwritten)), done) => {
                say(format!("error: {unwritten}"));
                done
            }
            (_, done) => done,
        }
    }
}
