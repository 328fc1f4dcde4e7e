//! Each built-in solver's answer on one pair, and what is wrong with it.

use crate::format::{Field, Table};
use crate::query::{Aspect, Leeway, Outcome, ShapeQuery, Verdict};
use crate::reference::ReferenceError;
use crate::report::words::{list, number};
use crate::shape::{Relation, ShapePair};
use crate::solver::AnySolver;
use crate::study::{CaseResult, solve_guarded};

/// What one solver said, and the judgement of that.
#[derive(Debug, Clone, PartialEq)]
pub struct Said<Q: ShapeQuery> {
    pub solver: String,
    pub outcome: Outcome<Q::Answer>,
    pub result: CaseResult,
}

impl<Q: ShapeQuery> Said<Q> {
    pub fn by(
        solver: &AnySolver<Q>,
        pair: &Q::Input,
        truth: &Q::Truth,
        leeway: &Leeway,
    ) -> Result<Self, ReferenceError> {
        let outcome = solve_guarded(solver.as_ref(), &[*pair]).swap_remove(0);
        let result = CaseResult::new::<Q>(pair, truth, &outcome, leeway)?;
        Ok(Self { solver: solver.name().to_owned(), outcome, result })
    }

    pub fn has_defect(&self) -> bool {
        self.result.grade().is_some_and(|grade| grade.is_defect())
    }
}

/// A line on who is wrong. The right ones are named only if they are few.
pub fn summary<Q: ShapeQuery>(all: &[&Said<Q>]) -> String {
    let names = |is_of_group: fn(&Said<Q>) -> bool| {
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

pub fn table<Q: ShapeQuery>(all: &[Said<Q>]) -> Table {
    let of_points = |cell: String| (Q::Shapes::DIMENSION == 2).then_some(cell);
    let row = |first: [String; 3], points: String, last: String| {
        first.into_iter().chain(of_points(points)).chain([last])
    };
    let titles = ["solver", "collide", "relation"].map(str::to_owned);
    let mut table = Table::new(row(titles, "points".to_owned(), "judgement".to_owned()));
    for Said { solver, outcome, result } in all {
        let unanswered = |word: &str| [solver.cell(), word.cell(), String::new()];
        table.push_cells(match outcome {
            Outcome::Answered(answer) => {
                let relation = answer.relation.map(Relation::name);
                let first = [solver.cell(), answer.collide.cell(), relation.cell()];
                row(first, answer.points.cell(), judgement(result))
            }
            Outcome::Failed(reason) => row(unanswered("failed"), String::new(), reason.cell()),
            Outcome::Unsupported => row(unanswered("unsupported"), String::new(), String::new()),
        });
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
