//! Each contestant's answer on one pair, and what is wrong with it.

use crate::format::Table;
use crate::query::{Answer, Outcome, PairTruth, Pairs, Query};
use crate::reference::ReferenceError;
use crate::shape::{Pair, Relation};
use crate::solver;
use crate::study::{DEFAULT_TOLERANCE, solve_guarded};

pub fn table(pair: &Pair, truth: &PairTruth) -> Result<Table, ReferenceError> {
    let mut table = Table::new(["solver", "collide", "relation", "points", "judgement"]);
    for solver in solver::contestants() {
        let name = solver.name();
        match solve_guarded(solver.as_ref(), &[*pair]).swap_remove(0) {
            Outcome::Answered(answer) => {
                let relation = answer.relation.map(Relation::name);
                let judgement = judgement_in_words(truth, &answer)?;
                table.push(&[&name, &answer.collide, &relation, &answer.points, &judgement]);
            }
            Outcome::Failed(reason) => table.push(&[&name, &"failed", &"", &"", &reason]),
            Outcome::Unsupported => table.push(&[&name, &"unsupported", &"", &"", &""]),
        }
    }
    Ok(table)
}

fn judgement_in_words(truth: &PairTruth, answer: &Answer) -> Result<String, ReferenceError> {
    let judgement = Pairs::judge(truth, answer, DEFAULT_TOLERANCE)?;
    let collide = Pairs::facts(truth).collide;
    let points = judgement.points.unwrap_or_default();
    let mut faults = Vec::new();
    if answer.collide != Some(collide) {
        faults.push(if collide { "MISSES the collision" } else { "FALSE collision" }.to_owned());
    }
    if judgement.wrong_relation == Some(true) {
        faults.push("wrong relation".to_owned());
    }
    if points.missed + points.false_points > 0 {
        faults.push(format!("{} missed and {} false points", points.missed, points.false_points));
    } else if points.wrong_count {
        faults.push("wrong count".to_owned());
    }
    Ok(if faults.is_empty() { "right".to_owned() } else { faults.join("; ") })
}
