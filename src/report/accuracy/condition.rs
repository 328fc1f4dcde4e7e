//! The errors against the condition number.

use super::{Sections, Words};
use crate::format::Table;
use crate::report::{Axis, Chart, Page, ReportError, figure};
use crate::study::{Errors, LAST_DECADE};

/// Errors are drawn from this size up.
const FLOOR: f64 = 1e-17;

/// Each panel's title and quantile, and the fewest errors from which that quantile is drawn.
const PANELS: [(&str, f64, u64); 2] = [("median", 0.5, 10), ("99th percentile", 0.99, 100)];

impl Sections<'_> {
    /// Adds the figure of each solver's errors by the decade of the condition number.
    pub fn add_conditions(&self, page: &mut Page) -> Result<(), ReportError> {
        let Words { thing, error, condition, .. } = self.words;
        let things = format!("{thing}s");
        let mut data =
            Table::new(["solver", "condition_exponent", &things, "median_error", "p99_error"]);
        for (solver, errors) in self.plotted() {
            for (decade, errors) in &errors.by_condition {
                let [median, high] = PANELS.map(|(_, share, _)| errors.quantile(share));
                data.push(&[&solver, decade, &errors.count(), &median, &high]);
            }
        }
        let charts = PANELS.map(|(title, share, fewest)| {
            let y = Axis::log(error).range(FLOOR, 1.0);
            let chart = Chart::new(title, Axis::log("condition number"), y);
            let add =
                |chart: Chart, (solver, errors)| chart.line(solver, line(errors, share, fewest));
            let of_rounding = [1.0, 1.0 / f64::EPSILON].map(|size| [size, size * f64::EPSILON]);
            self.plotted().fold(chart, add).line("condition number × epsilon", of_rounding)
        });
        let [(_, _, for_median), (_, _, for_percentile)] = PANELS;
        let explanation = format!(
            "The simple true {things} of all families, by the decade of their condition numbers. An \
             error over 1, or no {thing} at all, is drawn at the top, and 0 at the bottom. A median \
             is drawn from {for_median} {things} or more, and a percentile from {for_percentile}."
        );
        let title = format!("Errors of the {things} against the condition number");
        page.heading(&title).text(&format!(
            "{condition} A solver that is as good as rounding its input to f64 stays near the \
             straight line, or under it."
        ));
        page.plot(
            &self.stem("condition"),
            &title,
            figure(&title, &explanation, 2, &charts)?,
            &data,
        );
        Ok(())
    }
}

fn line(errors: &Errors, share: f64, fewest: u64) -> impl Iterator<Item = [f64; 2]> {
    (0..=LAST_DECADE).map(move |decade| {
        let errors = errors.by_condition.get(&decade).filter(|errors| errors.count() >= fewest);
        let error = errors.and_then(|errors| errors.quantile(share));
        [libm::exp10(decade.into()), error.map_or(f64::NAN, |error| error.max(FLOOR))]
    })
}
