//! The distribution of the errors, over all families.

use std::ops::RangeInclusive;

use super::{Sections, Words};
use crate::format::Table;
use crate::report::plots::least_share;
use crate::report::words::{code, optional, share};
use crate::report::{Axis, Chart, Page, ReportError, figure};
use crate::study::{Errors, Histogram, Rate};

/// One panel of the figure.
struct Panel {
    name: &'static str,
    histogram: fn(&Errors) -> &Histogram,
    /// The powers of two that the errors are compared with.
    exponents: RangeInclusive<i32>,
}

const PANELS: [Panel; 2] = [
    Panel { name: "error", histogram: |errors| &errors.forward, exponents: -56..=0 },
    Panel { name: "backward error", histogram: |errors| &errors.backward, exponents: -4..=52 },
];

impl Sections<'_> {
    /// Adds a table of each solver's quantiles, and a figure of how many errors exceed each size.
    pub fn add_distribution(&self, page: &mut Page) -> Result<(), ReportError> {
        let Words { thing, error, .. } = self.words;
        let mut data = Table::new(["solver", "measure", "size", "above", "out_of"]);
        let labels = [*error, "backward error, in ulps"];
        let charts: Vec<Chart> = PANELS
            .iter()
            .zip(labels)
            .map(|(panel, label)| self.chart(panel, label, &mut data))
            .collect();
        let title = format!("Errors of the {thing}s");
        let explanation = format!(
            "Each line shows the share of a solver's errors that exceed a given size, so lower and \
             further left is better. The first panel counts each true {thing}, and the second each \
             whole answer. A line ends at the solver's largest error."
        );
        page.heading(&title).text(&format!(
            "A true {thing}'s *error* is its relative distance to the nearest one that the solver \
             reported. It is infinite if the solver reported none. All families count together."
        ));
        page.table(&self.quantiles());
        page.plot(&self.stem("errors"), &title, figure(&title, &explanation, 2, &charts)?, &data);
        Ok(())
    }

    fn quantiles(&self) -> Table {
        let mut table = Table::new([
            "solver",
            "median error",
            "90th percentile",
            &format!("true {}s with none reported", self.words.thing),
            "median backward error, ulps",
            "99th percentile, ulps",
            "defects by backward error",
        ]);
        for (solver, errors) in self.plotted() {
            let Errors { forward, backward, defects, .. } = errors;
            let infinite = forward.count_above_power_of_two(f64::MAX_EXP - 1);
            table.push_cells([
                code(solver),
                optional(forward.quantile(0.5)),
                optional(forward.quantile(0.9)),
                share(Rate { count: infinite, out_of: forward.count() }),
                optional(backward.quantile(0.5)),
                optional(backward.quantile(0.99)),
                share(*defects),
            ]);
        }
        table
    }

    fn chart(&self, panel: &Panel, label: &str, data: &mut Table) -> Chart {
        let size = |exponent| libm::scalbn(1.0, exponent);
        let x =
            Axis::log(label).range(size(*panel.exponents.start()), size(*panel.exponents.end()));
        let most = self.plotted().map(|(_, errors)| (panel.histogram)(errors).count()).max();
        let y = Axis::log("share of the errors that are larger")
            .percent()
            .range(least_share(most.unwrap_or(0)), 1.0);
        let mut chart = Chart::new(panel.name, x, y);
        for (solver, errors) in self.plotted() {
            let histogram = (panel.histogram)(errors);
            let point = |exponent| {
                let [above, all] =
                    [histogram.count_above_power_of_two(exponent), histogram.count()];
                data.push(&[&solver, &panel.name, &size(exponent), &above, &all]);
                [size(exponent), above as f64 / all as f64]
            };
            chart = chart.line(solver, panel.exponents.clone().step_by(2).map(point));
        }
        chart
    }
}
