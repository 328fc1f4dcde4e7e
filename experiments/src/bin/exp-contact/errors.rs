//! The tables and the plots of each method's errors.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{code, count, list, number, share};
use ellipse_lab::report::{Axis, Chart, Figure, Page, figure};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::score::plotted;

use crate::measure::{Contest, Errors, LEAST_DECADE, Measured, VISIBLE_DECADE};

/// Adds a fold with a table for the ordinary cases, and one for the hard cases.
pub fn add_tables(page: &mut Page, summary: &str, contest: &Contest) {
    page.folded(summary, |page| {
        page.text(&format!(
            "The tables count the cases on which a method is visibly wrong, has a defect or gives \
             no answer. A case with no answer counts in all three columns. The largest error is a \
             multiple of {}.",
            contest.unit
        ));
        for (kind, families) in [("ordinary", contest.ordinary), ("hard", contest.hard)] {
            let names = list(families.iter().map(|name| code(name)));
            page.text(&format!("These are the {kind} cases, which come from {names}:"))
                .table(&table(contest, families));
        }
    });
}

fn table(contest: &Contest, families: &[&str]) -> Table {
    let mut table =
        Table::new(["method", "visibly wrong", "defects", "no answer", "largest error"]);
    for method in &contest.methods {
        let errors = contest.on(method, families);
        table.push_cells([
            code(method),
            share(errors.above(VISIBLE_DECADE)),
            share(errors.rate(errors.defects)),
            count(errors.failed),
            number(errors.worst),
        ]);
    }
    table
}

/// A line for each method: the share of the cases of `families` with an error above each size.
pub fn plot(title: &str, contest: &Contest, families: &[&str]) -> Result<Figure, Failure> {
    let size = |decade: i32| libm::exp10(decade.into());
    let x = Axis::log(&format!("error, as a fraction of {}", contest.unit));
    let label = |decade| {
        if decade < VISIBLE_DECADE { format!("1e{decade}") } else { size(decade).to_string() }
    };
    let ticks = [-15, -10, -5, VISIBLE_DECADE, 0].map(|decade| (size(decade), label(decade)));
    let highest = |method: &String| plotted(contest.on(method, families).above(LEAST_DECADE));
    let top = contest.methods.iter().map(highest).fold(0.1, f64::max);
    let y = Axis::linear("share of the cases with a larger error")
        .percent()
        .range(0.0, (10.0 * top).ceil() / 10.0);
    let mut chart = Chart::new("", x.range(size(LEAST_DECADE), 1.0).ticks(ticks), y);
    for method in &contest.methods {
        let errors = contest.on(method, families);
        let point = |decade| [size(decade), plotted(errors.above(decade))];
        chart = chart.line(method, (LEAST_DECADE..=0).map(point));
    }
    let explanation = format!(
        "The further left a line falls to 0%, the more accurate the method is. An error above {} \
         is visible.",
        size(VISIBLE_DECADE)
    );
    Ok(figure(title, &explanation, 1, &[chart])?)
}

pub fn errors_csv(Measured { distance, nearest, moves, .. }: &Measured) -> Table {
    let mut table = Table::new([
        "question",
        "method",
        "family",
        "cases",
        "colliding",
        "missed",
        "failed",
        "defects",
        "visible",
        "worst_error",
    ]);
    for contest in [distance, nearest, moves] {
        for method in &contest.methods {
            for family in contest.ordinary.iter().chain(contest.hard) {
                let errors = contest.on(method, &[family]);
                let Errors { cases, failed, missed, defects, worst, .. } = errors;
                let visible = errors.above(VISIBLE_DECADE).count;
                table.push(&[
                    &contest.name,
                    method,
                    family,
                    &cases,
                    &missed.out_of,
                    &missed.count,
                    &failed,
                    &defects,
                    &visible,
                    &worst,
                ]);
            }
        }
    }
    table
}
