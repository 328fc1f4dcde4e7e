//! What the user's programs say of one pair, in both orders.

use super::solvers::{Said, judgement};
use crate::query::{Leeway, Outcome, ShapeQuery, line_of};
use crate::reference::ReferenceError;
use crate::shape::ShapePair;
use crate::solver::AnySolver;
use crate::study::said_in_words;

/// A paragraph for each program, and what each said in each order.
pub fn describe<Q: ShapeQuery>(
    pair: &Q::Input,
    programs: &[AnySolver<Q>],
    leeway: &Leeway,
) -> Result<(String, Vec<Said<Q>>), ReferenceError> {
    let mut text = String::new();
    let mut all = Vec::new();
    for program in programs {
        for (pair, is_swapped) in [(*pair, false), (pair.in_other_order(), true)] {
            let truth = Q::truth(&pair)?;
            let said = Said::by(program, &pair, &truth, leeway)?;
            let heading = match &said.outcome {
                Outcome::Answered(_) => judgement(&said.result),
                Outcome::Failed(reason) => reason.replace('\n', "\n    "),
                Outcome::Unsupported => "no answer".to_owned(),
            };
            text += &format!(
                "{}{}: {heading}\n",
                said.solver,
                if is_swapped { ", swapped" } else { "" }
            );
            text.extend(program.sent(&pair).map(|sent| format!("  sent    {}\n", line_of(sent))));
            text += &format!("  said    {}\n", said_in_words::<Q>(&said.outcome));
            if said.result.main_fault().is_some() {
                text += &format!("  truth   {}\n", Q::true_words(&truth, said.outcome.answer()));
            }
            let solver =
                if is_swapped { format!("{} (swapped)", said.solver) } else { said.solver.clone() };
            all.push(Said { solver, ..said });
        }
        text.push('\n');
    }
    Ok((text, all))
}
