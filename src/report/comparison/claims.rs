//! What a comparison says of the tutorial that prompted it.

use crate::report::words::{self, code, list, number};
use crate::report::{Claim, Page};
use crate::study::{Cell, Count, Results, UnknownName};

/// The tutorial that rejects `radius-sum`, and whose program is `ferrari-classic`.
pub const GIST: &str =
    "[a 2022 gist](https://gist.github.com/YariKartoshe4ka/22d0339a131ea754229a5301c4839b5e)";

/// The families that are not built to be hard.
pub const ORDINARY: [&str; 2] = ["generic", "pixels"];

/// Adds the section, if the run can say anything of the tutorial.
pub(super) fn add_section(page: &mut Page, results: &Results) {
    let claims: Vec<Claim> = prolate(results).into_iter().chain(recipe(results)).collect();
    if !claims.is_empty() {
        page.heading("The tutorial's two methods").claims(claims);
    }
}

fn prolate(results: &Results) -> Option<Claim> {
    let counts = results.tally("radius-sum", "prolate")?.total().counts;
    let missed = words::share(counts.rate(Count::Missed));
    let evidence = format!("`radius-sum` misses {missed} collisions on the `prolate` family");
    let claim = "Adding the radii along the line of centres does not work for prolate ellipses";
    let verdict = if counts[Count::Defects] > 0 { "holds" } else { "not shown" };
    Some(Claim::new(claim, verdict, &evidence).from_source(GIST))
}

fn recipe(results: &Results) -> Option<Claim> {
    let [ordinary, hard] = ordinary_and_hard(results, "ferrari-classic").ok()?;
    if [&ordinary, &hard].iter().any(|cell| cell.counts.rate(Count::Defects).out_of == 0) {
        return None;
    }
    let in_words = |cell: &Cell| {
        let rate = cell.counts.rate(Count::Defects);
        let gap = cell.wrong_gaps.max().filter(|_| rate.count > 0);
        let gap = gap.map(|gap| format!(", and its worst gap is {}", number(gap)));
        format!("it has a defect on {} pairs{}", words::counts(rate), gap.unwrap_or_default())
    };
    let verdict = match [&ordinary, &hard].map(|cell| cell.counts[Count::Defects] > 0) {
        [true, _] => "no",
        [false, true] => "only on ordinary pairs",
        [false, false] => "yes, on these pairs",
    };
    let question = "Is the tutorial's quartic program, `ferrari-classic`, free of defects?";
    let families = results.families().into_iter().filter(|family| ORDINARY.contains(family));
    let evidence =
        format!("on the ordinary pairs of {}, {}", list(families.map(code)), in_words(&ordinary));
    Some(Claim::new(question, verdict, &evidence).on_hard_inputs(&in_words(&hard)))
}

/// A solver's totals on the ordinary families, and on all the others.
pub fn ordinary_and_hard(results: &Results, solver: &str) -> Result<[Cell; 2], UnknownName> {
    let [mut ordinary, mut hard] = [Cell::default(), Cell::default()];
    for family in results.families() {
        let sum = if ORDINARY.contains(&family) { &mut ordinary } else { &mut hard };
        sum.merge(&results.try_cell(solver, family)?);
    }
    Ok([ordinary, hard])
}
