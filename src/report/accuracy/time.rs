//! Time against accuracy.

use super::Sections;
use crate::format::{Field, Table};
use crate::report::words::{code, nanoseconds, number, percent};
use crate::report::{Axis, Chart, Page, ReportError, colour_of, figure};
use crate::study::timing::Race;
use crate::study::{Errors, Rate};

/// The first of these that was timed is the unit of the ratios.
const UNITS: [&str; 2] = ["ferrari", "certified"];

/// A number for each solver that has it, by the solver's name.
type BySolver<'a> = Box<dyn Fn(&str) -> Option<f64> + 'a>;

/// One measure of each solver's accuracy, where less is better.
pub struct Measure<'a> {
    title: &'static str,
    column: &'static str,
    /// Values beyond this are drawn at its ends.
    range: [f64; 2],
    is_share: bool,
    value: BySolver<'a>,
}

impl<'a> Measure<'a> {
    /// The share of a solver's answers that `rate` gives.
    pub fn share(
        title: &'static str,
        column: &'static str,
        rate: impl Fn(&str) -> Option<Rate> + 'a,
    ) -> Self {
        let value = Box::new(move |solver: &str| rate(solver)?.share());
        Self { title, column, range: [1e-6, 1.0], is_share: true, value }
    }

    fn in_words(&self, solver: &str) -> String {
        (self.value)(solver).map_or("-".to_owned(), if self.is_share { percent } else { number })
    }

    fn chart(&self, race: &Race) -> Chart {
        let [low, high] = self.range;
        let y = match self.is_share {
            true => Axis::log("share of the answers").percent().range(low, high),
            false => Axis::log("ulps"),
        };
        let mut chart = Chart::new(self.title, Axis::log("nanoseconds per call"), y);
        let solvers = || race.timings.iter().map(|(solver, _)| solver.as_str());
        for (solver, time) in &race.timings {
            let y = (self.value)(solver).map_or(f64::NAN, |value| value.clamp(low, high));
            chart = chart
                .span(colour_of(solver, solvers()), y, [time.low, time.high], None)
                .dots(solver, [[time.median, y]]);
        }
        chart
    }
}

impl Sections<'_> {
    /// Adds each solver's time against its backward errors. `method` says how the times were taken.
    pub fn add_time(&self, page: &mut Page, race: &Race, method: &str) -> Result<(), ReportError> {
        let errors = |solver: &str| self.accuracy.total(solver);
        let high = |errors: &Errors| errors.backward.quantile(0.99);
        let measures = [
            Measure {
                title: "99th percentile of the backward error",
                column: "p99_ulps",
                range: [0.1, 1e16],
                is_share: false,
                value: Box::new(move |solver| high(errors(solver)?)),
            },
            Measure::share("defects by backward error", "defect_share", |it| {
                Some(errors(it)?.defects)
            }),
        ];
        add_time(page, &self.stem("time"), race, method, &measures)
    }
}

/// Adds a table and a figure of each solver's time against the two `measures`.
pub fn add_time(
    page: &mut Page,
    stem: &str,
    race: &Race,
    method: &str,
    measures: &[Measure; 2],
) -> Result<(), ReportError> {
    let named = |name| race.timings.iter().find(|(solver, _)| solver == name);
    let Some((unit_name, unit)) = UNITS.into_iter().find_map(named).or(race.timings.first()) else {
        return Ok(());
    };
    let columns = ["solver", "median_ns", "low_ns", "high_ns", "ratio"];
    let mut data = Table::new(columns.into_iter().chain(measures.iter().map(|it| it.column)));
    let ratio_title = format!("time relative to {}", code(unit_name));
    let titles = ["solver", "nanoseconds per call", &ratio_title];
    let mut table = Table::new(titles.into_iter().chain(measures.iter().map(|it| it.title)));
    for (solver, time) in &race.timings {
        let ratio = time.median / unit.median;
        let times = [time.median, time.low, time.high, ratio].map(Some);
        let numbers = times.into_iter().chain(measures.iter().map(|it| (it.value)(solver)));
        data.push_cells([solver.clone()].into_iter().chain(numbers.map(|it| it.cell())));
        let cells = [code(solver), nanoseconds(time.median), number(ratio)];
        table.push_cells(cells.into_iter().chain(measures.iter().map(|it| it.in_words(solver))));
    }
    let title = "Time against accuracy";
    let explanation = "Lower and further left is better. A marker is the median time, and its bar \
                       spans the quartiles. A value of 0 is drawn at the bottom, and an infinite \
                       one at the top.";
    let svg = figure(title, explanation, 2, &measures.each_ref().map(|it| it.chart(race)))?;
    page.heading(title).text(&format!(
        "The solvers were timed in turn on the same cases from the family {}. Their accuracy is \
         measured on all families. {method} Unlike the other numbers on this page, times differ \
         from run to run.",
        code(&race.family)
    ));
    page.plot(stem, title, svg, &data);
    page.folded("Show the times as a table", |page| _ = page.table(&table));
    Ok(())
}
