//! The report of `exp-conditioning`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::Claim;
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab::study::{Orientation, Rate, Results};
use ellipse_lab_experiments::shared::names::pooled;
use ellipse_lab_experiments::shared::score::{Score, Scores, plotted};
use ellipse_lab_experiments::{Failure, Options};

use crate::QUESTION;
use crate::invariance::{Rewriting, Sweep};
use crate::measure::{Measured, SOLVERS, Swept};

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { pairs, sweeps, changes } = measured;
    let (shown, sound) = worst_settings(sweeps);
    let settings: usize = sweeps.iter().map(|swept| swept.settings.len()).sum();
    let number = format!(
        "no defect at any of {settings} settings of {} pairs: {}",
        words::count(*pairs),
        listed(&sound)
    );

    let mut page = Page::new(QUESTION);
    page.text(
        "Whether two ellipses collide does not depend on where they are, on the unit of length, \
         or on which is named first. A solver's answer may.",
    )
    .text(&Score::defects_defined());
    page.heading("Answer").text(&format!("Solvers with {number}.")).table(&shown);
    add_rewritings(&mut page, changes);
    let totals = changes.iter().map(|(name, rates)| (*name, rates.iter().copied().sum::<Rate>()));
    let steady: Vec<&str> =
        totals.clone().filter(|(_, total)| total.count == 0).map(|(name, _)| name).collect();
    let steady = listed(&steady);
    let changed = words::list(totals.map(|(name, total)| format!("`{name}` {}", counts(total))));
    page.text(&format!("The solvers that never changed a verdict: **{steady}**."));
    let explanation = "The axis-aligned half, which every solver covers. A solver has no worst \
                       gap where it has no wrong verdict, and no point error where it gives no \
                       points. Errors of 0 and over 1 are drawn at the edges. The steps of the \
                       scale are not even.";
    let image =
        figure("Errors against offset, scale and size ratio", explanation, 3, &charts(sweeps))?;
    page.figure("conditioning.svg", "Errors against offset, scale and size ratio", image);
    page.heading("Method").text(
        "Every setting draws the same shapes, of aspect up to 5, half of them rotated. Half are \
         at ordinary gaps and half at gaps of 1e-17 to 1e-1. They are then placed away from the \
         origin, scaled, or one of them shrunk, and the truth is that of the numbers which \
         result. Far from the origin the centres lie on a coarse grid, so few pairs stay near \
         contact, and no point can be written more finely than that grid.",
    );
    let question = "Whose verdict survives exact moving, scaling and swapping?";
    let evidence = format!(
        "with half of the pairs near contact, and rounding included, these changed: {changed}"
    );
    page.add_claim(Claim::new(question, &steady, &evidence));
    page.csv("conditioning.csv", &every_setting(sweeps)).reproduced_by(&options.command());
    Ok(page)
}

fn listed(names: &[&str]) -> String {
    if names.is_empty() {
        "none".to_owned()
    } else {
        words::list(names.iter().copied().map(words::code))
    }
}

fn score(results: &Results, solver: &str, orientation: Orientation) -> Score {
    Score(pooled(results, solver).sum(|half, _| half == orientation))
}

fn every_setting(sweeps: &[Swept]) -> Table {
    let mut table = Scores::new(&["sweep", "exponent", "solver", "orientation"]);
    for Swept { sweep, settings } in sweeps {
        for (exponent, results) in settings {
            for solver in SOLVERS {
                for half in Orientation::BOTH {
                    table.push(
                        &[&sweep.name(), exponent, &solver, &half.name()],
                        &score(results, solver, half),
                    );
                }
            }
        }
    }
    table.0
}

/// A table of each solver's worst setting in each sweep, and the solvers with no defect at any.
fn worst_settings(sweeps: &[Swept]) -> (Table, Vec<&'static str>) {
    let mut table = Table::new(
        ["defects at the worst setting of"].into_iter().chain(Sweep::ALL.map(Sweep::name)),
    );
    let mut sound = Vec::new();
    for solver in SOLVERS {
        let worst_of = |swept: &Swept| {
            let defects = swept
                .settings
                .iter()
                .map(|(exponent, results)| (*exponent, Score::pooled(results, solver).defects()));
            defects.max_by_key(|(_, defects)| defects.count)
        };
        let worst: Vec<(i32, Rate)> = sweeps.iter().filter_map(worst_of).collect();
        let cells = worst.iter().map(|&(exponent, defects)| match defects.count {
            0 => "none".to_owned(),
            _ => format!("{} at 1e{exponent}", counts(defects)),
        });
        table.push_cells([words::code(solver)].into_iter().chain(cells));
        if worst.iter().all(|(_, defects)| defects.count == 0) {
            sound.push(solver);
        }
    }
    (table, sound)
}

fn add_rewritings(page: &mut Page, changes: &[(&str, Vec<Rate>)]) {
    let names = Rewriting::all().map(|rewriting| rewriting.name);
    let mut table = Table::new(["solver", "rewriting", "pairs", "changed"]);
    let mut shown = Table::new(["verdicts changed"].into_iter().chain(names));
    for (solver, rates) in changes {
        for (rewriting, rate) in names.iter().zip(rates) {
            table.push(&[solver, rewriting, &rate.out_of, &rate.count]);
        }
        shown
            .push_cells([words::code(solver)].into_iter().chain(rates.iter().copied().map(counts)));
    }
    page.text(
        "These rewritings involve no rounding, so the truth stays as it was. A change to or from \
         a failure counts.",
    );
    page.table(&shown).csv("rewritings.csv", &table);
}

/// A row of charts for each measure, with a column for each sweep.
fn charts(sweeps: &[Swept]) -> Vec<Chart> {
    let row = |y: Axis, value: fn(&Score) -> Option<f64>| -> Vec<Chart> {
        sweeps.iter().map(|swept| chart(swept, y.clone(), value)).collect()
    };
    let defects = Axis::linear("defects").percent().range(0.0, 1.0);
    let worst_gap = Axis::log("worst gap").range(1e-18, 1.0);
    let point_error = Axis::log("point error, 99th percentile").range(1e-18, 1.0);
    [
        row(defects, |score| Some(plotted(score.defects()))),
        row(worst_gap, Score::worst_gap),
        row(point_error, |score| Some(score.point_error(0.99)?.max(1e-18))),
    ]
    .concat()
}

fn chart(Swept { sweep, settings }: &Swept, y: Axis, value: fn(&Score) -> Option<f64>) -> Chart {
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
