//! `ferrari` against `companion`, pair by pair.

use crate::format::Table;
use crate::report::words::{count, counted, number};
use crate::report::{Claim, Page};
use crate::study::{Count, Rate, Results};

/// The question of this section. The overview of the reports finds its answer by it.
pub const FERRARI_OR_COMPANION: &str = "Does `ferrari` or `companion` do better on ellipses?";

const SOLVERS: [&str; 2] = ["ferrari", "companion"];

/// A difference is clear if chance alone would give it less often than this.
/// The usual 5% would let the verdict turn on the seed.
const CLEAR: f64 = 0.001;

/// The p-value of the pairs on which `only` each solver is right, and who is clearly ahead.
fn test(only: [u64; 2]) -> (f64, Option<&'static str>) {
    let p_value = Rate { count: only[0], out_of: only[0] + only[1] }.sign_test();
    (
        p_value,
        (p_value < CLEAR).then_some(if only[0] > only[1] { "`ferrari`" } else { "`companion`" }),
    )
}

/// Adds the section, if the run has both.
pub(super) fn add_section(page: &mut Page, results: &Results) {
    let [Some(ferrari), Some(companion)] = SOLVERS.map(|solver| results.place(solver)) else {
        return;
    };
    let [Ok(closed), Ok(eigen)] = SOLVERS.map(|solver| results.try_pooled(solver)) else { return };
    let verdicts = [eigen.verdicts_lost_to(ferrari), closed.verdicts_lost_to(companion)];
    let answers = [eigen.answers_lost_to(ferrari), closed.answers_lost_to(companion)];
    let header = ["answer", "only `ferrari` is right", "only `companion` is right", "p-value"];
    let mut table = Table::new(header);
    for (what, only) in [("the yes or no", verdicts), ("the points too", answers)] {
        table.push(&[&what, &count(only[0]), &count(only[1]), &number(test(only).0)]);
    }

    let totals = [closed, eigen].map(|tally| tally.total().counts);
    let wrong = totals.map(|counts| count(counts[Count::NotRight]));
    let cause = match totals.map(|counts| counts[Count::Defects]) {
        [0, 0] if totals.iter().all(|counts| counts[Count::NotRight] == 0) => String::new(),
        [0, 0] => ", always through rounding".to_owned(),
        [one, other] => format!(", with defects on {} and {} of them", count(one), count(other)),
    };
    let (verdict, finding) = match test(answers).1 {
        Some(solver) => (solver, format!("{solver} is right more often")),
        None => ("it is a tie", "neither is clearly better".to_owned()),
    };
    let evidence = format!(
        "on ellipses {finding}: of {}, `ferrari` gives a wrong answer on {} and `companion` \
         on {}{cause}",
        counted(results.case_count(), "pair"),
        wrong[0],
        wrong[1],
    );
    page.heading("Ferrari's formula against the companion matrix")
        .add_claim(Claim::new(FERRARI_OR_COMPANION, verdict, &evidence))
        .text(&format!(
            "The two solvers differ only in how they find the quartic's roots. Both then refine \
             each point against the ellipses themselves, which hides most of that difference. The \
             table counts the pairs on which just one of them is right. The *p-value* is the \
             probability that chance alone would give so uneven a split, and we call a difference \
             clear if it is under {CLEAR}."
        ))
        .table(&table)
        .text(
            "To compare the raw roots, before any refinement, run `ellipse-lab run --family \
             quartics`.",
        );
}
