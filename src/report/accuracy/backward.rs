//! Each solver's backward errors, by family.

use super::{Sections, Words};
use crate::format::Table;
use crate::report::maps::{HeatMap, heat_maps};
use crate::report::{Page, words};

impl Sections<'_> {
    /// Adds a map of the share of defects by backward error, for each solver and family.
    pub fn add_backward_errors(&self, page: &mut Page) {
        let Self { accuracy, words: Words { thing, cases, .. }, control } = *self;
        let header = ["solver", "family", cases, "defects", "median_ulps", "p99_ulps", "max_ulps"];
        let mut data = Table::new(header);
        let mut shares = Vec::new();
        for family in accuracy.families() {
            for solver in accuracy.solvers() {
                let errors = accuracy.errors(solver, family).cloned().unwrap_or_default();
                let (defects, ulps) = (errors.defects, errors.backward);
                let [median, high] = [0.5, 0.99].map(|share| ulps.quantile(share));
                data.push(&[
                    &solver,
                    &family,
                    &defects.out_of,
                    &defects.count,
                    &median,
                    &high,
                    &ulps.max(),
                ]);
                shares.push(defects.share().unwrap_or(f64::NAN));
            }
        }
        let map = HeatMap {
            title: String::new(),
            columns: (String::new(), accuracy.solvers().map(str::to_owned).collect()),
            rows: (String::new(), accuracy.families().map(str::to_owned).collect()),
            values: shares,
            range: [1e-5, 1.0],
            format: words::percent,
        };
        let of_control = control.map(|solver| {
            format!(
                " The column \"{solver}\" is a control that never reports a {thing}. It shows the \
                 share of the {cases} that have one to find."
            )
        });
        let explanation = format!(
            "Each cell is the share of a family's {cases} on which the solver has a defect by \
             backward error. An empty cell is none.{}",
            of_control.unwrap_or_default()
        );
        let title = format!("Defects in the {thing}s, by backward error");
        let svg = heat_maps(&title, &explanation, &[map]);
        page.heading(&title).plot(&self.stem("backward"), &title, svg, &data);
    }
}
