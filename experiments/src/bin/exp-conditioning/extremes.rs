//! The report's sections on extreme positions, scales and size ratios.

use ellipse_lab::format::Table;
use ellipse_lab::report::{Claim, Page, words};
use ellipse_lab::study::{Orientation, Results};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::score::{Score, Scores};

use crate::invariance::Sweep;
use crate::measure::{Measured, SOLVERS, Swept, score};
use crate::page::listed;
use crate::plots::{self, power_of_ten};

pub fn add_defects(page: &mut Page, measured: &Measured) -> Result<(), Failure> {
    let Measured { pairs, sweeps, .. } = measured;
    page.heading("Defects at extreme positions and sizes").text(
        "The second test checks each answer against the truth, while one property of the pairs is \
         taken to an extreme. Each value of that property is a *setting*. The properties are:",
    );
    page.bullets(sweeps.iter().map(|swept| range_in_words(swept.sweep)));
    page.text(
        "We count the *defects*: the pairs for which a method gives no answer, or gives a wrong \
         yes or no that rounding cannot explain.",
    );

    let (sound, flawed): (Vec<&str>, Vec<&str>) = SOLVERS.iter().partition(|solver| {
        settings(sweeps).all(|(_, results)| Score::pooled(results, solver).defects().count == 0)
    });
    let evidence = format!(
        "a method is listed if it had no defect at any of the {} settings, with {} pairs at each",
        settings(sweeps).count(),
        words::count(*pairs)
    );
    let question = "Which methods have no defect at extreme distances, scales and size ratios?";
    page.add_claim(Claim::new(question, &listed(&sound), &evidence));
    for solver in flawed {
        page.text(&format!(
            "`{solver}` has defects. These are its worst settings, counted over the pairs that it \
             accepts:"
        ));
        page.bullets(sweeps.iter().filter_map(|swept| worst_setting(swept, solver)));
    }
    let description = "The share of pairs with a defect, by distance, scale and size ratio";
    page.figure("conditioning.svg", description, plots::defects(sweeps)?);
    Ok(())
}

pub fn add_sizes_of_errors(page: &mut Page, sweeps: &[Swept]) -> Result<(), Failure> {
    page.heading("How large the errors are").text(
        "A method with no defect can still be wrong about ellipses that almost exactly touch. The \
         *gap* is how far a pair is from just touching, as a fraction of its size. The table gives \
         each method's *worst gap*: the largest gap at which its yes or no was wrong, over all the \
         settings of one property. A dash means that it was never wrong.",
    );
    let mut table = Table::new(["method"].into_iter().chain(Sweep::ALL.map(Sweep::label)));
    for solver in SOLVERS {
        let gaps = sweeps.iter().map(|swept| {
            let scores = swept.settings.iter().map(|(_, results)| Score::pooled(results, solver));
            words::optional(scores.filter_map(|score| score.worst_gap()).reduce(f64::max))
        });
        table.push_cells([words::code(solver)].into_iter().chain(gaps));
    }
    let (gaps, points) = (plots::worst_gaps(sweeps)?, plots::point_errors(sweeps)?);
    page.table(&table).folded("The worst gap at each setting", |page| {
        page.figure("worst-gap.svg", "The worst gap, by distance, scale and size ratio", gaps);
    });
    page.folded("The error of the intersection points at each setting", |page| {
        page.text(
            "A *point error* is the distance from a true intersection point to the nearest \
             reported one, as a fraction of the smaller ellipse's longer semi-axis. The charts \
             show the error that 99% of the points stay within.",
        );
        let description = "The point error, by distance, scale and size ratio";
        page.figure("point-error.svg", description, points);
    });
    Ok(())
}

/// The CSV table of every solver at every setting.
pub fn every_setting(sweeps: &[Swept]) -> Table {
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

fn settings(sweeps: &[Swept]) -> impl Iterator<Item = &(i32, Results)> {
    sweeps.iter().flat_map(|swept| &swept.settings)
}

fn range_in_words(sweep: Sweep) -> String {
    let exponents = sweep.exponents();
    let [least, most] = [0, exponents.len() - 1].map(|place| power_of_ten(exponents[place]));
    let meaning = match sweep {
        Sweep::Offset => format!("The pair is placed {least} to {most} units from the origin"),
        Sweep::Scale => format!("Every length is multiplied by a factor from {least} to {most}"),
        Sweep::Ratio => format!("One ellipse is shrunk by a factor from {least} to {most}"),
    };
    format!("The *{}*. {meaning}.", sweep.label())
}

/// A sentence on the setting at which `solver` has most defects, if it has any.
fn worst_setting(swept: &Swept, solver: &str) -> Option<String> {
    let defects = |(exponent, results): &(i32, _)| {
        (power_of_ten(*exponent), Score::pooled(results, solver).defects())
    };
    let (setting, defects) = swept.settings.iter().map(defects).max_by_key(|it| it.1.count)?;
    let unit = if swept.sweep == Sweep::Offset { " units" } else { "" };
    (defects.count > 0).then(|| {
        let (label, share) = (swept.sweep.label(), words::share(defects));
        format!("When the {label} is {setting}{unit}, it has a defect on {share} pairs.")
    })
}
