//! How often a user's own solver is wrong, and whether that is rounding, in sentences.

use crate::query::{ROUNDING_ULPS, distance_and_ulps};
use crate::report::words::{self, code, count, list, number, rate_of};
use crate::study::{Count, Counts, Example, Fault, Kind, KindResults, Rate, Results, Tally};

/// The built-in solvers that work in plain f64 and are sound.
const F64_PEERS: [&str; 3] = ["ferrari", "companion", "perram-wertheim"];

/// Whether the faults of the solver at this `place` are rounding or defects, and what swapping does
/// to it.
pub fn of_question(KindResults { kind, results, .. }: &KindResults, place: usize) -> Vec<String> {
    let Some((solver, tally)) = results.pooled_by_solver().nth(place) else { return Vec::new() };
    let counts = tally.total().counts;
    if *kind == Kind::QUARTICS {
        let sentence = format!("On bare quartics, the solver {}", of_points(&counts, "roots"));
        return Vec::from_iter((counts[Count::PointsAnswered] > 0).then_some(sentence));
    }
    let mut sentences = of_verdicts(results, &tally, &kind.cases);
    sentences.extend(of_other_answers(&counts, &kind.cases));
    sentences.extend(of_swapping(&counts, &kind.cases));
    sentences.extend(results.worst(solver).and_then(|(_, example)| of_worst(results, example)));
    sentences
}

/// How many of the `wrong` answers are rounding, as a sentence to follow another.
fn cause(wrong: u64, defects: u64) -> String {
    // Defects are counted in either order, and so can outnumber the wrong answers as given.
    match defects {
        0 if wrong == 0 => String::new(),
        0 => format!(
            " All are rounding errors: moving the input by at most {ROUNDING_ULPS} ulps (units in \
             the last place) would make each answer right."
        ),
        _ if wrong == 0 => format!(
            " But with the shapes swapped, it has a defect on {}: an error too large to be \
             rounding.",
            words::counted(defects, "case")
        ),
        _ if defects == wrong => {
            " All are defects of the method or the code: errors too large to be rounding."
                .to_owned()
        }
        _ => format!(
            " Counting both orders of the shapes, it has a defect on {}: an error too large to \
             be rounding.",
            words::counted(defects, "case")
        ),
    }
}

fn of_verdicts(results: &Results, tally: &Tally, cases: &str) -> Vec<String> {
    let counts = tally.total().counts;
    let wrong = counts.wrong_verdicts();
    if wrong.out_of == 0 {
        return Vec::new();
    }
    let defects = counts[Count::VerdictDefects];
    let mut sentences = vec![format!(
        "The solver's verdict (collide or not) is wrong on {}.{}",
        rate_of(wrong, &format!("answered {cases}")),
        cause(wrong.count, defects)
    )];
    let saved: Vec<String> = peers(results)
        .map(|(peer, place)| {
            format!("{} gets {} right", code(peer), count(tally.verdicts_lost_to(place)))
        })
        .collect();
    if wrong.count > 0 && !saved.is_empty() {
        sentences.push(format!(
            "Of the {cases} that it gets wrong, {}, in ordinary f64 arithmetic.",
            list(saved)
        ));
    }
    sentences
}

/// Those of [`F64_PEERS`] that ran, and their places.
fn peers(results: &Results) -> impl Iterator<Item = (&'static str, usize)> {
    F64_PEERS.into_iter().filter_map(|peer| Some((peer, results.place(peer)?)))
}

fn of_other_answers(counts: &Counts, cases: &str) -> Vec<String> {
    let kinds = [
        ("The solver names the wrong relation", Count::WrongRelation, Count::RelationDefects),
        (
            "The solver's number is off by more than the tolerance",
            Count::WrongNumber,
            Count::NumberDefects,
        ),
    ];
    let mut sentences: Vec<String> = kinds
        .into_iter()
        .filter_map(|(what, wrong, defects)| {
            let cause = cause(counts.answered(wrong)?, counts[defects]);
            Some(format!("{what} on {}.{cause}", rate_of(counts.rate(wrong), cases)))
        })
        .collect();
    if counts[Count::PointsAnswered] > 0 {
        sentences.push(format!("The solver {}", of_points(counts, "points")));
    }
    sentences
}

/// How a solver does on `things`, which are points or roots.
fn of_points(counts: &Counts, things: &str) -> String {
    let missed = match counts.rate(Count::MissedPoints) {
        Rate { out_of: 0, .. } => format!("has no true {things} to find"),
        rate => format!("misses {}", rate_of(rate, &format!("true {things}"))),
    };
    let invented = match counts.rate(Count::FalsePoints) {
        Rate { out_of: 0, .. } => format!("It reports no {things} at all"),
        rate => format!("It invents {}", rate_of(rate, &format!("reported {things}"))),
    };
    let cause = match counts[Count::PointDefects] {
        0 => cause(counts[Count::MissedPoints] + counts[Count::FalsePoints], 0),
        cases => format!(
            " Not counting rounding errors, it has {} missed and {} false {things}, and a defect \
             on {}.",
            count(counts[Count::MissedPointDefects]),
            count(counts[Count::FalsePointDefects]),
            words::counted(cases, "case"),
        ),
    };
    format!("{missed}. {invented}.{cause}")
}

fn of_swapping(counts: &Counts, cases: &str) -> Option<String> {
    if counts[Count::SwapsAsked] > 0 {
        let changed = rate_of(counts.rate(Count::SwapChanged), cases);
        return Some(format!("Swapping the two shapes changes its verdict on {changed}."));
    }
    counts.answered(Count::SwapWrong).map(|_| {
        let wrong = rate_of(counts.rate(Count::SwapWrong), cases);
        format!(
            "With the two shapes swapped, its answer is wrong on {wrong}, rounding errors \
             included."
        )
    })
}

/// The worst case, unless it is a failure.
fn of_worst(results: &Results, example: &Example) -> Option<String> {
    let grade = example.grade().filter(|_| example.fault != Fault::Failed)?;
    let id = code(&example.id);
    if !example.fault.is_verdict() {
        return Some(format!(
            "The worst case is {id}, where the error is {grade}. The solver said {}, and the exact \
             answer is {}.",
            code(&example.said),
            code(&example.truth)
        ));
    }
    let pair = example.shapes()?;
    let [distance, _] = distance_and_ulps(&pair);
    let right = peers(results).filter(|(_, place)| example.right_solvers.contains(place));
    let right = list(right.map(|(peer, _)| code(peer)));
    Some(format!(
        "The worst case is {id}, where the {}s have {} of {} in the input's units. The error \
         there is {grade}.{}",
        pair.noun(),
        if example.gap() > 0.0 { "a clearance" } else { "an overlap" },
        number(distance?.abs()),
        if right.is_empty() {
            right
        } else {
            format!(" For comparison, the right answer was given by {right}.")
        },
    ))
}
