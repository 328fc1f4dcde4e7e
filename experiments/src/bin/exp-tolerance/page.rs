//! The report of `exp-tolerance`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::methods::classic::Recipe;
use ellipse_lab::methods::quartic::Tolerances;
use ellipse_lab::report::Claim;
use ellipse_lab::report::maps::heat_maps;
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Page, figure, words};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::shared::recipe::{MODERATE_FAMILIES, POINTS_LOST, recipe_credit};
use ellipse_lab_experiments::shared::score::{Score, Scores, shown, what_became_of};
use ellipse_lab_experiments::{Failure, Options};

use crate::measure::{CONTACTS, Measured, POLISHES, STEPS, classic_name};
use crate::{QUESTION, figures};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let &Measured { pairs, ref settings, .. } = measured;
    let classic = |setting| measured.classic(setting);
    let careful = |contact| measured.careful(contact);

    let mut grid = Scores::new(&["imaginary_tolerance", "inside_slack"]);
    let mut contacts = Scores::new(&["contact"]);
    settings.iter().for_each(|&both| grid.push(&[&both[0], &both[1]], &classic(both)));
    CONTACTS.iter().for_each(|contact| contacts.push(&[contact], &careful(*contact)));
    let recipe = Recipe::PUBLISHED;
    let contact = Tolerances::default().contact;
    let usual = [recipe.imaginary_tolerance, recipe.inside_slack];
    let least = |count: fn(&Score) -> u64| {
        settings.iter().copied().min_by_key(|&both| count(&classic(both))).unwrap_or(usual)
    };
    let best = least(|score| score.defects().count);
    let keenest = least(|score| score.rate(Count::Missed).count);

    let mut page = Page::new(QUESTION);
    page.text(&recipe_credit()).text(&format!(
        "It has two tolerances: how small an imaginary part passes for real, and its *slack*, how \
         far outside an ellipse a point may be and still be in. {}",
        Score::defects_defined()
    ));
    page.heading("Answer").claims([what_tuning_mends(measured, usual, best)]);
    page.text("The ordinary pairs are those of `generic` and `pixels`. With one setting for all pairs together:");
    let rows = [("as published", usual), ("fewest defects", best), ("fewest misses", keenest)];
    let rows =
        rows.map(|(label, both)| (format!("{label}: {}", classic_name(both)), classic(both)));
    page.table(&shown(
        "setting",
        rows.into_iter().chain([("`ferrari`".to_owned(), careful(contact))]),
    ));
    let explanation = "In the sweeps one tolerance moves and the other keeps its usual value. The \
                       steps are not even.";
    page.figure(
        "sweeps.svg",
        "Missed and false as each tolerance sweeps",
        figure("Missed against false", explanation, 2, &figures::sweeps(measured, usual, contact))?,
    );
    let explanation = "ferrari-classic. White is none; the colours are on a logarithmic scale.";
    page.figure(
        "grid.svg",
        "Missed and false over both tolerances",
        heat_maps("Both tolerances at once", explanation, &figures::grid(measured)),
    );
    page.heading("Method").text(&format!(
        "Every setting meets the same pairs: about {} axis-aligned ones from each of {}. Most are \
         hard on purpose, so the rates compare settings and do not predict a game's. The best \
         setting is chosen on the very pairs that it is scored on, which favours it. {POINTS_LOST}",
        words::count(pairs),
        words::list(MODERATE_FAMILIES.map(words::code))
    ));
    add_polishing(&mut page, measured);
    page.csv("grid.csv", &grid.0).csv("contact.csv", &contacts.0).reproduced_by(&options.command());
    Ok(page)
}

/// A program has one setting, so the verdict is that of `best`, the best for all pairs together.
fn what_tuning_mends(measured: &Measured, usual: [f64; 2], best: [f64; 2]) -> Claim {
    const KINDS: [&str; 2] = ["ordinary", "hard"];
    let change = |before: Score, after: Score| {
        format!("from {} to {}", words::count(before.defects().count), counts(after.defects()))
    };
    let [for_ordinary, for_hard] = [[0, 1], [1, 0]].map(|[own, other]| {
        let score = |setting, kind: usize| measured.classic_apart(setting)[kind].clone();
        let settings = measured.settings.iter().copied();
        let tuned = settings.min_by_key(|&both| score(both, own).defects().count).unwrap_or(usual);
        format!(
            "the best for {} pairs alone ({}) takes their defects {}, and those of {} pairs {}",
            KINDS[own],
            classic_name(tuned),
            change(score(usual, own), score(tuned, own)),
            KINDS[other],
            change(score(usual, other), score(tuned, other)),
        )
    });
    let [before, after] = [usual, best].map(|setting| measured.classic(setting));
    let verdict = format!(
        "defects with the best single setting: {}",
        what_became_of(before.defects().count, after.defects().count)
    );
    let evidence = format!(
        "the best of {} settings takes the defects on all pairs {}; {for_ordinary}",
        measured.settings.len(),
        change(before, after)
    );
    Claim::new("How much of the classic recipe would other tolerances mend?", &verdict, &evidence)
        .on_hard_inputs(&for_hard)
}

fn add_polishing(page: &mut Page, measured: &Measured) {
    let mut table = Scores::new(&["polish", "steps"]);
    let mut shown = Table::new([
        "polish",
        "steps",
        "missed",
        "false",
        "points lost",
        "median point error",
        "99th percentile",
    ]);
    for (polish, steps) in
        POLISHES.iter().flat_map(|(polish, _)| STEPS.map(|steps| (polish, steps)))
    {
        let score = measured.polished(polish, steps);
        table.push(&[polish, &steps], &score);
        let rates =
            [Count::Missed, Count::False, Count::MissedPoints].map(|what| counts(score.rate(what)));
        let errors = [0.5, 0.99].map(|share| words::optional(score.point_error(share)));
        shown.push_cells(
            [polish.to_string(), steps.to_string()].into_iter().chain(rates).chain(errors),
        );
    }
    page.heading("What a Newton polish buys").text(
        "At the usual tolerances. The recipe polishes each root that passed for real on its \
         quartic, or each candidate point on the two ellipses' equations, taking a step only if \
         it lowers the residual. `ferrari` polishes after its verdict, so only its points can \
         change.",
    );
    page.bullets(POLISHES.map(|(polish, _)| {
        let [before, after] = [STEPS[0], STEPS[3]].map(|steps| measured.polished(polish, steps));
        let change = |what| {
            format!("{} to {}", words::count(before.rate(what).count), counts(after.rate(what)))
        };
        format!(
            "{polish}: misses go from {}, and lost points from {}.",
            change(Count::Missed),
            change(Count::MissedPoints)
        )
    }));
    page.table(&shown).csv("polish.csv", &table.0);
}
