//! Each built-in solver's answer on one pair, and what is wrong with it.

use crate::format::Table;
use crate::query::{Answer, Aspect, Leeway, Outcome, PairTruth, Pairs, Verdict};
use crate::reference::ReferenceError;
use crate::report::words::{list, number};
use crate::shape::{Pair, Relation};
use crate::solver::AnySolver;
use crate::study::{CaseResult, solve_guarded};

/// What one solver said, and the judgement of that.
#[derive(Debug, Clone, PartialEq)]
pub struct Said {
    pub solver: String,
    pub outcome: Outcome<Answer>,
    pub result: CaseResult,
}

impl Said {
    pub fn by(
        solver: &AnySolver,
        pair: &Pair,
        truth: &PairTruth,
        leeway: &Leeway,
    ) -> Result<Self, ReferenceError> {
        let outcome = solve_guarded(solver.as_ref(), &[*pair]).swap_remove(0);
        let result = CaseResult::new::<Pairs>(pair, truth, &outcome, leeway)?;
        Ok(Self { solver: solver.name().to_owned(), outcome, result })
    }

    pub fn has_defect(&self) -> bool {
        self.result.grade().is_some_and(|grade| grade.is_defect())
    }
}

/// A line on who is wrong. The right ones are named only if they are few.
pub fn summary(all: &[Said]) -> String {
    let names = |is_of_group: fn(&Said) -> bool| {
        list(all.iter().filter(|said| is_of_group(said)).map(|said| said.solver.clone()))
    };
    let groups = [
        ("Wrong", names(Said::has_defect)),
        ("Wrong by rounding only", names(|it| it.result.grade().is_some() && !it.has_defect())),
        ("No answer", names(|it| it.result.outcome == Outcome::Unsupported)),
    ];
    let sentence =
        |(head, names): (&str, String)| (!names.is_empty()).then(|| format!("{head}: {names}."));
    let mut sentences: Vec<String> = groups.into_iter().filter_map(sentence).collect();
    match all.iter().filter(|said| said.result.is_right()).count() {
        0 => {}
        1..=3 => sentences.push(format!("Right: {}.", names(|it| it.result.is_right()))),
        right if sentences.is_empty() => sentences.push(format!("All {right} solvers are right.")),
        right => sentences.push(format!("The other {right} solvers are right.")),
    }
    sentences.join(" ")
}

pub fn table(all: &[Said]) -> Table {
    let mut table = Table::new(["solver", "collide", "relation", "points", "judgement"]);
    for Said { solver, outcome, result } in all {
        match outcome {
            Outcome::Answered(answer) => {
                let relation = answer.relation.map(Relation::name);
                table.push(&[
                    solver,
                    &answer.collide,
                    &relation,
                    &answer.points,
                    &judgement(result),
                ]);
            }
            Outcome::Failed(reason) => table.push(&[solver, &"failed", &"", &"", reason]),
            Outcome::Unsupported => table.push(&[solver, &"unsupported", &"", &"", &""]),
        }
    }
    table
}

/// What is wrong with an answer, and whether that is rounding.
pub fn judgement(result: &CaseResult) -> String {
    let (Some(judgement), Some(grade)) = (result.outcome.answer(), result.grade()) else {
        return if result.is_right() { "right" } else { "no answer" }.to_owned();
    };
    let wrong_points = [judgement.missed_points.len(), judgement.false_points.len()];
    let in_words = |(aspect, _)| match (aspect, wrong_points) {
        (Aspect::Verdict, _) if result.verdict == Verdict::Collide => "FALSE collision".to_owned(),
        (Aspect::Verdict, _) => "MISSES the collision".to_owned(),
        (Aspect::Points, [missed, unfounded]) if missed + unfounded > 0 => {
            format!("{missed} missed and {unfounded} false points")
        }
        (Aspect::Iou, _) => "wrong IoU".to_owned(),
        _ => format!("wrong {}", aspect.name()),
    };
    let faults: Vec<String> = judgement.faults().map(in_words).collect();
    format!("{} ({}, {} ulps)", faults.join("; "), grade.cause(), number(grade.ulps))
}
