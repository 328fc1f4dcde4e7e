//! The report about a user's own solvers: a verification, or a run that has some. A run on bare
//! quartics gets it too.

mod evidence;
mod opening;
mod sentences;
mod tables;

use super::gallery::add_gallery;
use super::method::{add_caution, method, terms_of};
use super::overview::{add_overview, intervals};
use super::plots::{BY_GAP, error_by_gap, point_errors, rate_maps};
use super::words::{code, counted};
use super::{Figure, Page, ReportError, Term};
use crate::format::{by_gap, quartic_failures, shape_failures, summary};
use crate::solver;
use crate::study::{Accuracy, Count, Kind, KindResults, RunRecord};

pub(super) use opening::verdict;

pub(super) const VERIFICATION_TITLE: &str = "Is your solver right?";

/// The places of the user's own solvers: those under verification, or else all that are not built
/// in.
pub(super) fn own_places(record: &RunRecord) -> Vec<usize> {
    let verified = record.verified_solvers().count();
    let is_own = |&(place, solver): &(usize, &str)| match verified {
        0 => solver::named(solver).is_none(),
        _ => place < verified,
    };
    record.results().solvers().enumerate().filter(is_own).map(|(place, _)| place).collect()
}

/// What `verify` says under its verdict, and `run` of a program, a sentence at a time in plain
/// text: how many cases were skipped, whether the faults are rounding or defects, and what was
/// measured.
pub fn plain_diagnosis(record: &RunRecord) -> Result<Vec<String>, ReportError> {
    super::run::check_kinds(record)?;
    let mut sentences = Vec::new();
    if record.results().skipped() > 0 {
        let pairs = counted(record.results().skipped(), "pair");
        sentences.push(format!("{pairs} skipped: invalid once rounded, or beyond the limits"));
    }
    let own = own_places(record);
    let marked = match record.verified_solvers().count() {
        _ if !record.results().is_graded() => Vec::new(),
        0 => measured_findings(record, &own),
        _ => counted_findings(record, &own),
    };
    sentences.extend(marked.iter().map(|marked| marked.replace("**", "").replace('`', "")));
    Ok(sentences)
}

/// What a run found of the errors and the times.
fn measured_findings(record: &RunRecord, own: &[usize]) -> Vec<String> {
    let findings = roots_first(record).flat_map(|question| evidence::findings(question, own));
    findings.chain(evidence::of_untimed(record, own)).collect()
}

/// How often each of the `own` solvers is wrong.
fn counted_findings(record: &RunRecord, own: &[usize]) -> Vec<String> {
    let needs_name = own.len() > 1 || record.verified_solvers().count() == 0;
    let of_solver = |&place: &usize| {
        let mut all: Vec<String> =
            record.questions().flat_map(|it| sentences::of_question(it, place)).collect();
        if let Some(first) = all.first_mut().filter(|_| needs_name) {
            first.insert_str(0, &format!("{}: ", code(record.main.solver(place))));
        }
        all
    };
    own.iter().flat_map(of_solver).collect()
}

/// A root finder's own roots come before the points that they lead to.
fn roots_first(record: &RunRecord) -> impl Iterator<Item = &KindResults> {
    record.follow_ups.iter().chain([&record.main])
}

/// The whole page, up to the command that writes it again. `notes` stand after the findings.
pub(super) fn own_report(record: &RunRecord, notes: &[String]) -> Result<Page, ReportError> {
    let own = own_places(record);
    let is_verification = record.verified_solvers().count() > 0;
    let mut page = Page::new(match own.len() {
        _ if is_verification => VERIFICATION_TITLE,
        0 => "How accurate are the root finders?",
        _ => "How accurate is your method?",
    });
    let has_errors = record.questions().any(|it| Accuracy::is_measured(&it.results));
    let mut counted = counted_findings(record, &own);
    let opening = if is_verification {
        opening::add_verdicts(&mut page, record);
        page.heading("How often it is wrong");
        if counted.is_empty() {
            page.text("The solver gave no answer that could be judged.");
        }
        std::mem::take(&mut counted)
    } else if has_errors {
        measured_findings(record, &own)
    } else {
        [std::mem::take(&mut counted), measured_findings(record, &own)].concat()
    };
    page.bullets(opening.into_iter().chain(notes.iter().cloned()));
    page.text(
        "Terms such as *defect* and *ulp* are [defined at the end of the \
         page](#terms-on-this-page).",
    );
    for question in roots_first(record) {
        evidence::add_sections(&mut page, question, &own)?;
    }
    if !counted.is_empty() {
        page.heading("How often it is outside the tolerance").bullets(counted);
    }
    tables::add_features(&mut page, record);
    for question in roots_first(record) {
        if question.kind == Kind::QUARTICS {
            let prefix = if record.main.kind == Kind::QUARTICS { "" } else { "quartic-" };
            add_quartics(&mut page, question, &own, prefix)?;
        } else {
            add_pairs(&mut page, question, &own)?;
        }
    }
    page.heading("Method");
    for question in record.questions() {
        page.text(&method(&question.results, &question.kind));
    }
    let mut terms: Vec<Term> =
        record.questions().flat_map(|it| terms_of(&it.results, &it.kind)).collect();
    if record.main.kind == Kind::QUARTICS {
        terms.extend(solver::root_finders().iter().map(|finder| Term::solver(&**finder)));
    }
    page.glossary(terms);
    Ok(page)
}

fn add_pairs(page: &mut Page, question: &KindResults, own: &[usize]) -> Result<(), ReportError> {
    let KindResults { kind, results, .. } = question;
    page.csv("summary.csv", &summary(results)).csv("by_gap.csv", &by_gap(results));
    page.csv("intervals.csv", &intervals(results))
        .csv("failures.csv", &shape_failures(results, kind));
    for &place in own {
        tables::add_families(page, question, place);
        page.data_in("summary.csv");
    }
    add_caution(page, results, kind);
    if results.solvers().count() > 1 {
        add_overview(page, results, kind);
        for (name, title, figure) in rate_maps(results) {
            add_figure(page, name, title, Some(figure), "intervals.csv");
        }
    }
    let first = own.first().map_or("radius-sum", |&place| question.solver(place));
    let beside = if results.solvers().count() > 1 { first } else { "" };
    add_figure(page, "by-gap.svg", BY_GAP, error_by_gap(results, beside)?, "by_gap.csv");
    if !Accuracy::is_measured(results) {
        let svg = point_errors(results, "Point error", "error, relative to the smaller ellipse")?;
        add_figure(page, "point-error.svg", "Point error", svg, "summary.csv");
    }
    add_gallery(page, results, true);
    if results.pooled_by_solver().any(|(_, tally)| tally.total().counts[Count::NotRight] > 0) {
        page.data_in("failures.csv");
    }
    Ok(())
}

/// `prefix` starts the names of its tables.
fn add_quartics(
    page: &mut Page,
    question: &KindResults,
    own: &[usize],
    prefix: &str,
) -> Result<(), ReportError> {
    let results = &question.results;
    let summary_name = format!("{prefix}summary.csv");
    page.csv(&summary_name, &summary(results));
    page.csv(&format!("{prefix}failures.csv"), &quartic_failures(results));
    for &place in own {
        tables::add_families(page, question, place);
        page.data_in(&summary_name);
    }
    if results.solvers().count() > own.len() {
        tables::add_root_finders(page, results);
    }
    if !Accuracy::is_measured(results) {
        let svg = point_errors(results, "Root error", "relative error")?;
        add_figure(page, "root-error.svg", "Root error", svg, &summary_name);
    }
    Ok(())
}

fn add_figure(page: &mut Page, name: &str, title: &str, svg: Option<Figure>, data: &str) {
    if let Some(svg) = svg {
        page.heading(title).figure(name, title, svg).data_in(data);
    }
}
