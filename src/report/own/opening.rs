//! The first screen of a verification: the verdict, what may be behind it, and a case that shows it.

use crate::format::shown_table;
use crate::report::Page;
use crate::report::gallery::{draw_case, file_name};
use crate::report::words::{code, typed_pair};
use crate::solver::mistakes::pairs::RADIUS_SUM;
use crate::study::{Example, Objection, RunRecord};

/// The verdict, and a sentence for each complaint.
pub fn verdict(record: &RunRecord, place: usize, solver: &str) -> String {
    let complaints = record.objections(place).into_iter().flat_map(|it| it.complaints);
    let reasons: Vec<String> = complaints.map(|complaint| complaint.what).collect();
    if !record.results().is_graded() {
        format!("**There is no verdict on {}.**", code(solver))
    } else if reasons.is_empty() {
        format!("**{} passes.** It {}.", code(solver), record.coverage_in_words(place))
    } else {
        format!("**{} does not pass:** {}.", code(solver), reasons.join("; "))
    }
}

/// Adds every solver's verdict, and then for each that fails its diagnosis and its cases.
pub fn add_verdicts(page: &mut Page, record: &RunRecord) {
    let solvers: Vec<&str> = record.verified_solvers().collect();
    for (place, solver) in solvers.iter().enumerate() {
        page.text(&verdict(record, place, solver));
    }
    let objections: Vec<(&str, Objection)> = (solvers.iter().enumerate())
        .flat_map(|(place, &solver)| {
            record.objections(place).into_iter().map(move |it| (solver, it))
        })
        .collect();
    let mut drawings = Vec::new();
    for (solver, objection) in &objections {
        if objections.len() > 1 {
            page.heading(&format!("{} on {}", code(solver), objection.question.kind.cases));
        }
        let sentences = objection.diagnosis.sentences();
        if !sentences.is_empty() {
            page.bullets(sentences);
        }
        let shows_radii = objection.diagnosis.cause.is_some_and(|cause| cause.name == RADIUS_SUM);
        for example in shown(objection) {
            page.code(&example.lines().join("\n"));
            let Some(pair) = example.shapes() else { continue };
            let name = file_name(solver, &drawings);
            let svg = draw_case(pair, solver, example, shows_radii);
            page.figure(&format!("shown-{name}.svg"), "A pair that it gets wrong", svg);
            page.data_in("shown.csv").text(&format!(
                "To examine that pair: {}",
                code(&format!("ellipse-lab explain {}", typed_pair(&pair)))
            ));
            drawings.push(name);
        }
    }
    if !drawings.is_empty() {
        let of_pairs = objections.iter().filter(|(_, it)| it.question.kind == record.main.kind);
        let cases = of_pairs.flat_map(|(solver, it)| shown(it).map(|example| (*solver, example)));
        page.csv("shown.csv", &shown_table(&record.main.kind, cases));
    }
}

fn shown<'a>(objection: &'a Objection) -> impl Iterator<Item = &'a Example> {
    objection.complaints.iter().filter_map(|complaint| complaint.shown())
}
