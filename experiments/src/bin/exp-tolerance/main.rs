//! Is there an epsilon that makes the classic recipe right, and what does a Newton polish buy?

mod polish;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use crate::polish::{polished_on_ellipses, polished_on_quartic};
use ellipse_lab::format::Table;
use ellipse_lab::internals::{Classic, Tolerances};
use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Count, Results};
use ellipse_lab_experiments::shared::score::{Score, Scores, plotted, shown};
use ellipse_lab_experiments::shared::variants::{careful_with, classic_with};
use ellipse_lab_experiments::shared::{MODERATE_FAMILIES, RECIPE_CREDIT, aligned_study, families};
use ellipse_lab_experiments::{Failure, Options, verdict};

const IMAGINARY: [f64; 9] = [0.0, 1e-12, 1e-10, 1e-8, 1e-6, 1e-4, 1e-2, 1.0, f64::INFINITY];
const SLACKS: [f64; 10] = [0.0, 1e-15, 1e-14, 1e-12, 1e-10, 1e-8, 1e-6, 1e-4, 1e-2, 1e-1];
const CONTACTS: [f64; 9] = [0.0, 0.25, 0.5, 1.0, 2.0, 16.0, 1e3, 1e6, 1e9];
const STEPS: [usize; 4] = [0, 1, 2, 6];

/// A polish's name, and the solver that takes so many steps of it.
type Polish = (&'static str, fn(&str, usize) -> AnySolver);
const POLISHES: [Polish; 3] = [
    ("ferrari-classic, on the quartic", polished_on_quartic),
    ("ferrari-classic, on the two ellipses", polished_on_ellipses),
    ("ferrari, on the conic", |name, polish_steps| {
        careful_with::<f64>(name, Tolerances { polish_steps, ..Tolerances::default() })
    }),
];

fn main() -> ExitCode {
    ellipse_lab_experiments::run("tolerance", "Is a better epsilon all it needs?", |options, ()| {
        report(options)
    })
}

fn classic_name([imaginary, slack]: [f64; 2]) -> String {
    format!("imaginary part {}, slack {}", short(imaginary), short(slack))
}

fn careful_name(contact: f64) -> String {
    format!("contact {contact}")
}

fn polish_name(polish: &str, steps: usize) -> String {
    format!("{polish} {steps}")
}

fn short(value: f64) -> String {
    if value == 0.0 || (0.1..1e3).contains(&value) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

/// Missed and false as one tolerance takes each of `values`.
fn sweep(title: &str, label: &str, values: &[f64], score: impl Fn(f64) -> Score) -> Chart {
    let places = || (0..).map(f64::from).zip(values.iter().copied());
    let x = Axis::linear(label).ticks(places().map(|(place, value)| (place, short(value))));
    [("missed", Count::Missed), ("false", Count::False)].iter().fold(
        Chart::new(title, x, Axis::linear("wrong verdicts").percent()),
        |chart, &(name, count)| {
            chart.line(
                name,
                places().map(|(place, value)| [place, plotted(score(value).rate(count))]),
            )
        },
    )
}

fn polishing(page: &mut Page, results: &Results) {
    let mut table = Scores::new(&["polish", "steps"]);
    let mut shown = Table::new([
        "polish",
        "steps",
        "missed",
        "false",
        "points lost",
        "false points",
        "median point error",
        "99th percentile",
    ]);
    for (polish, steps) in
        POLISHES.iter().flat_map(|(polish, _)| STEPS.map(|steps| (polish, steps)))
    {
        let score = Score::pooled(results, &polish_name(polish, steps));
        table.push(&[polish, &steps], &score);
        let rates = [Count::Missed, Count::False, Count::MissedPoints, Count::FalsePoints]
            .map(|what| counts(score.rate(what)));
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
        let [before, after] =
            [STEPS[0], STEPS[3]].map(|steps| Score::pooled(results, &polish_name(polish, steps)));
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

fn report(options: &Options) -> Result<Page, Failure> {
    let settings: Vec<[f64; 2]> =
        IMAGINARY.iter().flat_map(|&imaginary| SLACKS.map(|slack| [imaginary, slack])).collect();
    let mut solvers: Vec<_> = settings
        .iter()
        .map(|&both| classic_with::<f64>(&classic_name(both), both[0], both[1]))
        .collect();
    solvers.extend(CONTACTS.map(|contact| {
        careful_with::<f64>(&careful_name(contact), Tolerances { contact, ..Tolerances::default() })
    }));
    solvers.extend(POLISHES.iter().flat_map(|(polish, solver)| {
        STEPS.map(|steps| solver(&polish_name(polish, steps), steps))
    }));
    let pairs = options.pairs(4000, 200);
    let results =
        aligned_study(solvers, families(&MODERATE_FAMILIES)?, options.seed, pairs).run()?;
    let classic = |both: [f64; 2]| Score::pooled(&results, &classic_name(both));
    let careful = |contact: f64| Score::pooled(&results, &careful_name(contact));

    let mut grid = Scores::new(&["imaginary_tolerance", "inside_slack"]);
    let mut contacts = Scores::new(&["contact"]);
    settings.iter().for_each(|&both| grid.push(&[&both[0], &both[1]], &classic(both)));
    CONTACTS.iter().for_each(|contact| contacts.push(&[contact], &careful(*contact)));
    let recipe = Classic::<f64>::new("");
    let contact = Tolerances::default().contact;
    let usual = [recipe.imaginary_tolerance, recipe.inside_slack];
    let least = |count: fn(&Score) -> u64| {
        settings.iter().copied().min_by_key(|&both| count(&classic(both))).unwrap_or(usual)
    };
    let best = least(|score| score.faults().count);
    let keenest = least(|score| score.rate(Count::Missed).count);
    let enough = classic(best).faults().count <= careful(contact).faults().count;
    let number = format!(
        "the best of {} settings has faults on {} pairs, at gaps up to {}; `ferrari` on {}",
        settings.len(),
        counts(classic(best).faults()),
        words::optional(classic(best).worst_gap()),
        counts(careful(contact).faults())
    );

    let trade = SLACKS.iter().fold(
        Chart::new(
            "ferrari-classic: every setting",
            Axis::linear("false hits").percent(),
            Axis::linear("collisions missed").percent(),
        ),
        |chart, &slack| {
            let place = |imaginary| {
                [Count::False, Count::Missed]
                    .map(|what| plotted(classic([imaginary, slack]).rate(what)))
            };
            chart.dots("ferrari-classic", IMAGINARY.map(place))
        },
    );
    let trade = trade.dots(
        "ferrari",
        [[Count::False, Count::Missed].map(|what| plotted(careful(contact).rate(what)))],
    );
    let charts = [
        sweep("ferrari-classic: the imaginary part", "a root is real under", &IMAGINARY, |value| {
            classic([value, usual[1]])
        }),
        sweep("ferrari-classic: the slack", "a point is in, up to", &SLACKS, |value| {
            classic([usual[0], value])
        }),
        sweep(
            "ferrari: the contact tolerance",
            "epsilons that count as touching",
            &CONTACTS,
            careful,
        ),
        trade,
    ];
    let heat = |title: &str, count: Count| HeatMap {
        title: title.to_owned(),
        columns: ("slack of the inside test".to_owned(), SLACKS.map(short).to_vec()),
        rows: ("tolerance on the imaginary part".to_owned(), IMAGINARY.map(short).to_vec()),
        values: settings.iter().map(|&both| plotted(classic(both).rate(count))).collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    let maps = [heat("Collisions missed", Count::Missed), heat("False hits", Count::False)];

    let mut page = Page::new("Is a better epsilon all it needs?");
    page.text(
        "`ferrari-classic` has two tolerances: how small an imaginary part passes for real, and \
         how far outside an ellipse a point may be and still be in. When it errs, the usual \
         advice is to tune them.",
    );
    page.heading("Answer").text(&format!("**{}**: {number}.", if enough { "Yes" } else { "No" }));
    let rows = [("as published", usual), ("fewest faults", best), ("fewest misses", keenest)];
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
        figure("Missed against false", explanation, 2, &charts)?,
    );
    let explanation = "ferrari-classic. White is none; the colours are on a logarithmic scale.";
    page.figure(
        "grid.svg",
        "Missed and false over both tolerances",
        heat_maps("Both tolerances at once", explanation, &maps),
    );
    page.heading("Method").text(RECIPE_CREDIT).text(&format!(
        "Every setting meets the same pairs: about {} axis-aligned ones from each of {}. Most are \
         hard on purpose, so the rates compare settings and do not predict a game's. The best \
         setting is chosen on the very pairs that it is scored on, which favours the claim. {}",
        words::count(pairs),
        words::list(MODERATE_FAMILIES.map(words::code)),
        Score::faults_defined()
    ));
    polishing(&mut page, &results);
    page.claim("A better epsilon is all the classic recipe needs", verdict(enough), &number);
    page.csv("grid.csv", &grid.0).csv("contact.csv", &contacts.0).reproduced_by(&options.command());
    Ok(page)
}
