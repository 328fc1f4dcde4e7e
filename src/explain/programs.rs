//! What the user's programs say of one pair, in both orders.

use super::solvers::judgement;
use crate::query::{Grade, Leeway, Outcome, Pairs, Query};
use crate::reference::ReferenceError;
use crate::shape::{Pair, Point};
use crate::solver::AnySolver;
use crate::study::{CaseResult, said_in_words, solve_guarded};

/// A paragraph for each program, and the missed and the false points of the first.
pub fn describe(
    pair: &Pair,
    programs: &[AnySolver],
    leeway: &Leeway,
) -> Result<(String, [Vec<Point>; 2]), ReferenceError> {
    let mut text = String::new();
    let mut wrong_points = None;
    for program in programs {
        let orders = [*pair, pair.swapped()];
        let outcomes = solve_guarded(program.as_ref(), &orders);
        for ((pair, outcome), order) in orders.iter().zip(outcomes).zip(["", ", swapped"]) {
            let truth = Pairs::truth(pair)?;
            let result = CaseResult::new::<Pairs>(pair, &truth, &outcome, leeway)?;
            let heading = match &outcome {
                Outcome::Answered(_) => judgement(&result),
                Outcome::Failed(reason) => reason.replace('\n', "\n    "),
                Outcome::Unsupported => "no answer".to_owned(),
            };
            text += &format!(
                "{}{order}: {heading}\n  said    {}\n",
                program.name(),
                said_in_words::<Pairs>(&outcome)
            );
            if result.main_fault().is_some() {
                text += &format!("  truth   {}\n", Pairs::true_words(&truth, outcome.answer()));
            }
            let judged = result.outcome.answer().cloned().unwrap_or_default();
            let places =
                |all: Vec<(Point, Grade)>| all.into_iter().map(|(point, _)| point).collect();
            wrong_points.get_or_insert([judged.missed_points, judged.false_points].map(places));
        }
        text.push('\n');
    }
    Ok((text, wrong_points.unwrap_or_default()))
}
