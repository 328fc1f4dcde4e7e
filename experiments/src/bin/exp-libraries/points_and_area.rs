//! eunoia's verdicts, points and areas, judged beside those of the certified functions.

use ellipse_lab::format::Table;
use ellipse_lab::outside::Form;
use ellipse_lab::query::POINT_TOLERANCE;
use ellipse_lab::report::{Page, words};
use ellipse_lab::study::{Count, Counts, DEFAULT_TOLERANCE, Results, Study};
use ellipse_lab::{Pair, family};
use ellipse_lab_experiments::shared::eunoia;
use ellipse_lab_experiments::shared::names::{cell, families, pooled, solvers};
use ellipse_lab_experiments::{Failure, Options};

const CERTIFIED: &str = "certified";

/// Each kind of defect, with its column in the CSV file and on the page.
const DEFECTS: [(Count, &str, &str); 4] = [
    (Count::VerdictDefects, "verdict_defects", "verdict"),
    (Count::PointDefects, "point_defects", "points"),
    (Count::NumberDefects, "number_defects", "area"),
    (Count::Failed, "failed", "failed"),
];

pub fn measure(options: &Options) -> Result<Results, Failure> {
    let contestants = [eunoia::solver()].into_iter().chain(solvers(&[CERTIFIED])?);
    let families = family::all().into_iter().chain(families(&["detect"])?);
    let study =
        Study::new(contestants, families).seed(options.seed).pairs(options.pairs(1000, 100));
    Ok(study.adapted(|pair: &Pair| Form::Theta.fit(pair, false)).run()?)
}

/// The sentences for the top of the page.
pub fn findings(results: &Results) -> [String; 2] {
    let defects = |family: &str, count: Count| {
        words::counts(cell(results, eunoia::NAME, family).counts.rate(count))
    };
    let in_all =
        |solver: &str| words::counts(pooled(results, solver).total().counts.rate(Count::Defects));
    let of_eunoia = format!(
        "`eunoia` has a defect in its points on {} `generic` pairs and {} `detect` pairs, and in \
         its area on {} and {}. Over all families it has some defect on {} pairs.",
        defects("generic", Count::PointDefects),
        defects("detect", Count::PointDefects),
        defects("generic", Count::NumberDefects),
        defects("detect", Count::NumberDefects),
        in_all(eunoia::NAME),
    );
    [of_eunoia, format!("On the same pairs, `{CERTIFIED}` has a defect on {}.", in_all(CERTIFIED))]
}

/// The method, and the defects on each family.
pub fn add_section(page: &mut Page, results: &Results) {
    let keys = ["solver", "family", "pairs"];
    let mut csv = Table::new(keys.into_iter().chain(DEFECTS.map(|(_, column, _)| column)));
    let mut shown = Table::new(keys.into_iter().chain(DEFECTS.map(|(.., heading)| heading)));
    let numbers = |counts: Counts| {
        [counts[Count::Pairs]].into_iter().chain(DEFECTS.map(|(count, ..)| counts[count]))
    };
    for solver in results.solvers() {
        for family in results.families() {
            let counts = cell(results, solver, family).counts;
            let names = [solver, family];
            let plain = numbers(counts).map(|number| number.to_string());
            csv.push_cells(names.map(str::to_owned).into_iter().chain(plain));
            if solver == eunoia::NAME {
                let in_words = numbers(counts).map(words::count);
                shown.push_cells(names.map(words::code).into_iter().chain(in_words));
            }
        }
    }
    let all = numbers(pooled(results, CERTIFIED).total().counts).map(words::count);
    shown.push_cells([words::code(CERTIFIED), "all".to_owned()].into_iter().chain(all));
    page.heading("Points and area")
        .text(
            "The eunoia crate fits Euler diagrams, and does not claim to be exact. Its ellipses \
             give common points and a shared area, so it is judged on those too. Its verdict here \
             is `intersects`, or either centre's being within the other ellipse.",
        )
        .text(&format!(
            "The table counts the pairs with a *defect*: a wrong answer that [rounding does not \
             explain](../../docs/methods.md#rounding-or-defect). A point is right within {} of \
             the smaller major semi-axis, and an area within a relative {}. A panic counts as \
             failed. Most families are far harder than a diagram's ellipses.",
            words::number(POINT_TOLERANCE),
            words::number(DEFAULT_TOLERANCE),
        ))
        .table(&shown)
        .csv("defects.csv", &csv);
}
