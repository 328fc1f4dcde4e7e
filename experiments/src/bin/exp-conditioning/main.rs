//! Does a solver's answer survive moving, scaling and swapping the pair?

mod invariance;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use crate::invariance::{Rewriting, Sweep};
use ellipse_lab::format::Table;
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab::study::{Orientation, Rate, Results, Study};
use ellipse_lab_experiments::shared::score::{Score, Scores, plotted};
use ellipse_lab_experiments::shared::solvers;
use ellipse_lab_experiments::{Failure, Options};
use rayon::prelude::*;

const SOLVERS: [&str; 7] = [
    "ferrari-classic",
    "ferrari",
    "companion",
    "perram-wertheim",
    "gjk",
    "reference-1ulp",
    "certified",
];

/// A sweep, and the results at each of its exponents.
type Swept = (Sweep, Vec<(i32, Results)>);

fn main() -> ExitCode {
    ellipse_lab_experiments::run(
        "conditioning",
        "Does the answer survive moving, scaling and swapping?",
        |options, ()| report(options),
    )
}

fn score(results: &Results, solver: &str, orientation: Orientation) -> Score {
    Score(results.pooled(solver).sum(|half, _| half == orientation))
}

fn chart((sweep, settings): &Swept, y: Axis, value: fn(&Score) -> Option<f64>) -> Chart {
    let places = || (0..).map(f64::from).zip(settings);
    let ticks = places()
        .step_by(settings.len().div_ceil(5).max(1))
        .map(|(place, (exponent, _))| (place, format!("1e{exponent}")));
    SOLVERS.iter().fold(
        Chart::new("", Axis::linear(sweep.name()).ticks(ticks), y),
        |chart, solver| {
            let height =
                |results| value(&score(results, solver, Orientation::Aligned)).unwrap_or(f64::NAN);
            chart.line(solver, places().map(|(place, (_, results))| [place, height(results)]))
        },
    )
}

/// Adds the table of exact rewritings, and gives each solver's changed verdicts over all of them.
fn rewritings(
    page: &mut Page,
    seed: u64,
    pairs: u64,
) -> Result<Vec<(&'static str, Rate)>, Failure> {
    let rewritings = Rewriting::all();
    let mut totals = Vec::new();
    let mut table = Table::new(["solver", "rewriting", "pairs", "changed"]);
    let mut shown = Table::new(
        ["verdicts changed"].into_iter().chain(rewritings.iter().map(|rewriting| rewriting.name)),
    );
    for (name, solver) in
        SOLVERS.into_iter().zip(solvers(&SOLVERS)?).filter(|(name, _)| *name != "reference-1ulp")
    {
        let rates: Vec<_> = rewritings
            .par_iter()
            .map(|rewriting| rewriting.changes(solver.as_ref(), seed, pairs))
            .collect();
        for (rewriting, rate) in rewritings.iter().zip(&rates) {
            table.push(&[&name, &rewriting.name, &rate.out_of, &rate.count]);
        }
        shown.push_cells([words::code(name)].into_iter().chain(rates.iter().copied().map(counts)));
        totals.push((name, rates.into_iter().sum()));
    }
    page.text(
        "These rewritings involve no rounding, so the truth stays as it was. A change to or from \
         a failure counts.",
    );
    page.table(&shown).csv("rewritings.csv", &table);
    Ok(totals)
}

fn report(options: &Options) -> Result<Page, Failure> {
    let contestants = solvers(&SOLVERS)?;
    let pairs = options.pairs(3000, 150);
    let mut swept: Vec<Swept> = Vec::new();
    let mut table = Scores::new(&["sweep", "exponent", "solver", "orientation"]);
    for sweep in Sweep::ALL {
        let study = |exponent| {
            Study::new(contestants.clone(), [sweep.family(exponent)])
                .seed(options.seed)
                .pairs(pairs)
        };
        let settings =
            sweep.exponents().par_iter().map(|&exponent| Ok((exponent, study(exponent).run()?)));
        let settings: Vec<_> = settings.collect::<Result<_, Failure>>()?;
        for ((exponent, results), solver) in
            settings.iter().flat_map(|setting| SOLVERS.map(|solver| (setting, solver)))
        {
            for half in Orientation::BOTH {
                table.push(
                    &[&sweep.name(), exponent, &solver, &half.name()],
                    &score(results, solver, half),
                );
            }
        }
        swept.push((sweep, settings));
    }

    let mut shown = Table::new(
        ["faults at the worst setting of"].into_iter().chain(Sweep::ALL.map(Sweep::name)),
    );
    let mut sound = Vec::new();
    for solver in SOLVERS {
        let worst = swept.iter().filter_map(|(_, settings)| {
            let scores = settings
                .iter()
                .map(|(exponent, results)| (exponent, Score::pooled(results, solver)));
            scores.max_by_key(|(_, score)| score.faults().count)
        });
        let worst: Vec<_> = worst.collect();
        let cells = worst.iter().map(|(exponent, score)| match score.faults().count {
            0 => "none".to_owned(),
            _ => format!("{} at 1e{exponent}", counts(score.faults())),
        });
        shown.push_cells([words::code(solver)].into_iter().chain(cells));
        sound.extend(worst.iter().all(|(_, score)| score.faults().count == 0).then_some(solver));
    }
    let listed = |names: &[&str]| {
        if names.is_empty() {
            "none".to_owned()
        } else {
            words::list(names.iter().copied().map(words::code))
        }
    };
    let settings: usize = swept.iter().map(|(_, settings)| settings.len()).sum();
    let number = format!(
        "no fault at any of {settings} settings of {} pairs: {}",
        words::count(pairs),
        listed(&sound)
    );

    let mut page = Page::new("Does the answer survive moving, scaling and swapping?");
    page.text(
        "Whether two ellipses collide does not depend on where they are, on the unit of length, \
         or on which is named first. A solver's answer may.",
    );
    page.heading("Answer").text(&format!("Solvers with {number}.")).table(&shown);
    let totals = rewritings(&mut page, options.seed, 5 * pairs)?;
    let steady = listed(
        &totals
            .iter()
            .filter(|(_, rate)| rate.count == 0)
            .map(|&(name, _)| name)
            .collect::<Vec<_>>(),
    );
    let changed =
        words::list(totals.iter().map(|&(name, rate)| format!("`{name}` {}", counts(rate))));
    page.text(&format!("The solvers that never changed a verdict: **{steady}**."));
    let rows = [
        swept
            .iter()
            .map(|sweep| {
                chart(sweep, Axis::linear("faults").percent().range(0.0, 1.0), |score| {
                    Some(plotted(score.faults()))
                })
            })
            .collect::<Vec<_>>(),
        swept
            .iter()
            .map(|sweep| chart(sweep, Axis::log("worst gap").range(1e-18, 1.0), Score::worst_gap))
            .collect(),
        swept
            .iter()
            .map(|sweep| {
                chart(sweep, Axis::log("point error, 99th percentile").range(1e-18, 1.0), |score| {
                    Some(score.point_error(0.99)?.max(1e-18))
                })
            })
            .collect(),
    ];
    let explanation = "The axis-aligned half, which every solver covers. A solver has no worst \
                       gap where it has no wrong verdict, and no point error where it gives no \
                       points. Errors of 0 and over 1 are drawn at the edges. The steps of the \
                       scale are not even.";
    let image =
        figure("Errors against offset, scale and size ratio", explanation, 3, &rows.concat())?;
    page.figure("conditioning.svg", "Errors against offset, scale and size ratio", image);
    page.heading("Method").text(&format!(
        "Every setting draws the same shapes, of aspect up to 5, half of them rotated. Half are \
         at ordinary gaps and half at gaps of 1e-17 to 1e-1. They are then placed away from the \
         origin, scaled, or one of them shrunk, and the truth is that of the numbers which \
         result. Far from the origin the centres lie on a coarse grid, so few pairs stay near \
         contact, and no point can be written more finely than that grid. {}",
        Score::faults_defined()
    ));
    page.claim(
        "Whose verdict survives exact moving, scaling and swapping?",
        &steady,
        &format!("verdicts changed: {changed}"),
    );
    page.csv("conditioning.csv", &table.0).reproduced_by(&options.command());
    Ok(page)
}
