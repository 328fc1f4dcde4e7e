//! How often a user's own solver is wrong, and whether that is rounding, in sentences.

use crate::query::{Pairs, Query, ROUNDING_ULPS};
use crate::report::words::{self, code, count, list, number, rate};
use crate::study::{Count, Counts, Example, Fault, Kind, KindResults, Results, Tally};

/// The built-in solvers that work in plain f64 and are sound.
const F64_PEERS: [&str; 3] = ["ferrari", "companion", "perram-wertheim"];

/// Whether the faults of the solver at this `place` are rounding or defects, and what swapping does
/// to it.
pub fn of_question(KindResults { kind, results, .. }: &KindResults, place: usize) -> Vec<String> {
    let Some((solver, tally)) = results.pooled_by_solver().nth(place) else { return Vec::new() };
    let counts = tally.total().counts;
    if *kind == Kind::QUARTICS {
        let sentence = format!("On bare quartics it {}", of_points(&counts, "roots"));
        return Vec::from_iter((counts[Count::PointsAnswered] > 0).then_some(sentence));
    }
    let mut sentences = of_verdicts(results, &tally);
    sentences.extend(of_other_answers(&counts));
    sentences.extend(of_swapping(&counts));
    sentences.extend(results.worst(solver).and_then(|(_, example)| of_worst(results, example)));
    sentences
}

/// How many of the `wrong` answers are rounding, as a sentence to follow another.
fn cause(wrong: u64, defects: u64) -> String {
    let rounding = format!("right for some input within {ROUNDING_ULPS} ulps");
    // Defects are counted in either order, and so can outnumber the wrong answers as given.
    match defects {
        0 if wrong == 0 => String::new(),
        0 => format!(" All are rounding: {rounding}."),
        _ if wrong == 0 => format!(
            " But with the ellipses swapped it is beyond rounding on {}: a defect of the method or \
             the code.",
            words::counted(defects, "case")
        ),
        _ if defects == wrong => {
            " None is rounding, so they are a defect of the method or the code.".to_owned()
        }
        _ => format!(
            " In one order or the other it is beyond rounding on {}: a defect of the method or the \
             code.",
            words::counted(defects, "case")
        ),
    }
}

fn of_verdicts(results: &Results, tally: &Tally) -> Vec<String> {
    let counts = tally.total().counts;
    let wrong = counts.wrong_verdicts();
    if wrong.out_of == 0 {
        return Vec::new();
    }
    let defects = counts[Count::VerdictDefects];
    let mut sentences =
        vec![format!("Its verdict is wrong on {}.{}", rate(wrong), cause(wrong.count, defects))];
    let saved: Vec<String> = peers(results)
        .map(|(peer, place)| {
            format!("{} gets {} right", code(peer), count(tally.verdicts_lost_to(place)))
        })
        .collect();
    if wrong.count > 0 && !saved.is_empty() {
        sentences.push(format!("Of those, in plain f64, {}.", list(saved)));
    }
    sentences
}

/// Those of [`F64_PEERS`] that ran, and their places.
fn peers(results: &Results) -> impl Iterator<Item = (&'static str, usize)> {
    F64_PEERS.into_iter().filter_map(|peer| Some((peer, results.place(peer)?)))
}

fn of_other_answers(counts: &Counts) -> Vec<String> {
    let kinds = [
        ("Its relation is wrong", Count::WrongRelation, Count::RelationDefects),
        ("Its number is out of tolerance", Count::WrongNumber, Count::NumberDefects),
    ];
    let mut sentences: Vec<String> = kinds
        .into_iter()
        .filter_map(|(what, wrong, defects)| {
            let cause = cause(counts.answered(wrong)?, counts[defects]);
            Some(format!("{what} on {}.{cause}", rate(counts.rate(wrong))))
        })
        .collect();
    if counts[Count::PointsAnswered] > 0 {
        sentences.push(format!("It {}", of_points(counts, "points")));
    }
    sentences
}

/// How a solver does on `things`, which are points or roots.
fn of_points(counts: &Counts, things: &str) -> String {
    let [missed, invented] = [Count::MissedPoints, Count::FalsePoints]
        .map(|which| counts.rate(which))
        .map(|share| if share.out_of == 0 { "none".to_owned() } else { rate(share) });
    let cause = match counts[Count::PointDefects] {
        0 => cause(counts[Count::MissedPoints] + counts[Count::FalsePoints], 0),
        cases => format!(
            " Beyond rounding it has {} missed and {} false {things}, and a defect on {}.",
            count(counts[Count::MissedPointDefects]),
            count(counts[Count::FalsePointDefects]),
            words::counted(cases, "case"),
        ),
    };
    format!("misses {missed} of the true {things}, and {invented} of its own are false.{cause}")
}

fn of_swapping(counts: &Counts) -> Option<String> {
    if counts[Count::SwapsAsked] > 0 {
        let changed = rate(counts.rate(Count::SwapChanged));
        return Some(format!("Swapping the two ellipses changes its verdict on {changed}."));
    }
    counts.answered(Count::SwapWrong).map(|_| {
        let wrong = rate(counts.rate(Count::SwapWrong));
        format!("With the two ellipses swapped, something is wrong on {wrong}, rounding included.")
    })
}

/// The worst case, unless it is a failure.
fn of_worst(results: &Results, example: &Example) -> Option<String> {
    let grade = example.grade().filter(|_| example.fault != Fault::Failed)?;
    let id = code(&example.id);
    if !example.fault.is_verdict() {
        return Some(format!(
            "Its worst, {id}, is {grade}. It said {}, and the truth is {}.",
            code(&example.said),
            code(&example.truth)
        ));
    }
    let depth = Pairs::truth(&example.pair()?).ok()?.analysis().depth().ok()?;
    let right = peers(results).filter(|(_, place)| example.right_solvers.contains(place));
    let right = list(right.map(|(peer, _)| code(peer)));
    Some(format!(
        "Its worst, {id}, has {} of {} and is {grade}.{}",
        if example.gap() > 0.0 { "a clearance" } else { "an overlap" },
        number(depth.length),
        if right.is_empty() { right } else { format!(" It is answered rightly by {right}.") },
    ))
}
