//! The evidence on a new method: its measured errors, the paired tests, and its time.

use crate::report::accuracy::{Measure, Sections, add_time};
use crate::report::words::{code, list, nanoseconds, number, optional, share};
use crate::report::{Page, ReportError};
use crate::study::{Accuracy, Count, Kind, KindResults, RunRecord};

/// The solvers that a new method is tested against, case by case.
const RIVALS: [&str; 2] = ["ferrari", "companion"];

const HOW_TIMED: &str = "A program measures its own time when it is run with `--time`, so the cost \
                         of starting it and sending it the cases is not counted.";

/// The measured solvers that the page is about. Where the user has none, that is the first rival.
fn subjects<'a>(question: &'a KindResults, own: &[usize], accuracy: &Accuracy) -> Vec<&'a str> {
    let mut all: Vec<&str> = own.iter().map(|&place| question.solver(place)).collect();
    if all.is_empty() {
        all.push(RIVALS[0]);
    }
    all.retain(|solver| accuracy.total(solver).is_some());
    all
}

/// Each subject with each rival that ran, and with each later subject.
fn matches<'a>(subjects: &[&'a str], accuracy: &Accuracy) -> Vec<[&'a str; 2]> {
    let rivals =
        RIVALS.into_iter().filter(|it| !subjects.contains(it) && accuracy.total(it).is_some());
    let of_subject = |(place, &subject): (usize, &&'a str)| {
        let others = rivals.clone().chain(subjects[place + 1..].iter().copied());
        others.map(move |other| [subject, other])
    };
    subjects.iter().enumerate().flat_map(of_subject).collect()
}

/// A few sentences on each subject's errors and paired tests, and one on each time.
pub fn findings(question: &KindResults, own: &[usize]) -> Vec<String> {
    let accuracy = Accuracy::of(&question.results);
    let subjects = subjects(question, own, &accuracy);
    let matches = matches(&subjects, &accuracy);
    let Kind { cases, points, .. } = &question.kind;
    let of_errors = subjects.iter().filter_map(|&solver| {
        let errors = accuracy.total(solver)?;
        let tests = matches.iter().filter(|it| it[0] == solver).map(|&it| of_test(&accuracy, it));
        Some(format!(
            "**The {points} of {}** have a median error of {}. It has a defect by backward error \
             on {} {cases}.{}",
            code(solver),
            optional(errors.forward.quantile(0.5)),
            share(errors.defects),
            tests.collect::<String>(),
        ))
    });
    let of_times = own.iter().filter_map(|&place| of_time(question, question.solver(place)));
    of_errors.chain(of_times).collect()
}

/// The outcome of one paired test, as a sentence to follow another.
fn of_test(accuracy: &Accuracy, [solver, rival]: [&str; 2]) -> String {
    let clause = |(solvers, side)| {
        let families = accuracy.families_won(solvers);
        (!families.is_empty()).then(|| {
            format!("clearly {side} such defects on {}", list(families.into_iter().map(code)))
        })
    };
    let sides = [([solver, rival], "fewer"), ([rival, solver], "more")];
    let clauses: Vec<String> = sides.into_iter().filter_map(clause).collect();
    match clauses.is_empty() {
        true => format!(" No family shows a clear difference from {}.", code(rival)),
        false => format!(" Compared with {}, it has {}.", code(rival), clauses.join(", and ")),
    }
}

fn of_time(question: &KindResults, solver: &str) -> Option<String> {
    let timings = &question.race.as_ref()?.timings;
    let time = |name: &str| timings.iter().find(|(solver, _)| solver == name).map(|it| it.1.median);
    let own = time(solver)?;
    let ratio =
        |rival| Some(format!("{} times as long as {}", number(own / time(rival)?), code(rival)));
    let ratios = list(RIVALS.into_iter().filter_map(ratio));
    let comma = if ratios.is_empty() { "" } else { ", which is " };
    Some(format!("**A call of {}** takes {} ns{comma}{ratios}.", code(solver), nanoseconds(own)))
}

/// Says which of a run's own solvers have no time, and how to get one.
pub fn of_untimed(record: &RunRecord, own: &[usize]) -> Option<String> {
    let is_timed = |solver: &&str| record.questions().any(|it| of_time(it, solver).is_some());
    let untimed = own.iter().map(|&place| record.main.solver(place)).filter(|it| !is_timed(it));
    let names = list(untimed.map(code));
    (!names.is_empty()).then(|| {
        format!(
            "There is no time for {names}. A run that is not sharded times a program that has a \
             `--time` mode, as docs/reference/protocol.md describes."
        )
    })
}

/// Adds the sections on whatever was measured and timed on this question.
pub fn add_sections(
    page: &mut Page,
    question: &KindResults,
    own: &[usize],
) -> Result<(), ReportError> {
    let KindResults { kind, results, race, .. } = question;
    let accuracy = Accuracy::of(results);
    let is_measured = accuracy.solvers().count() > 0;
    let sections = match *kind == Kind::QUARTICS {
        true => Sections::of_roots(&accuracy),
        false => Sections::of_points(&accuracy),
    };
    if is_measured {
        page.text(&sections.definition());
        sections.add_distribution(page)?;
        sections.add_conditions(page)?;
        sections.add_backward_errors(page);
        sections.add_paired_tests(page, &matches(&subjects(question, own, &accuracy), &accuracy));
    }
    let Some(race) = race else { return Ok(()) };
    if is_measured {
        return sections.add_time(page, race, HOW_TIMED);
    }
    let rate = |which: Count| {
        move |solver: &str| Some(results.try_pooled(solver).ok()?.total().counts.rate(which))
    };
    let wrong_verdicts =
        |solver: &str| Some(results.try_pooled(solver).ok()?.total().counts.wrong_verdicts());
    let measures = [
        Measure::share("wrong verdicts, rounding included", "wrong_verdict_share", wrong_verdicts),
        Measure::share("defects", "defect_share", rate(Count::Defects)),
    ];
    add_time(page, "time", race, HOW_TIMED, &measures)
}
