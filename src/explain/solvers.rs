//! Each contestant's answer on one pair, and what is wrong with it.

use crate::format::Table;
use crate::query::{Aspect, Leeway, Outcome, PairTruth, Pairs, Verdict};
use crate::reference::ReferenceError;
use crate::report::words::number;
use crate::shape::{Pair, Relation};
use crate::solver;
use crate::study::{CaseResult, solve_guarded};

pub fn table(pair: &Pair, truth: &PairTruth, leeway: &Leeway) -> Result<Table, ReferenceError> {
    let mut table = Table::new(["solver", "collide", "relation", "points", "judgement"]);
    for solver in solver::contestants() {
        let name = solver.name();
        let outcome = solve_guarded(solver.as_ref(), &[*pair]).swap_remove(0);
        match &outcome {
            Outcome::Answered(answer) => {
                let relation = answer.relation.map(Relation::name);
                let result = CaseResult::new::<Pairs>(pair, truth, &outcome, leeway)?;
                table.push(&[
                    &name,
                    &answer.collide,
                    &relation,
                    &answer.points,
                    &judgement(&result),
                ]);
            }
            Outcome::Failed(reason) => table.push(&[&name, &"failed", &"", &"", reason]),
            Outcome::Unsupported => table.push(&[&name, &"unsupported", &"", &"", &""]),
        }
    }
    Ok(table)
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
