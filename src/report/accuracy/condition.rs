//! The errors against the condition number.

use super::{Sections, Words};
use crate::format::Table;
use crate::report::{Axis, Chart, Figure, Page, ReportError, figure};
use crate::study::{Errors, LAST_DECADE};

/// Errors are drawn from this size up.
const FLOOR: f64 = 1e-17;

/// Each line's name and quantile.
const LINES: [(&str, f64); 2] = [("median error", 0.5), ("99th percentile", 0.99)];

/// A decade with fewer points is not drawn, since its quantiles would be mostly chance.
const FEWEST: u64 = 100;

/// A figure of more panels is folded, since it is very long on a phone.
const MOST_OPEN_PANELS: usize = 4;

impl Sections<'_> {
    /// Adds the section on each solver's errors by the decade of the condition number.
    pub fn add_conditions(&self, page: &mut Page) -> Result<(), ReportError> {
        let Words { thing, condition, .. } = self.words;
        let title = format!("Errors of the {thing}s against the condition number");
        page.heading(&title).text(&format!(
            "{condition} Rounding the input to f64 already costs about the condition number times \
             2e-16, so a solver can hardly do better than that straight line."
        ));
        let mut data = Table::new([
            "solver",
            "condition_exponent",
            &format!("{thing}s"),
            "median_error",
            "p99_error",
        ]);
        for (solver, errors) in self.plotted() {
            for (decade, errors) in &errors.by_condition {
                let [median, high] = LINES.map(|(_, share)| errors.quantile(share));
                data.push(&[&solver, decade, &errors.count(), &median, &high]);
            }
        }
        let figure = self.conditions(&title)?;
        let add = |page: &mut Page| _ = page.plot(&self.stem("condition"), &title, figure, &data);
        if self.plotted().count() > MOST_OPEN_PANELS {
            page.folded("Show a plot for each solver", add);
        } else {
            add(page);
        }
        Ok(())
    }

    /// The figure, with a panel for each solver.
    fn conditions(&self, title: &str) -> Result<Figure, ReportError> {
        let Words { thing, error, .. } = self.words;
        let ticks = [(1e-15, "1e-15"), (1e-10, "1e-10"), (1e-5, "1e-5"), (1.0, "lost")];
        let y = Axis::log(error).range(FLOOR, 1.0).ticks(ticks.map(|(at, it)| (at, it.to_owned())));
        let x = Axis::log("condition number").range(1.0, 1.0 / f64::EPSILON);
        let of_rounding = [1.0, 1.0 / f64::EPSILON].map(|size| [size, size * f64::EPSILON]);
        let chart = |(solver, errors)| {
            let add = |chart: Chart, (name, share)| chart.line(name, line(errors, share));
            let chart = LINES.into_iter().fold(Chart::new(solver, x.clone(), y.clone()), add);
            chart.line("cost of rounding the input", of_rounding)
        };
        let explanation = format!(
            "Lower is better. Each marker stands for {FEWEST} or more true {thing}s whose \
             condition numbers have the same power of ten; repeated {thing}s are left out. A \
             {thing} is lost if its error is over 1, or if the solver reported none."
        );
        figure(title, &explanation, 2, &self.plotted().map(chart).collect::<Vec<_>>())
    }
}

fn line(errors: &Errors, share: f64) -> impl Iterator<Item = [f64; 2]> {
    (0..=LAST_DECADE).map(move |decade| {
        let errors = errors.by_condition.get(&decade).filter(|errors| errors.count() >= FEWEST);
        let error = errors.and_then(|errors| errors.quantile(share));
        [libm::exp10(decade.into()), error.map_or(f64::NAN, |error| error.max(FLOOR))]
    })
}
