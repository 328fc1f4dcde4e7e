//! What a comparison adds to the index of reports.

use super::answer::{Grade, names};
use super::causes::Causes;
use super::words::{self, code, counted, list, number};
use super::{Claim, Page};
use crate::study::{Cell, Count, Results, UnknownName};

/// The tutorial that rejects `radius-sum`, and whose program is `ferrari-classic`.
pub const GIST: &str =
    "[a 2022 gist](https://gist.github.com/YariKartoshe4ka/22d0339a131ea754229a5301c4839b5e)";

/// The families that are not built to be hard.
pub const ORDINARY: [&str; 2] = ["generic", "pixels"];

/// The families that join two stresses, and are outside the default set.
pub(super) const HARDEST: [&str; 2] = ["needles", "extreme"];

/// A clause for a run of generated pairs that has none of [`HARDEST`].
pub(super) fn hardest_left_out(results: &Results) -> Option<String> {
    let has_any = results.families().iter().any(|family| HARDEST.contains(family));
    (!has_any && !results.setup().families.is_empty()).then(|| {
        format!(
            "this run leaves out {}, the families built to break methods in plain f64",
            list(HARDEST.map(code))
        )
    })
}

pub(super) fn add_claims(page: &mut Page, results: &Results) {
    let claims = [Some(flawless(results)), Some(sound(results)), prolate(results), recipe(results)];
    for claim in claims.into_iter().flatten() {
        page.add_claim(claim);
    }
}

fn or_none(solvers: &[&str]) -> String {
    if solvers.is_empty() { "none".to_owned() } else { names(solvers) }
}

fn flawless(results: &Results) -> Claim {
    let solvers = Grade::Flawless.solvers(results);
    let families = counted(results.families().len() as u64, "kind");
    let evidence = format!("judged on {} of {families}", counted(results.case_count(), "pair"));
    let claim = Claim::new("Which method gets every pair right?", &or_none(&solvers), &evidence);
    claim.from_source(Claim::OURS)
}

fn sound(results: &Results) -> Claim {
    let with_points = Grade::SoundWithPoints.solvers(results);
    let solvers = [with_points.clone(), Grade::Sound.solvers(results)].concat();
    let mut evidence =
        format!("on the same pairs; with intersection points too: {}", or_none(&with_points));
    if let Some(left_out) = hardest_left_out(results) {
        evidence += &format!("; {left_out}");
    }
    let claim = Claim::new("Which are wrong only by rounding?", &or_none(&solvers), &evidence);
    claim.from_source(Claim::OURS)
}

fn prolate(results: &Results) -> Option<Claim> {
    let missed =
        |family| Some(Causes::of(results.tally("radius-sum", family)?, Count::Missed)?.defects);
    let thin = missed("prolate")?;
    let mut evidence = format!("it misses {} of their collisions", words::share(thin));
    if let Some(ordinary) = missed("generic") {
        evidence += &format!(", and {} of those of random ellipses", words::share(ordinary));
    }
    let claim = "Adding the radii along the line of centres (`radius-sum`) does not work for \
                 prolate ellipses";
    let verdict = if thin.count > 0 { "holds" } else { "not shown" };
    Some(Claim::new(claim, verdict, &evidence).from_source(GIST))
}

fn recipe(results: &Results) -> Option<Claim> {
    let solvers = ["ferrari-classic", "companion-classic"];
    let [published_ordinary, published_hard] = ordinary_and_hard(results, solvers[0]).ok()?;
    let [changed_ordinary, changed_hard] = ordinary_and_hard(results, solvers[1]).ok()?;
    let ordinary = [published_ordinary, changed_ordinary];
    let hard = [published_hard, changed_hard];
    if ordinary.iter().chain(&hard).any(|cell| cell.counts.rate(Count::Defects).out_of == 0) {
        return None;
    }
    let in_words = |cells: &[Cell; 2]| {
        list(solvers.iter().zip(cells).map(|(solver, cell)| {
            let rate = cell.counts.rate(Count::Defects);
            let gap = cell.wrong_gaps.max().filter(|_| rate.count > 0);
            let gap = gap.map(|gap| format!(" (worst gap {})", number(gap)));
            format!("{} on {}{}", code(solver), words::counts(rate), gap.unwrap_or_default())
        }))
    };
    let has_defects = |cells: &[Cell; 2]| cells[0].counts[Count::Defects] > 0;
    let verdict = match (has_defects(&ordinary), has_defects(&hard)) {
        (true, _) => "no",
        (false, true) => "only on ordinary pairs",
        (false, false) => "yes, on these pairs",
    };
    let question = "Is the gist's quartic program (`ferrari-classic`) free of defects?";
    let evidence = format!(
        "on ordinary pairs there are defects in {}; the latter finds the roots as eigenvalues, and \
         tries the real part of each, real or not",
        in_words(&ordinary)
    );
    let claim = Claim::new(question, verdict, &evidence);
    Some(claim.from_source(Claim::OURS).on_hard_inputs(&in_words(&hard)))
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
